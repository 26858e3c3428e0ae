package wire

import "github.com/volley-game/volley/game"

// narrowField is the widest field whose new value is shorter than its change.
const narrowField = 4

// writeRow writes every field at its full width.
func (w *writer) writeRow(fields []game.Field, row []int32) {
	for i := range fields {
		w.write(uint32(row[i]), fields[i].Bits)
	}
}

func (r *reader) readRow(fields []game.Field, row []int32) {
	for i := range fields {
		row[i] = fields[i].Wrap(int32(r.read(fields[i].Bits)))
	}
}

// writeDelta writes a bit for each field, and after it the change from base if
// there is one. A changed flag needs nothing more.
func (w *writer) writeDelta(fields []game.Field, row, base []int32) {
	for i := range fields {
		width := fields[i].Bits
		switch {
		case !w.flag(row[i] != base[i]), width == 1:
		case width <= narrowField:
			w.write(uint32(row[i]), width)
		default:
			// The short way round the field's range, which cannot be zero.
			change := (row[i] - base[i]) << (32 - width) >> (32 - width)
			w.small(zigzag(change)-1, deltaOrder(width))
		}
	}
}

func (r *reader) readDelta(fields []game.Field, row, base []int32) {
	for i := range fields {
		f := &fields[i]
		switch {
		case !r.flag():
			row[i] = base[i]
		case f.Bits == 1:
			row[i] = f.Wrap(^base[i])
		case f.Bits <= narrowField:
			row[i] = f.Wrap(int32(r.read(f.Bits)))
		default:
			row[i] = f.Wrap(base[i] + unzigzag(r.small(deltaOrder(f.Bits))+1))
		}
	}
}

// deltaOrder guesses that a field changes by about a third of its bits.
func deltaOrder(width uint8) uint8 { return width / 3 }
