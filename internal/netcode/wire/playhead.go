package wire

import "github.com/volley-game/volley/game"

// Playhead reads the tracks of a [Tape], each at its own pace. A damaged track ends where the damage is.
type Playhead struct {
	info  *game.Info
	slots []stateCursor
	// events and steps are those of one owner.
	events cursor
	steps  cursor
	input  inputRow
	step   Step
	self   []int32
}

// cursor is a place in a track, just after the stamp of the record that is due at tick.
type cursor struct {
	r    reader
	left int
	tick game.Tick
}

type stateCursor struct {
	cursor
	state State
}

func (c *cursor) open(start game.Tick, track *encodedTrack) {
	*c = cursor{r: reader{bytes: track.record}, left: track.count + 1, tick: start - game.MaxLateness}
	c.advance()
}

// advance goes on to the next record, and reports whether the one that has just been read was whole.
func (c *cursor) advance() (whole bool) {
	whole = !c.r.failed
	if c.left--; c.left > 0 {
		c.tick += game.Tick(c.r.small(0) ^ 1)
	}
	if c.r.failed {
		c.left = 0
	}
	return whole
}

func (c *cursor) due(tick game.Tick) bool { return c.left > 0 && c.tick <= tick }

// Load goes to the start of the segment that begins at a tick. It reads the world, or else one player's own tracks.
func (p *Playhead) Load(info *game.Info, start game.Tick, tape Tape, owner game.Player) {
	if owner == game.Nobody && len(p.slots) != info.Slots {
		p.slots = make([]stateCursor, info.Slots)
	}
	clear(p.slots)
	p.info, p.events, p.steps, p.input = info, cursor{}, cursor{}, inputRow{}
	p.self, p.step.Readouts = append(p.self[:0], make([]int32, len(info.Self.Fields))...), p.step.Readouts[:0]
	for track := range tape.tracks() {
		switch {
		case track.Owner() != owner:
		case track.Kind == OwnTrack:
			p.steps.open(start, &track)
		case track.Kind != SlotTrack:
			p.events.open(start, &track)
		case track.Index < len(p.slots):
			p.slots[track.Index].open(start, &track)
		}
	}
}

// State is a slot's next state, if that was recorded by a tick, and otherwise nil. It is valid until the slot's next.
func (p *Playhead) State(slot int, by game.Tick) *State {
	c := &p.slots[slot]
	if !c.due(by) {
		return nil
	}
	var change Change
	if c.r.flag() {
		change.Base, change.BaseAge = &c.state, 1
	}
	c.r.readState(p.info, &change)
	if c.state = change.State; !c.advance() {
		return nil
	}
	return &c.state
}

// Event is the next event and its tick, if that is no later than by.
func (p *Playhead) Event(by game.Tick) (e game.Event, at game.Tick, ok bool) {
	c := &p.events
	if !c.due(by) {
		return e, 0, false
	}
	at, e = c.tick, c.r.readEvent(p.info)
	return e, at, c.advance()
}

// Step is the next step, if its input's tick is no later than by, and otherwise nil. It is valid until the next.
func (p *Playhead) Step(by game.Tick) *Step {
	c := &p.steps
	if !c.due(by) {
		return nil
	}
	c.r.readDelta(inputFields[:], p.input[:], p.input[:])
	p.step.Input, p.step.Self = unpackInput(&p.input, c.tick), nil
	if c.r.flag() {
		c.r.readDelta(p.info.Self.Fields, p.self, p.self)
		p.step.Self = p.self
		if c.r.flag() {
			p.step.Readouts = c.r.readChanges(p.info, noBaselines{}, p.step.Readouts[:0])
		}
	}
	if !c.advance() {
		return nil
	}
	return &p.step
}

// StepsLeft reports whether the segment has any more.
func (p *Playhead) StepsLeft() bool { return p.steps.left > 0 }

type noBaselines struct{}

func (noBaselines) Entity(int, uint8) *State { return nil }
func (noBaselines) Self(uint8) []int32       { return nil }
