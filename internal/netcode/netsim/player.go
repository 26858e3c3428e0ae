package netsim

import (
	"time"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// Player is a client, its link and its frame loop. A test may change any exported
// field between runs.
type Player struct {
	Client   *client.Client
	ID       room.SeatID
	Token    room.Token
	Up, Down *Pipe

	// Play, if set, gives the controls for each frame. OnFrame, if set, sees each.
	Play    func() game.Controls
	OnFrame func(*game.Frame)
	// FrameEvery is the time between frames; ClockRate is the speed of the player's
	// clock against the host's.
	FrameEvery time.Duration
	ClockRate  float64
	// Frozen stops the page. Packets wait for it.
	Frozen bool

	// Frame is the last one drawn, and Messages all that has come reliably.
	Frame    *game.Frame
	Messages []wire.Message
	// Sent is all the bytes that the host has sent, lost or not, and Largest the most
	// in one message.
	Sent, Largest int
	// Packets counts the input packets that the client has sent.
	Packets int

	world            *World
	peer             *room.Peer
	gone             bool
	clock, nextFrame time.Duration
}

// Stats is the client's measure of its link.
func (p *Player) Stats() client.Stats { return p.Client.Stats(p.clock) }

// Peek is the live match's poses, whatever Frame shows.
func (p *Player) Peek() []game.Pose { return p.Client.Peek(p.clock) }

// Body is the player's own body in the last frame, or nil.
func (p *Player) Body() *game.Pose {
	if p.Frame == nil || p.Frame.You == game.Nobody {
		return nil
	}
	return &p.Frame.Poses[0]
}

// Sees is another player's body in the last frame, or nil.
func (p *Player) Sees(other *Player) *game.Pose {
	body := other.Body()
	for i := 0; body != nil && p.Frame != nil && i < len(p.Frame.Poses); i++ {
		if pose := &p.Frame.Poses[i]; pose.Kind == body.Kind && pose.Slot == body.Slot {
			return pose
		}
	}
	return nil
}

// Inject gives the room bytes as if they came from this player.
func (p *Player) Inject(channel wire.Channel, data []byte) {
	p.world.Room.Receive(p.peer, channel, data, p.world.Now)
}

// InjectInputs gives the room a packet of inputs that the player's client never made.
func (p *Player) InjectInputs(inputs ...game.Input) {
	p.Inject(wire.Unreliable, (&wire.InputPacket{Inputs: inputs}).Append(nil))
}

// Drop ends the connection with no word to the room, as a closed tab does.
func (p *Player) Drop() {
	p.gone = true
	p.world.Room.Disconnect(p.peer, p.world.Now)
}

// Received is the messages of one type that a player has got.
func Received[M wire.Message](p *Player) []M {
	var all []M
	for _, message := range p.Messages {
		if m, ok := message.(M); ok {
			all = append(all, m)
		}
	}
	return all
}

func (p *Player) step() {
	p.clock += time.Duration(p.ClockRate * float64(grain))
	if p.gone || p.Frozen {
		return
	}
	now := p.world.Now
	for packet, ok := p.Down.Receive(now); ok; packet, ok = p.Down.Receive(now) {
		if err := p.Client.Receive(channelOf(packet), packet.Data, p.clock); err != nil {
			require.NoError(p.world.t, err)
		}
	}
	if now < p.nextFrame {
		return
	}
	p.nextFrame = max(p.nextFrame+p.FrameEvery, now)
	var controls game.Controls
	if p.Play != nil {
		controls = p.Play()
	}
	p.Client.Advance(p.clock, controls)
	p.Frame = p.Client.Draw(p.clock)
	if p.OnFrame != nil {
		p.OnFrame(p.Frame)
	}
}

func (p *Player) deliverUp() {
	for packet, ok := p.Up.Receive(p.world.Now); ok; packet, ok = p.Up.Receive(p.world.Now) {
		p.Inject(channelOf(packet), packet.Data)
	}
}

func (p *Player) sendUp(channel wire.Channel, message []byte) {
	if channel == wire.Unreliable {
		p.Packets++
	}
	p.Up.Send(message, channel == wire.Reliable, p.world.Now)
}

func (p *Player) note(message wire.Message) {
	p.Messages = append(p.Messages, message)
	if _, closed := message.(*wire.Closed); closed {
		p.gone = true
	}
}

func channelOf(packet Packet) wire.Channel {
	if packet.Reliable {
		return wire.Reliable
	}
	return wire.Unreliable
}

// downlink is the room's end of a player's link.
type downlink struct{ *Player }

func (d downlink) Send(channel wire.Channel, message []byte) {
	d.Sent, d.Largest = d.Sent+len(message), max(d.Largest, len(message))
	d.Down.Send(message, channel == wire.Reliable, d.world.Now)
}

// Streams implements room.StreamLink.
func (d downlink) Streams() bool { return d.world.Streams }

// Close has nothing to do: the player stops when the Closed message reaches it.
func (downlink) Close(wire.CloseReason) {}
