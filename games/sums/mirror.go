package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/move"
)

// mirror is a client's half of sums.
type mirror struct {
	game.BaseMirror[person]
	lesson lesson
	slots  slotsFor
	world  *move.World

	// frames counts those drawn. inView lists who is in this one.
	frames  int64
	figures []figure
	inView  []game.Player
	flights flights
	target  game.Player
	// prompt is that of the card as it was last drawn. Until one has been, it is no card's.
	prompt uint8
}

// figure is someone as they were last drawn.
type figure struct {
	game.Motion
	frame      int64
	generation uint8
	character  Character
	stance     stance
	shots      uint8
}

func newMirror(setup game.Setup) *mirror {
	town, places := layTown(), setup.Places
	return &mirror{
		BaseMirror: game.NewBaseMirror(avatarTable, town.Pieces),
		lesson:     lessonOf(setup), slots: slotsFor(places), world: move.NewWorld(town.Solids, nil),
		figures: make([]figure, places), inView: make([]game.Player, 0, places), target: game.Nobody,
		flights: flights{list: make([]flight, 0, maxFlights)}, prompt: game.MaxPrompt,
	}
}

// Move predicts one input.
func (m *mirror) Move(in game.Input) { m.Avatar.step(m.world, &m.lesson, in) }

// Prompt implements game.Prompter.
func (m *mirror) Prompt() uint8 { return m.prompt }

// Body is the predicted player as others see one.
func (m *mirror) Body() game.Pose { return personTable.Pose(m.Avatar.row()).In(0, m.Avatar.Life) }

// Draw adds the shots, and the player's card and instruments.
func (m *mirror) Draw(frame *game.Frame) {
	m.frames++
	m.inView = m.inView[:0]
	for i := range len(frame.Poses) {
		if pose := &frame.Poses[i]; pose.Kind == personTable.Kind && pose.Slot < len(m.figures) {
			m.follow(frame, pose)
		}
	}
	m.correctOwnShots(frame)
	m.flyShots(frame)
	if m.shows(frame.You) {
		m.addHud(frame)
		m.addCard(frame)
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
	const smoothing = 5 // ticks
	p, row := game.Player(pose.Slot), personTable.Read(pose)
	f, now := &m.figures[p], timeOf(frame, p)
	if f.frame != m.frames-1 || !f.Continues(pose.Generation) {
		*f = figure{generation: pose.Generation, shots: row.Shots}
	}
	f.Estimate(row.At, pose.Generation, now, smoothing, walkSpeed)
	f.Note(row.At, pose.Generation, now)
	f.frame, f.character, f.stance = m.frames, row.Character, row.Stance
	m.inView = append(m.inView, p)

	// A count that runs backwards is a predicted shot that the host has undone.
	if fired := (row.Shots - f.shots) % (1 << numberBits); fired > 0 && fired < 1<<numberBits/2 {
		m.launch(frame, p, &row)
	}
	f.shots = row.Shots
	if p == frame.You {
		row.Joy = m.ownJoy(frame, pose.Generation)
		personTable.Write(pose, row)
	}
}

// ownJoy is that of the player's present life, of which the host may not have told yet.
func (m *mirror) ownJoy(frame *game.Frame, life uint8) uint8 {
	status := frame.Find(statusTable.Kind, m.slots.status(frame.You))
	if status == nil || status.Generation != life {
		return startJoy
	}
	return statusTable.Read(status).Joy
}

func (m *mirror) addCard(frame *game.Frame) {
	c := &m.Avatar.Card
	m.prompt = c.prompt()
	frame.Add(cardTable.Pose(cardRow{
		problem: c.Problem, Result: c.Problem.result(), Answer: m.lesson.answer(c.Problem),
		Face: c.Face, Number: c.Number, Worth: c.worth(), Begun: c.Begun, Lonely: c.Lonely,
	}))
}
