package wire

// MaxBulk is the longest message that goes in pieces.
const MaxBulk = 512 << 10

// maxPiece leaves a [Piece] in one fragment.
const maxPiece = MaxMessage - 16

// PiecesPerAck is how many pieces a client answers with one [Got].
const PiecesPerAck = 4

// Piece is a part of a large message that is in no hurry. The host sends a few at a time, so that
// they hold up neither snapshots nor other messages.
type Piece struct {
	First, Last bool
	Bytes       []byte
}

func (*Piece) tag() uint8 { return pieceTag }

func (m *Piece) code(c codec) {
	c.flag(&m.First)
	c.flag(&m.Last)
	list(c, &m.Bytes, maxPiece, codec.octet)
}

// BulkSender cuts one message at a time into pieces.
type BulkSender struct {
	whole []byte
	sent  int
}

// Load replaces whatever is left of the last message. One that is over MaxBulk is not sent.
func (s *BulkSender) Load(m Message) {
	var w writer
	if s.whole, s.sent = w.writeMessage(m), 0; len(s.whole) > MaxBulk {
		s.whole = nil
	}
}

// Busy reports whether any piece is left.
func (s *BulkSender) Busy() bool { return s.whole != nil }

// Next takes the next piece, while the sender is Busy.
func (s *BulkSender) Next() *Piece {
	end := min(s.sent+maxPiece, len(s.whole))
	piece := &Piece{First: s.sent == 0, Last: end == len(s.whole), Bytes: s.whole[s.sent:end]}
	if s.sent = end; piece.Last {
		s.whole = nil
	}
	return piece
}

// BulkReceiver joins pieces.
type BulkReceiver struct{ held []byte }

// Add takes the next piece, and returns the message that it completes, if any.
func (r *BulkReceiver) Add(piece *Piece) (Message, error) {
	if piece.First {
		r.held = r.held[:0]
	}
	if len(r.held)+len(piece.Bytes) > MaxBulk {
		return nil, ErrMalformed
	}
	if r.held = append(r.held, piece.Bytes...); !piece.Last {
		return nil, nil
	}
	return decodeMessage(r.held)
}
