package wire

import "iter"

// maxAssembled is the longest message: a full roster of the longest names.
const maxAssembled = 384 << 10

// Each fragment starts with one of these bytes.
const (
	lastFragment byte = iota
	moreFragments
)

// Splitter encodes messages, in space that it reuses.
type Splitter struct {
	whole    writer
	fragment [MaxMessage]byte
}

// Split yields a message in pieces that each fit the channel. A piece is valid
// until the next.
func (s *Splitter) Split(m Message) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		s.whole = writer{bytes: s.whole.bytes[:0]}
		for rest := s.whole.writeMessage(m); len(rest) > 0; {
			n := copy(s.fragment[1:], rest)
			s.fragment[0], rest = lastFragment, rest[n:]
			if len(rest) > 0 {
				s.fragment[0] = moreFragments
			}
			if !yield(s.fragment[:1+n]) {
				return
			}
		}
	}
}

// Assembler joins the fragments that arrive on the reliable channel.
type Assembler struct{ held []byte }

// Add takes the next fragment, and returns the message that it completes, if any.
func (a *Assembler) Add(fragment []byte) (Message, error) {
	if len(fragment) == 0 || fragment[0] > moreFragments || len(a.held)+len(fragment) > maxAssembled {
		a.held = nil
		return nil, ErrMalformed
	}
	a.held = append(a.held, fragment[1:]...)
	if fragment[0] == moreFragments {
		return nil, nil
	}
	whole := a.held
	a.held = a.held[:0]
	return decodeMessage(whole)
}
