package room

import (
	"slices"
	"time"

	"github.com/volley-game/volley/internal/netcode/bucket"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// silenceLimit is how long a connection may send nothing. It outlasts a stall
// that both ends can recover from.
const silenceLimit = 15 * time.Second

// What a connection may send. An honest client sends 60 packets a second, and a
// stalled link lets several seconds of them go at once.
var (
	packetRate  = bucket.Rate{Burst: 1000, Every: 5 * time.Millisecond}
	requestRate = bucket.Rate{Burst: 40, Every: 100 * time.Millisecond}
	// faultRate is what a connection may get wrong before it is ended.
	faultRate = bucket.Rate{Burst: 100, Every: 50 * time.Millisecond}
)

// Link carries a room's bytes to one client. Neither method may block or call
// the room.
type Link interface {
	// Send must not keep the message.
	Send(channel wire.Channel, message []byte)
	// Close ends the connection, once what was sent reliably has gone out.
	Close(reason wire.CloseReason)
}

// StreamLink is a [Link] that may be a TCP stream.
type StreamLink interface {
	Link
	// Streams reports that the link has congestion control of its own, and that loss on
	// it shows as delay. The room then does not lower its rate for delay. The answer
	// may change during a connection. The room asks at nearly every packet that it receives.
	Streams() bool
}

// Peer is one connection to a seat. Once it has ended, the room ignores it.
type Peer struct {
	link    Link
	seat    *seat
	heardAt time.Duration
	// hasLists says that it leads, and has been sent the leaders' lists.
	hasLists bool
	// hasLesson is the same for what a class's teachers are sent.
	hasLesson bool
	// behind says that it is shown the room's [ending].
	behind bool
	parts  parts

	inputs  inputQueue
	uplink  uplink
	rtts    rttRange
	pacer   pacer
	feed    *feed
	tally   tallyFeed
	courier courier

	packets, requests, faults bucket.Bucket
}

// Seat is the seat that the peer is connected to, which changes when a teacher merges two pupils.
func (p *Peer) Seat() SeatID { return p.seat.id }

func (p *Peer) ended() bool { return p.seat.peer != p }

func (p *Peer) streams() bool {
	link, ok := p.link.(StreamLink)
	return ok && link.Streams()
}

// Connect joins a link to an admitted seat, in place of any that it has.
func (r *Room) Connect(id SeatID, link Link, now time.Duration) (*Peer, error) {
	r.setTime(now)
	s := r.seatOf(id)
	if s == nil || s.bot {
		return nil, ErrNoSeat
	}
	replaced := s.peer != nil
	if replaced {
		r.hangUp(s.peer, wire.CloseReplaced)
	}
	if !s.watcher {
		r.endWatchedAlone()
	}
	p := &Peer{link: link, seat: s, heardAt: r.now, inputs: newInputQueue(r.tick), pacer: newPacer()}
	returning, followed := s.arrived, s.migration != nil
	if followed {
		p.inputs.held, s.migration = s.migration.held, nil
	}
	s.peer, s.arrived, s.member, s.activeAt = p, true, !s.watcher && !s.teacher, r.now
	r.peers = append(r.peers, p)
	r.fillPlaces()
	r.beginFeed(p)
	// Its first snapshot sets the client's clocks, and need not wait for a tick.
	r.sendSnapshot(p)
	if !returning {
		r.announce(wire.Joined, s, "")
	} else if !replaced && !followed {
		r.announce(wire.Returned, s, "")
	}
	r.chooseLeader()
	r.board.rosterChanged, r.board.settingsChanged = true, true
	// The others are told at the next tick, once for all who have come by then.
	r.sendClass(p)
	r.sendBoard(p)
	r.sendAllNews(p)
	r.sendBacklog(p)
	r.sendPass(p)
	return p, nil
}

// Disconnect reports that a link has gone. Its seat is held.
func (r *Room) Disconnect(p *Peer, now time.Duration) {
	r.setTime(now)
	if !p.ended() {
		r.detach(p)
		r.announce(wire.Dropped, p.seat, "")
	}
}

// Receive takes one message from a peer. It does not keep the bytes.
func (r *Room) Receive(p *Peer, channel wire.Channel, data []byte, now time.Duration) {
	r.setTime(now)
	if p.ended() {
		return
	}
	p.heardAt = r.now
	switch channel {
	case wire.Unreliable:
		r.receivePacket(p, data)
	case wire.Reliable:
		r.receiveRequest(p, data)
	default:
		r.fault(p, &r.drops.Malformed)
	}
}

func (r *Room) receivePacket(p *Peer, data []byte) {
	packet := &r.scratch.packet
	if !p.packets.Take(packetRate, r.now) {
		r.fault(p, &r.drops.Flood)
		return
	}
	if packet.Decode(data, r.tick) != nil {
		r.fault(p, &r.drops.Malformed)
		return
	}
	p.uplink.arrived(packet, r.now-r.origin)
	if r.paused() || wire.Widen(packet.Ack, p.feed.last) <= p.feed.lastPaused {
		// One of the two clocks stood still while it was on its way, so it says nothing of the link.
		p.uplink.heard, packet.HeldMs = false, wire.MaxHeldMs
	}
	r.acknowledge(p, packet)
	r.drops.Early += p.inputs.add(packet.Inputs, r.tick)
	if p.inputs.stirred() {
		p.seat.activeAt = r.now
		r.enterPlay(p.seat)
	}
}

// fault counts something dropped, and ends a connection that keeps at it.
func (r *Room) fault(p *Peer, count *uint64) {
	*count++
	if !p.faults.Take(faultRate, r.now) {
		r.drop(p, wire.CloseInvalid)
	}
}

func (r *Room) dropSilentPeers() {
	for i := len(r.peers) - 1; i >= 0; i-- {
		if p := r.peers[i]; r.now-p.heardAt >= silenceLimit {
			r.drop(p, wire.CloseSilent)
		}
	}
}

// drop ends a connection and tells the others. Its seat is held.
func (r *Room) drop(p *Peer, reason wire.CloseReason) {
	r.hangUp(p, reason)
	r.announce(wire.Dropped, p.seat, "")
}

func (r *Room) hangUp(p *Peer, reason wire.CloseReason) {
	r.flushTally(p)
	r.tell(&wire.Closed{Reason: reason}, p)
	p.link.Close(reason)
	r.detach(p)
}

func (r *Room) detach(p *Peer) {
	p.seat.peer, p.seat.awayAt = nil, r.now
	r.peers = slices.DeleteFunc(r.peers, func(other *Peer) bool { return other == p })
	r.board.rosterChanged = true
	r.leaveWorld(p.seat)
}

// tell sends a message to some peers on the reliable channel.
func (r *Room) tell(m wire.Message, peers ...*Peer) {
	for fragment := range r.scratch.splitter.Split(m) {
		for _, p := range peers {
			p.link.Send(wire.Reliable, fragment)
		}
	}
}
