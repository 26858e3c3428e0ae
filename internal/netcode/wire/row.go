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
	// Most fields have not changed, so their bits wait, and are written in runs.
	var same uint8
	for i := range fields {
		if row[i] == base[i] {
			if same++; same == 32 {
				w.write(0, same)
				same = 0
			}
			continue
		}
		w.write(1<<(same%32), same+1)
		same = 0
		switch width := fields[i].Bits; {
		case width == 1:
		case width <= narrowField:
			w.write(uint32(row[i]), width)
		default:
			// The short way round the field's range, which cannot be zero.
			spare := (32 - width) % 32
			w.small(zigzag((row[i]-base[i])<<spare>>spare)-1, deltaOrder(width))
		}
	}
	w.write(0, same)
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
