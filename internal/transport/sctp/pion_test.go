package sctp

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"net"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pion/logging"
	pion "github.com/pion/sctp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/wire"
)

const tick = time.Second / 60

// nearWrap is the first TSN of both ends, so that every test passes the wrap in its first two seconds.
const nearWrap = math.MaxUint32 - 100

// weather is what a network does to packets, in both directions.
type weather struct {
	loss, duplication float64
	delay, jitter     time.Duration
}

// network joins an Association to pion's SCTP, on the clock of a synctest bubble. To pion it is a net.Conn.
type network struct {
	net.Conn
	t      *testing.T
	start  time.Time
	down   chan []byte
	closed chan struct{}
	// streams are pion's end of the two channels.
	player  *pion.Association
	streams [2]*pion.Stream

	mu      sync.Mutex // guards the fields below
	weather weather
	random  *rand.Rand
	host    *Association
	ended   error
	// shift is added to pion's TSNs, which it chooses at random, to make them begin at nearWrap.
	shift            uint32
	atHost, atPlayer [2][][]byte
	packetsDown      int
}

func connect(t *testing.T, w weather, mtu uint32) *network {
	t.Helper()
	n := &network{
		t: t, start: time.Now(), weather: w, random: rand.New(rand.NewPCG(1, 2)),
		down: make(chan []byte, 1<<12), closed: make(chan struct{}),
	}
	n.host = New(7, nearWrap, func(channel wire.Channel, message []byte) {
		n.atHost[channel] = append(n.atHost[channel], bytes.Clone(message))
	})
	var err error
	n.player, err = pion.ClientWithOptions(pion.WithNetConn(n), pion.WithMTU(mtu), pion.WithRTOMax(1000),
		pion.WithLoggerFactory(&logging.DefaultLoggerFactory{Writer: io.Discard}))
	require.NoError(t, err)
	t.Cleanup(func() { n.player.Close() })
	for id := range n.streams {
		stream, err := n.player.OpenStream(uint16(id), pion.PayloadTypeWebRTCBinary)
		require.NoError(t, err)
		n.streams[id] = stream
		go func() {
			for buffer := make([]byte, wire.MaxFrame); ; {
				size, err := stream.Read(buffer)
				if err != nil {
					return
				}
				n.locked(func() { n.atPlayer[id] = append(n.atPlayer[id], bytes.Clone(buffer[:size])) })
			}
		}()
	}
	n.streams[wire.Unreliable].SetReliabilityParams(true, pion.ReliabilityTypeRexmit, 0)
	return n
}

func (n *network) locked(do func()) {
	n.mu.Lock()
	defer n.mu.Unlock()
	do()
}

func (n *network) Read(packet []byte) (int, error) {
	select {
	case next := <-n.down:
		return copy(packet, next), nil
	case <-n.closed:
		return 0, io.EOF
	}
}

func (n *network) Write(packet []byte) (int, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.carry(packet, func(packet []byte) {
		if n.ended == nil {
			n.ended = n.host.Receive(packet, time.Since(n.start))
			n.flush()
		}
	})
	return len(packet), nil
}

func (n *network) Close() error {
	n.locked(func() {
		select {
		case <-n.closed:
		default:
			close(n.closed)
		}
	})
	return nil
}

func (*network) SetReadDeadline(time.Time) error  { return nil }
func (*network) SetWriteDeadline(time.Time) error { return nil }

// carry needs the lock, and holds it for arrive.
func (n *network) carry(packet []byte, arrive func([]byte)) {
	packet = n.shifted(packet)
	for _, chance := range []float64{1 - n.weather.loss, (1 - n.weather.loss) * n.weather.duplication} {
		if n.random.Float64() < chance {
			delay := n.weather.delay + time.Duration(n.random.Float64()*float64(n.weather.jitter))
			time.AfterFunc(delay, func() { n.locked(func() { arrive(bytes.Clone(packet)) }) })
		}
	}
}

