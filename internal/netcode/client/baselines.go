package client

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// baselines keeps what the last wire.Window snapshots carried, for later ones to
// be deltas against.
type baselines struct {
	// reading numbers the snapshot being decoded.
	reading wire.Seq
	// entities has a ring for each slot that has ever been in view.
	entities []*[wire.Window]carried[wire.State]
	self     [wire.Window]carried[[]int32]
}

type carried[T any] struct {
	seq   wire.Seq
	value T
}

func newBaselines(info *game.Info) baselines {
	return baselines{entities: make([]*[wire.Window]carried[wire.State], info.Slots)}
}

// Entity implements wire.Baselines.
func (b *baselines) Entity(slot int, age uint8) *wire.State {
	if b.entities[slot] == nil {
		return nil
	}
	return lookUp(b.entities[slot], b.reading-wire.Seq(age))
}

// Self implements wire.Baselines.
func (b *baselines) Self(age uint8) []int32 {
	if row := lookUp(&b.self, b.reading-wire.Seq(age)); row != nil {
		return *row
	}
	return nil
}

func lookUp[T any](ring *[wire.Window]carried[T], seq wire.Seq) *T {
	if seq <= 0 || ring[seq%wire.Window].seq != seq {
		return nil
	}
	return &ring[seq%wire.Window].value
}

func (b *baselines) keep(snapshot *wire.Snapshot) {
	at := b.reading % wire.Window
	if snapshot.Self.Player != game.Nobody {
		b.self[at] = carried[[]int32]{b.reading, append(b.self[at].value[:0], snapshot.Self.Row...)}
	}
	for i := range snapshot.Changes {
		c := &snapshot.Changes[i]
		if b.entities[c.Slot] == nil {
			b.entities[c.Slot] = new([wire.Window]carried[wire.State])
		}
		b.entities[c.Slot][at] = carried[wire.State]{b.reading, c.State}
	}
}
