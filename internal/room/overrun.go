package room

import "github.com/volley-game/volley/internal/wire"

// Late acknowledgements are judged overrunBatch at a time, and overrunBatches in a row that
// do not catch up make an overrun.
const overrunBatch, overrunBatches = 10, 3

// overrun finds a round trip that outlasts the wire.Window snapshots that are remembered.
// Nothing can be measured or confirmed then, until fewer snapshots span it.
//
// Silence is no overrun, for the snapshots may all be arriving while the way back stalls.
// Nor is the burst of old acknowledgements that ends such a stall: it is catching up.
type overrun struct {
	// count is the late acknowledgements of this batch, and behind is how many snapshots the
	// first of them was behind the newest.
	count  int
	behind wire.Seq
	// lagging counts the batches in a row that have not caught up.
	lagging int
}

// add takes an acknowledgement that is too late, and reports whether there is an overrun.
func (o *overrun) add(behind wire.Seq) bool {
	if o.count == 0 {
		o.behind = behind
	}
	o.count++
	if o.count < overrunBatch {
		return false
	}
	o.count = 0
	o.lagging++
	if o.behind-behind > overrunBatch/4 {
		o.lagging = 0
	}
	return o.lagging >= overrunBatches
}
