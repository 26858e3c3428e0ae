package wire

import "iter"

// maxAssembled is the longest message: a full roster of the longest names.
const maxAssembled = 384 << 10

// Each fragment starts with one of these bytes.
const (
	lastFragment byte = iota
	moreFragments
)

// Fragments cuts an encoded message into pieces of at most MaxMessage bytes. It
// builds each in buffer, so a piece is valid until the next.
func Fragments(message []byte, buffer *[MaxMessage]byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for rest := message; len(rest) > 0; {
			n := copy(buffer[1:], rest)
			if buffer[0], rest = lastFragment, rest[n:]; len(rest) > 0 {
				buffer[0] = moreFragments
			}
			if !yield(buffer[:1+n]) {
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
	return DecodeMessage(whole)
}
