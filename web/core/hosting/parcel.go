package hosting

import (
	"encoding/binary"
	"strconv"

	"github.com/volley-game/volley/internal/wire"
	"github.com/volley-game/volley/web/core/bridge"
)

// TagCheckpoint is the tag of a parcel for [room.Restore].
const TagCheckpoint = bridge.TagNotice + 1

// parcels are framed as those of package bridge. A packet's tag is its channel, and its
// guest comes first, as a little-endian 32-bit number. A notice is a Report of
// web/src/host/messages.ts.
type parcels []byte

func (p *parcels) begin(tag byte, length int) {
	*p = binary.LittleEndian.AppendUint32(append(*p, tag), uint32(length))
}

func (p *parcels) packet(guest GuestID, channel wire.Channel, packet []byte) {
	p.begin(byte(channel), 4+len(packet))
	*p = append(binary.LittleEndian.AppendUint32(*p, uint32(guest)), packet...)
}

func (p *parcels) checkpoint(saved []byte) {
	p.begin(TagCheckpoint, len(saved))
	*p = append(*p, saved...)
}

// notice takes its other members as JSON.
func (p *parcels) notice(kind, members string) {
	json := `{"type":"` + kind + `",` + members + `}`
	p.begin(bridge.TagNotice, len(json))
	*p = append(*p, json...)
}

func (id GuestID) member() string { return `"guest":` + strconv.FormatUint(uint64(id), 10) }
