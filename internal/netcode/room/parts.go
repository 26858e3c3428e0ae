package room

import (
	"errors"
	"strconv"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// parts is the start of a text that is too long for one request, as a leader's wire.Part requests have brought it.
type parts struct {
	text  []byte
	count int32
	// tooLong says that some of it has been thrown away.
	tooLong bool
}

func (p *parts) add(q wire.Request) {
	if q.Value == 0 {
		*p = parts{}
	}
	if q.Value != p.count {
		return
	}
	p.count++
	p.tooLong = p.tooLong || len(p.text)+len(q.Text) > wire.MaxLongText
	if !p.tooLong {
		p.text = append(p.text, q.Text...)
	}
}

// finish adds the last part, and uses the text if all of it has come.
func (p *parts) finish(last wire.Request, use func(text string) error) error {
	p.add(last)
	whole := *p
	*p = parts{}
	switch {
	case whole.count == 0 || whole.count != last.Value+1:
		return errors.New("part of the list was lost on the way: send it again")
	case whole.tooLong:
		return errors.New("a list has at most " + strconv.Itoa(wire.MaxLongText) + " bytes")
	}
	return use(string(whole.text))
}
