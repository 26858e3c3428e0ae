package sctp

import (
	"encoding/binary"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/testkit/allocs"
)

const hostTag = 7

// scripted is an open association whose other end is the test. The first TSN of both is 1.
type scripted struct {
	*Association
	now       time.Duration
	delivered []string
}

func packetOf(tag uint32, chunks []byte) []byte {
	packet := append(binary.BigEndian.AppendUint32([]byte{0x13, 0x88, 0x13, 0x88}, tag), 0, 0, 0, 0)
	packet = append(packet, chunks...)
	setChecksum(packet)
	return packet
}

func open(t require.TestingT) *scripted {
	s := &scripted{}
	s.Association = New(hostTag, 1, func(_ wire.Channel, message []byte) { s.delivered = append(s.delivered, string(message)) })
	init := []byte{0, 0, 0, 9, 0, 2, 0, 0, 0, 2, 0, 2, 0, 0, 0, 1}
	require.NoError(t, s.Receive(packetOf(0, appendChunk(nil, initChunk, init)), 0))
	require.Equal(t, [][]byte{{initAckChunk}}, s.due())
	require.NoError(t, s.take(appendChunk(nil, cookieEchoChunk, nil)))
	require.Equal(t, [][]byte{{cookieAckChunk}}, s.due())
	return s
}

func (s *scripted) take(chunks []byte) error { return s.Receive(packetOf(hostTag, chunks), s.now) }

// due is the types of the chunks in each packet that is due.
func (s *scripted) due() (packets [][]byte) {
	for packet := s.Next(nil, s.now); packet != nil; packet = s.Next(nil, s.now) {
		var kinds []byte
		for chunks := packet[headerSize:]; len(chunks) > 0; {
			var c chunk
			c, chunks, _ = cutChunk(chunks)
			kinds = append(kinds, c.kind)
		}
		packets = append(packets, kinds)
	}
	return packets
}

func input(tsn int64, flags byte, text string) []byte {
	return (&data{tsn: tsn, flags: flags | unordered, protocol: binaryProtocol, bytes: []byte(text)}).append(nil)
}

func request(tsn int64, number uint16, text string) []byte {
	return (&data{tsn: tsn, flags: whole, stream: 1, number: number, protocol: binaryProtocol, bytes: []byte(text)}).append(nil)
}

func sack(cumulative int64, runs ...run) []byte {
	return (&receiver{arrived: arrivals{cumulative, runs}}).appendSack(nil)
}

func forwardTSN(tsn uint32) []byte {
	return appendChunk(nil, forwardTSNChunk, binary.BigEndian.AppendUint32(nil, tsn))
}

func TestAcknowledgementGoesAloneOnlyWhenNoSnapshotComesInTime(t *testing.T) {
	s := open(t)
	require.NoError(t, s.take(input(1, whole, "a")))
	assert.Empty(t, s.due())
	require.NoError(t, s.Send(wire.Unreliable, make([]byte, wire.MaxFrame)))
	assert.Equal(t, [][]byte{{dataChunk}}, s.due(), "it does not fit beside the largest snapshot")
	s.now += sackDelay
	assert.Equal(t, [][]byte{{sackChunk}}, s.due())

	require.NoError(t, s.take(input(3, whole, "c")))
	assert.Equal(t, [][]byte{{sackChunk}}, s.due(), "a loss is reported at once")
}

func TestLostInputHoldsUpNeitherChannel(t *testing.T) {
	s := open(t)
	require.NoError(t, s.take(slices.Concat(input(2, whole, "input"), request(4, 1, "second"), request(3, 0, "first"))))
	assert.Equal(t, []string{"input", "first", "second"}, s.delivered)
}

func TestFragmentsOfAnInputThatIsGivenUpAreForgotten(t *testing.T) {
	s := open(t)
	require.NoError(t, s.take(slices.Concat(input(1, firstFragment, "lo"), input(4, lastFragment, "ole"), input(3, firstFragment, "wh"), forwardTSN(2))))
	assert.Equal(t, []string{"whole"}, s.delivered)
	assert.Empty(t, s.receiver.held)
	assert.EqualValues(t, 4, s.receiver.arrived.cumulative)
}

func TestLostRequestStillGetsInWhenTooManyWaitForIt(t *testing.T) {
	s := open(t)
	for i := range 2 * maxHeld {
		require.NoError(t, s.take(request(int64(i+2), uint16(i+1), "later")))
	}
	require.NoError(t, s.take(request(1, 0, "first")))
	assert.Len(t, s.delivered, 1+maxHeld)
	assert.Equal(t, arrivals{1 + maxHeld, []run{}}, s.receiver.arrived, "the rest must come again")
}

