package sctp

import (
	"encoding/binary"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/wire"
)

const (
	firstTestTSN = 100
	largeMessage = 1100
)

// shakenHands is an association that is open with another of its kind.
func shakenHands(deliver func(wire.Channel, []byte)) *Association {
	const tag = 7
	a := New(tag, firstTestTSN, deliver)
	a.open, a.invited, a.sender.window, a.receiver.arrived.cumulative = true, true, 1<<20, firstTestTSN-1
	binary.BigEndian.PutUint32(a.header[4:], tag)
	return a
}

func TestMessagesThatOnlyQueueOnASlowLinkAreSentOnce(t *testing.T) {
	const messages, perByte, delay = 32, 32 * time.Microsecond, 25 * time.Millisecond // 250 kbit/s
	type packet struct {
		arrives time.Duration
		bytes   []byte
	}
	var down, up []packet
	var now, busyUntil time.Duration
	var got, copies int
	host := shakenHands(func(wire.Channel, []byte) {})
	player := shakenHands(func(wire.Channel, []byte) { got++ })
	for range messages {
		require.NoError(t, host.Send(wire.Reliable, make([]byte, largeMessage)))
	}
	for ; now < 5*time.Second; now += time.Millisecond {
		for ; len(up) > 0 && up[0].arrives <= now; up = up[1:] {
			require.NoError(t, host.Receive(up[0].bytes, now))
		}
		for b := host.Next(nil, now); b != nil; b = host.Next(nil, now) {
			busyUntil = max(busyUntil, now) + time.Duration(len(b))*perByte
			down, copies = append(down, packet{busyUntil + delay, b}), copies+len(b)/largeMessage
		}
		for ; len(down) > 0 && down[0].arrives <= now; down = down[1:] {
			require.NoError(t, player.Receive(down[0].bytes, now))
		}
		for b := player.Next(nil, now); b != nil; b = player.Next(nil, now) {
			up = append(up, packet{now + delay, b})
		}
	}
	assert.Equal(t, messages, got)
	assert.Equal(t, messages, copies)
}

func TestSacksThatSkipEveryReliableMessageDrawNoFlood(t *testing.T) {
	const messages, seconds = 100, 10
	host, copies := shakenHands(func(wire.Channel, []byte) {}), 0
	for range messages {
		require.NoError(t, host.Send(wire.Reliable, make([]byte, largeMessage)))
	}
	for now := time.Duration(0); now < seconds*time.Second; now += time.Second / 60 {
		require.NoError(t, host.Send(wire.Unreliable, make([]byte, 40)))
		for b := host.Next(nil, now); b != nil; b = host.Next(nil, now) {
			copies += len(b) / largeMessage
		}
		newest := uint16(host.sender.next - firstTestTSN)
		sack := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, firstTestTSN-1), 1<<20)
		sack = binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16(append(sack, 0, 1, 0, 0), newest), newest)
		b := appendChunk(host.begin(nil), sackChunk, sack)
		setChecksum(b)
		require.NoError(t, host.Receive(b, now))
	}
	assert.Greater(t, copies, quickTries*messages)
	assert.Less(t, copies, seconds*messages)
}

// oldestBlocks cuts a packet that holds only a SACK down to so many blocks.
func oldestBlocks(packet []byte, most int) []byte {
	const fields = headerSize + chunkHeaderSize
	value := packet[fields:min(len(packet), fields+sackFieldsSize+most*blockSize)]
	binary.BigEndian.PutUint16(value[8:], uint16((len(value)-sackFieldsSize)/blockSize))
	packet = appendChunk(packet[:headerSize:headerSize], sackChunk, value)
	setChecksum(packet)
	return packet
}

// Chromium's SACK has 20 blocks at most, so behind many holes it does not name the newest chunk that has come.
func TestHolesCloseAfterAStallThoughSacksTellOfOnlyTheOldest(t *testing.T) {
	const (
		mostBlocks, loss, oneWay    = 20, 0.2, 3
		stallFrom, stallTo, settled = 60, 240, 420 // in ticks
	)
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		host, player := shakenHands(func(wire.Channel, []byte) {}), shakenHands(func(wire.Channel, []byte) {})
		down, up := map[int][][]byte{}, map[int][][]byte{}
		mostHoles := 0
		for tick := range 1800 {
			now := time.Duration(tick) * time.Second / 60
			for _, b := range up[tick] {
				require.NoError(t, host.Receive(b, now))
			}
			for _, b := range down[tick] {
				require.NoError(t, player.Receive(b, now))
			}
			require.NoError(t, host.Send(wire.Unreliable, make([]byte, 100)))
			for b := host.Next(nil, now); b != nil; b = host.Next(nil, now) {
				if random.Float64() >= loss {
					down[tick+oneWay] = append(down[tick+oneWay], b)
				}
			}
			if b := player.Next(nil, now); b != nil && (tick < stallFrom || tick >= stallTo) {
				up[tick+oneWay] = append(up[tick+oneWay], oldestBlocks(b, mostBlocks))
			}
			if tick >= settled {
				mostHoles = max(mostHoles, len(player.receiver.arrived.runs))
			}
		}
		assert.Less(t, mostHoles, mostBlocks, "seed %d", seed)
	}
}
