package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// mirror is a client's half of sums.
type mirror struct {
	lesson  lesson
	slots   slotsFor
	world   *move.World
	scenery []game.Piece
	person  person

	// frames counts those drawn. inView lists who is in this one.
	frames  int64
	figures []figure
	inView  []game.Player
	flights flights
	target  game.Player
}

// figure is someone as they were last drawn.
type figure struct {
	frame        int64
	moment       game.Moment
	generation   uint8
	at, velocity geom.Vec
	character    Character
	stance       stance
	shots        uint8
	// sheet is known once dealt.
	sheet sheet
	dealt bool
}

func newMirror(setup game.Setup, places int) *mirror {
	town := layTown()
	return &mirror{
		lesson: lessonOf(setup), slots: slotsFor(places), world: move.NewWorld(town.Solids, nil), scenery: town.Pieces,
		figures: make([]figure, places), inView: make([]game.Player, 0, places), target: game.Nobody,
		flights: flights{list: make([]flight, 0, maxFlights)},
	}
}

// Scenery is the town.
func (m *mirror) Scenery() []game.Piece { return m.scenery }

// Adopt replaces the predicted player with the host's state of it.
func (m *mirror) Adopt(self []int32) { personTable.Unpack(&m.person, self) }

// Move predicts one input.
func (m *mirror) Move(in game.Input) { m.person.step(m.world, in) }

// Self writes the predicted state.
func (m *mirror) Self(dst []int32) { personTable.Pack(dst, &m.person) }

// Body writes the predicted player as others see one.
func (m *mirror) Body(dst *game.Pose) {
	dst.Kind, dst.Generation, dst.Values = kindPerson, m.person.Life, m.person.pose()
}

// Place has nothing to do, as nothing carries a person.
func (*mirror) Place(*game.Pose, game.Moment) {}

// Draw adds the problems, the shots and the player's instruments.
func (m *mirror) Draw(frame *game.Frame) {
	m.frames++
	m.inView = m.inView[:0]
	for i := range len(frame.Poses) {
		switch pose := &frame.Poses[i]; {
		case pose.Kind == kindPerson && pose.Slot < len(m.figures):
			m.follow(frame, pose)
		case pose.Kind == kindReport:
			pose.Slot -= m.slots.report(0)
		}
	}
	m.correctOwnShots(frame)
	m.flyShots(frame)
	m.addProblems(frame)
	if m.shows(frame.You) {
		m.addHud(frame)
	}
}

func (m *mirror) shows(p game.Player) bool {
	return p >= 0 && int(p) < len(m.figures) && m.figures[p].frame == m.frames
}

// timeOf is the moment at which a player and their shots are drawn.
func timeOf(frame *game.Frame, p game.Player) game.Moment {
	if p == frame.You {
		return frame.Now
	}
	return frame.Seen
}

// follow notes what has changed in a person since the last frame.
func (m *mirror) follow(frame *game.Frame, pose *game.Pose) {
	p := game.Player(pose.Slot)
	f, now := &m.figures[p], timeOf(frame, p)
	shots := uint8(pose.Values[personShots])
	if f.frame != m.frames-1 || f.frame == 0 || f.generation != pose.Generation {
		*f = figure{moment: now, generation: pose.Generation, at: pose.Point(), shots: shots}
	}
	if ticks := float64(now - f.moment); ticks > 0 {
		// Positions are coarse, so velocity is smoothed over a few ticks.
		const smoothing = 5
		moved := pose.Point().Sub(f.at).Scale(float64(game.Second) / ticks).Capped(walkSpeed)
		f.velocity = f.velocity.Lerp(moved, ticks/(ticks+smoothing))
	}
	f.frame, f.moment, f.at = m.frames, now, pose.Point()
	f.character, f.stance = Character(pose.Values[personCharacter]), stance(pose.Values[personStance])
	m.inView = append(m.inView, p)

	// A count that runs backwards is a predicted shot that the host has undone.
	if fired := (shots - f.shots) % (1 << numberBits); fired > 0 && fired < 1<<numberBits/2 {
		m.launch(frame, pose)
	}
	f.shots = shots
	if p != frame.You || m.completeOwn(frame, pose) {
		m.readSheet(frame, pose)
	}
}

// completeOwn gives the player's own person its plight, if that has come.
func (m *mirror) completeOwn(frame *game.Frame, own *game.Pose) bool {
	status := frame.Find(kindStatus, m.slots.status(frame.You))
	if status == nil || status.Generation != own.Generation {
		own.Values[personJoy] = startJoy
		return false
	}
	copy(own.Values[personJoy:], status.Values[:len(plightFields)])
	return true
}

func (m *mirror) readSheet(frame *game.Frame, pose *game.Pose) {
	f := &m.figures[pose.Slot]
	for place, known := range f.sheet.Problems {
		switch shown := unpackProblem(pose.Values[personJoy+1+place]); {
		case !f.dealt:
			f.sheet.Problems[place] = shown
		case shown != known:
			f.sheet.replace(place, shown, game.Nobody, game.Tick(frame.Seen))
			m.landSolver(frame, game.Player(pose.Slot), place)
		}
	}
	f.dealt = true
}

func (m *mirror) addProblems(frame *game.Frame) {
	for _, p := range m.inView {
		f := &m.figures[p]
		if !f.dealt || f.stance == out {
			continue
		}
		for place, problem := range f.sheet.Problems {
			frame.Poses = append(frame.Poses, game.Pose{Kind: kindProblem, Slot: int(p)*problemsEach + place, Generation: f.generation, Values: [game.MaxFields]float64{
				float64(p), float64(place), float64(m.lesson.operations[place]), float64(problem.Left), float64(problem.Right),
			}})
		}
	}
}