func TestOnlyTheReliableMessageIsSentAgain(t *testing.T) {
	s := open(t)
	for _, channel := range []wire.Channel{wire.Unreliable, wire.Reliable, wire.Unreliable, wire.Unreliable} {
		require.NoError(t, s.Send(channel, []byte("m")))
		s.due()
	}
	require.NoError(t, s.take(sack(0, run{3, 4})))
	again := (&data{tsn: 2, flags: whole, stream: 1, protocol: binaryProtocol, bytes: []byte("m")}).append(nil)
	assert.Equal(t, slices.Concat(forwardTSN(1), again), s.Next(nil, 0)[headerSize:])
	assert.Empty(t, s.due())

	s.now += 2 * firstTimeout
	assert.Equal(t, [][]byte{{dataChunk}}, s.due())
	assert.False(t, s.Settled())
	require.NoError(t, s.take(sack(4)))
	assert.True(t, s.Settled())
}

func TestEndThatAcknowledgesNothingIsGivenUp(t *testing.T) {
	for _, channel := range []wire.Channel{wire.Unreliable, wire.Reliable} {
		s := open(t)
		var err error
		for sent := 0; err == nil && sent <= maxUnacked; sent++ {
			err = s.Send(channel, make([]byte, 100))
			s.due()
		}
		assert.Equal(t, ErrBacklog, err)
	}
}

func TestHeartbeatIsEchoed(t *testing.T) {
	s, info := open(t), []byte{0, 1, 0, 7, 'a', 'b', 'c'}
	require.NoError(t, s.take(appendChunk(nil, heartbeatChunk, info)))
	assert.Equal(t, appendChunk(nil, heartbeatAckChunk, info), s.Next(nil, 0)[headerSize:])
}

func TestPacketThatIsDamagedOrAnothersIsIgnored(t *testing.T) {
	s, damaged := open(t), packetOf(hostTag, input(1, whole, "text"))
	damaged[len(damaged)-1]++
	require.NoError(t, s.Receive(damaged, 0))
	require.NoError(t, s.Receive(packetOf(hostTag+1, input(1, whole, "text")), 0))
	assert.Empty(t, s.delivered)
}

func TestTickOfPlayAllocatesNothing(t *testing.T) {
	s, buffer, snapshot, tsn := open(t), make([]byte, MaxPacket), make([]byte, 100), int64(0)
	s.receiver.deliver = func(wire.Channel, []byte) {}
	packet := packetOf(hostTag, slices.Concat(sack(0), input(0, whole, "input")))
	assert.Empty(t, allocs.Of(100, func() {
		binary.BigEndian.PutUint32(packet[headerSize+4:], uint32(tsn))
		tsn++
		binary.BigEndian.PutUint32(packet[headerSize+20:], uint32(tsn))
		setChecksum(packet)
		if s.Receive(packet, 0) != nil || s.Send(wire.Unreliable, snapshot) != nil || s.Next(buffer, 0) == nil {
			t.Fatal("play has stopped")
		}
	}))
}

func TestArrivalsAreASet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var a arrivals
		set := map[int64]bool{}
		for _, tsn := range rapid.SliceOf(rapid.Int64Range(-20, 40)).Draw(t, "TSNs, and negated ones to skip to") {
			if tsn > 0 {
				require.Equal(t, !set[tsn], a.add(tsn))
				set[tsn] = true
				continue
			}
			a.skipTo(-tsn)
			for skipped := range -tsn {
				set[skipped+1] = true
			}
		}
		runs := []run{{0, 0}}
		for tsn := int64(1); tsn <= 40; tsn++ {
			if last := &runs[len(runs)-1]; set[tsn] && last.last == tsn-1 {
				last.last = tsn
			} else if set[tsn] {
				runs = append(runs, run{tsn, tsn})
			}
		}
		require.Equal(t, runs, append([]run{{0, a.cumulative}}, a.runs...))
	})
}

// FuzzAssociation gives each chunk a packet of its own, so that a later one meets the state that an earlier one left.
func FuzzAssociation(f *testing.F) {
	f.Add(slices.Concat(input(2, firstFragment, "a"), input(3, lastFragment, "b"), request(5, 1, "c"), forwardTSN(1), request(4, 0, "d")))
	f.Add(slices.Concat(sack(0), sack(0, run{2, 2}), sack(1, run{3, 4}), appendChunk(nil, heartbeatChunk, []byte("beat"))))
	f.Fuzz(func(t *testing.T, chunks []byte) {
		fresh := New(hostTag, 1, nil)
		if fresh.Receive(packetOf(0, chunks), 0) == nil {
			assert.LessOrEqual(t, len(fresh.Next(nil, 0)), MaxPacket)
		}
		for s := open(t); len(chunks) > 0; s.now += 100 * time.Millisecond {
			_, rest, _ := cutChunk(chunks)
			if s.take(chunks[:len(chunks)-len(rest)]) != nil {
				return
			}
			chunks = rest
			require.NoError(t, s.Send(wire.Channel(len(rest)/4%2), make([]byte, 1+len(rest)*97%wire.MaxFrame)))
			for packet := s.Next(nil, s.now); packet != nil; packet = s.Next(nil, s.now) {
				require.LessOrEqual(t, len(packet), MaxPacket)
			}
			require.LessOrEqual(t, len(s.receiver.held), maxHeld+maxFragments)
			require.False(t, slices.ContainsFunc(s.delivered, func(m string) bool { return len(m) > wire.MaxFrame }))
		}
	})
}
