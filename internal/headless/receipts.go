package headless

import (
	"slices"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// Unstored is how many of the player's marks the server is not known to have stored.
func (p *Player) Unstored() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.receipts)
}

// followReceipts does a client's part in [wire.Receipt].
func (p *Player) followReceipts(message wire.Message) {
	switch m := message.(type) {
	case *wire.Start:
		for _, receipt := range p.receipts {
			p.client.Request(wire.Request{Verb: wire.HandIn, Text: receipt})
		}
	case *wire.Receipt:
		p.receipts = slices.DeleteFunc(p.receipts, func(kept string) bool { return kept == m.Text })
		if !m.Stored {
			p.receipts = append(p.receipts[max(0, len(p.receipts)+1-wire.MaxReceipts):], m.Text)
		}
	}
}
