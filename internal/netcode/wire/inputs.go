package wire

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// MaxInputPacket is the most bytes in an input packet. Chromium's sender stalls
// on larger frames.
const MaxInputPacket = 120 - FrameHeader

// MaxInputs is the most inputs in one packet.
const MaxInputs = 32

// MaxHeldMs is the InputPacket.HeldMs that stands for so long or longer.
const MaxHeldMs = math.MaxUint8

// seenSteps is the parts of a tick in which Input.Seen travels. At a sprint, one
// is about 5 mm.
const seenSteps = 32

// inputFields lays out one input. Behind and snapshot are how far Seen and Snapshot are behind
// Tick. For Snapshot that counts from 1, and 0 stands for none.
var inputFields = [...]game.Field{
	{Name: "buttons", Bits: 16, Step: 1},
	{Name: "right", Bits: 8, Step: 1, Signed: true},
	{Name: "forward", Bits: 8, Step: 1, Signed: true},
	{Name: "yaw", Bits: 16, Step: 1, Signed: true},
	{Name: "pitch", Bits: 16, Step: 1, Signed: true},
	{Name: "choice", Bits: 16, Step: 1},
	{Name: "behind", Bits: 11, Step: 1},
	{Name: "snapshot", Bits: 6, Step: 1},
	{Name: "prompt", Bits: 4, Step: 1},
}

type inputRow [len(inputFields)]int32

// InputPacket is what a client sends on the unreliable channel.
type InputPacket struct {
	// Number counts packets, so that the host can measure loss.
	Number uint8
	// SentMs is the client's clock, from which the host makes Header.UplinkMs.
	SentMs uint16
	// Ack is the newest snapshot applied. Bit n of AckMask stands for the one that
	// is n+1 older.
	Ack     uint16
	AckMask uint32
	// HeldMs is how long ago Ack arrived, which is no part of the link's round trip.
	HeldMs uint8
	// Inputs have consecutive ticks, oldest first. There may be none.
	Inputs []game.Input
}

// Append encodes the packet with the newest of its inputs that fit.
func (p *InputPacket) Append(dst []byte) []byte {
	w := writer{bytes: dst}
	limit := 8*(len(dst)+MaxInputPacket) - 1 // the last bit ends the list
	w.write(uint32(p.Number), 8)
	w.write(uint32(p.SentMs), 16)
	w.write(uint32(p.Ack), 16)
	w.write(uint32(p.HeldMs), 8)
	if w.flag(p.AckMask != math.MaxUint32) {
		w.write(p.AckMask, 32)
	}
	var newer inputRow
	for n := range min(len(p.Inputs), MaxInputs) {
		in, before := &p.Inputs[len(p.Inputs)-1-n], w
		w.flag(true)
		if n == 0 {
			w.write(uint32(in.Tick), 16)
		}
		row := packInput(in)
		w.writeDelta(inputFields[:], row[:], newer[:])
		newer = row
		if w.bits() > limit {
			w = before
			break
		}
	}
	w.flag(false)
	return w.finish()
}

// Decode reads a packet, reusing p.Inputs. Ticks are taken to be near now.
func (p *InputPacket) Decode(data []byte, now game.Tick) error {
	if len(data) > MaxInputPacket {
		return ErrMalformed
	}
	r := reader{bytes: data}
	p.Number, p.SentMs, p.Ack = uint8(r.read(8)), uint16(r.read(16)), uint16(r.read(16))
	p.HeldMs = uint8(r.read(8))
	p.AckMask = math.MaxUint32
	if r.flag() {
		p.AckMask = r.read(32)
	}
	var (
		rows   [MaxInputs + 1]inputRow // newest first, after a row of zeros
		count  int
		newest game.Tick
	)
	for ; r.flag(); count++ {
		if count == MaxInputs {
			return ErrMalformed
		}
		if count == 0 {
			newest = Widen(uint16(r.read(16)), now)
		}
		r.readDelta(inputFields[:], rows[count+1][:], rows[count][:])
	}
	p.Inputs = p.Inputs[:0]
	for n := count; n > 0; n-- {
		p.Inputs = append(p.Inputs, unpackInput(&rows[n], newest-game.Tick(n-1)))
	}
	return r.finish()
}

// AsSent is the input as the host will read it, which is what a client must
// predict with.
func AsSent(in game.Input) game.Input {
	row := packInput(&in)
	return unpackInput(&row, in.Tick)
}

func packInput(in *game.Input) inputRow {
	behind := inputFields[6].Quantize(float64(game.Moment(in.Tick)-in.Seen) * seenSteps)
	var snapshot int32
	if in.Snapshot != 0 {
		snapshot = inputFields[7].Quantize(float64(max(in.Tick-in.Snapshot, 0) + 1))
	}
	return inputRow{
		int32(in.Buttons), int32(in.Right), int32(in.Forward),
		int32(in.Yaw), int32(in.Pitch), int32(in.Choice), behind, snapshot, int32(in.Prompt & game.MaxPrompt),
	}
}

func unpackInput(row *inputRow, tick game.Tick) game.Input {
	var snapshot game.Tick
	if row[7] != 0 {
		snapshot = tick - game.Tick(row[7]-1)
	}
	return game.Input{
		Controls: game.Controls{
			Buttons: game.Buttons(row[0]), Right: int8(row[1]), Forward: int8(row[2]),
			Yaw: geom.Angle(row[3]), Pitch: geom.Angle(row[4]), Choice: uint16(row[5]),
		},
		Tick:     tick,
		Seen:     game.Moment(tick) - game.Moment(row[6])/seenSteps,
		Snapshot: snapshot,
		Prompt:   uint8(row[8]),
	}
}
