package hosting

import (
	"encoding/binary"
	"strconv"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/web/core/bridge"
)

// The tags of a parcel for [room.Restore].
const (
	TagCheckpoint = bridge.TagNotice + 1 + iota
	// TagUrgentCheckpoint is for one that must be stored at once.
	TagUrgentCheckpoint
)

// parcels is the Worker's output. A packet's tag is its channel, and its
// guest comes first, as a little-endian 32-bit number. A notice is a Report of
// web/src/tabhost/messages.ts.
type parcels struct{ bridge.Parcels }

func (p *parcels) packet(guest GuestID, channel wire.Channel, packet []byte) {
	p.Begin(byte(channel), 4+len(packet))
	p.Parcels = append(binary.LittleEndian.AppendUint32(p.Parcels, uint32(guest)), packet...)
}

// notice takes its other members as JSON.
func (p *parcels) notice(kind, members string) {
	p.Put(bridge.TagNotice, []byte(`{"type":"`+kind+`",`+members+`}`))
}

func (id GuestID) member() string { return `"guest":` + strconv.FormatUint(uint64(id), 10) }