func (n *network) shifted(original []byte) []byte {
	packet, up := bytes.Clone(original), !bytes.HasPrefix(original, n.host.header[:8])
	for chunks := packet[headerSize:]; len(chunks) > 0; {
		c, rest, err := cutChunk(chunks)
		if err != nil {
			n.t.Error(err)
			break
		}
		switch {
		case c.kind == initChunk:
			n.shift = nearWrap - binary.BigEndian.Uint32(c.value[12:])
			binary.BigEndian.PutUint32(c.value[12:], nearWrap)
		case up && (c.kind == dataChunk || c.kind == forwardTSNChunk):
			binary.BigEndian.PutUint32(c.value, binary.BigEndian.Uint32(c.value)+n.shift)
		case !up && c.kind == sackChunk:
			binary.BigEndian.PutUint32(c.value, binary.BigEndian.Uint32(c.value)-n.shift)
		}
		chunks = rest
	}
	given, correct := setChecksum(bytes.Clone(original))
	assert.Equal(n.t, correct, given)
	setChecksum(packet)
	return packet
}

// flush needs the lock.
func (n *network) flush() {
	for now := time.Since(n.start); ; n.packetsDown++ {
		packet := n.host.Next(nil, now)
		if packet == nil {
			return
		}
		assert.LessOrEqual(n.t, len(packet), MaxPacket)
		n.carry(packet, func(packet []byte) { n.down <- packet })
	}
}

// message is unlike any other, and says its number.
func message(number, size int) []byte {
	text := fmt.Appendf(nil, "%06d", number)
	return bytes.Repeat(text, size/len(text)+1)[:max(size, len(text))]
}

// play has both ends send on the unreliable channel for some ticks, and on the reliable one at every third.
// It returns the reliable messages.
func (n *network) play(ticks, unreliableSize int, reliable bool) (sent [][]byte) {
	for i := range ticks {
		n.send(wire.Unreliable, message(i, unreliableSize))
		if reliable && i%3 == 0 {
			sent = append(sent, message(i, 1+i*37%wire.MaxFrame))
			n.send(wire.Reliable, sent[len(sent)-1])
		}
		n.wait(tick)
	}
	return sent
}

func (n *network) send(channel wire.Channel, message []byte) {
	_, err := n.streams[channel].WriteSCTP(message, binaryProtocol)
	require.NoError(n.t, err)
	n.locked(func() { require.NoError(n.t, n.host.Send(channel, message)) })
}

func (n *network) wait(span time.Duration) {
	for range span / tick {
		n.locked(n.flush)
		time.Sleep(tick)
	}
	synctest.Wait()
}

func TestPionAndTheHostUnderstandEachOtherInAnyWeather(t *testing.T) {
	const ticks = 600
	for name, c := range map[string]struct {
		weather
		mtu uint32
	}{
		"clear":      {weather{delay: 20 * time.Millisecond}, 1191},
		"loss":       {weather{loss: 0.1, delay: 50 * time.Millisecond}, 1191},
		"reordering": {weather{delay: 10 * time.Millisecond, jitter: 80 * time.Millisecond}, 1191},
		"duplicates": {weather{duplication: 0.3, delay: 10 * time.Millisecond, jitter: 5 * time.Millisecond}, 1191},
		"all of them, in fragments": {
			weather{loss: 0.1, duplication: 0.1, delay: 30 * time.Millisecond, jitter: 40 * time.Millisecond}, 400,
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				n := connect(t, c.weather, c.mtu)
				reliable := n.play(ticks, 500, true)
				// pion's congestion control holds much back on a link this bad.
				n.wait(5 * time.Minute)
				n.mu.Lock()
				defer n.mu.Unlock()
				require.NoError(t, n.ended)
				assert.True(t, slices.EqualFunc(reliable, n.atPlayer[wire.Reliable], bytes.Equal), "to the player")
				assert.True(t, slices.EqualFunc(reliable, n.atHost[wire.Reliable], bytes.Equal), "to the host")
				assert.True(t, n.host.Settled())
				assert.Empty(t, n.host.receiver.held)
				for _, arrived := range [][][]byte{n.atHost[wire.Unreliable], n.atPlayer[wire.Unreliable]} {
					unseen := map[string]bool{}
					for i := range ticks {
						unseen[string(message(i, 500))] = true
					}
					for _, m := range arrived {
						require.True(t, unseen[string(m)], "damaged or repeated: %s", m)
						delete(unseen, string(m))
					}
					// pion gives up on an input that is overtaken, as well as on one that is lost.
					assert.Greater(t, len(arrived), ticks/4)
				}
			})
		})
	}
}

func TestAcknowledgementsRideWithSnapshots(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := connect(t, weather{delay: 20 * time.Millisecond}, 1191)
		n.play(60, 100, false)
		n.locked(func() { n.packetsDown, n.atHost[wire.Unreliable] = 0, nil })
		n.play(600, 100, false)
		n.locked(func() {
			assert.Equal(t, 600, n.packetsDown)
			assert.Len(t, n.atHost[wire.Unreliable], 600)
		})
	})
}

func TestInputsFlowWhileTheHostSendsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := connect(t, weather{delay: 5 * time.Millisecond}, 1191)
		for i := range 600 {
			_, err := n.streams[wire.Unreliable].WriteSCTP(message(i, 100), binaryProtocol)
			require.NoError(t, err)
			n.wait(tick)
			n.locked(func() { require.Len(t, n.atHost[wire.Unreliable], i+1) })
		}
	})
}

func TestFirstSnapshotAfterABlackoutIsFreshAndTheGapCloses(t *testing.T) {
	for _, ticks := range []int{18, 5000} {
		synctest.Test(t, func(t *testing.T) {
			n := connect(t, weather{delay: 5 * time.Millisecond}, 1191)
			snapshots := func(from, count int) {
				for i := range count {
					n.locked(func() { require.NoError(t, n.host.Send(wire.Unreliable, message(from+i, 100))) })
					n.wait(tick)
				}
			}
			n.locked(func() { n.weather.loss = 1 })
			snapshots(0, ticks)
			n.locked(func() { n.weather.loss = 0 })
			snapshots(ticks, 1)
			if ticks > maxLag {
				// So far ahead, the other end needs a FORWARD TSN first.
				snapshots(ticks+1, maxLag)
			}
			n.locked(func() {
				require.NotEmpty(t, n.atPlayer[wire.Unreliable])
				assert.GreaterOrEqual(t, string(n.atPlayer[wire.Unreliable][0]), string(message(ticks, 100)))
			})
			snapshots(0, 30)
			n.wait(time.Second)
			n.locked(func() { assert.Equal(t, n.host.sender.next-1, n.host.sender.cumulative) })
		})
	}
}

func TestPionsWaysToCloseEndTheAssociation(t *testing.T) {
	for name, c := range map[string]struct {
		do   func(*network)
		want error
	}{
		"abort":          {func(n *network) { n.player.Abort("") }, ErrClosed},
		"channel closed": {func(n *network) { n.streams[wire.Reliable].Close() }, ErrClosed},
		"long message":   {func(n *network) { _, _ = n.streams[wire.Reliable].WriteSCTP(make([]byte, 60_000), binaryProtocol) }, ErrTooLong},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				n := connect(t, weather{delay: time.Millisecond}, 1191)
				c.do(n)
				n.wait(time.Second)
				n.locked(func() { assert.Equal(t, c.want, n.ended) })
			})
		})
	}
}

func TestAbortEndsPionsAssociation(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := connect(t, weather{}, 1191)
		n.locked(func() { n.down <- n.host.Abort(nil) })
		_, err := n.player.AcceptStream()
		assert.ErrorIs(t, err, io.EOF)
	})
}
