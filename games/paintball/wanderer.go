package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

const (
	wandererWalk = 2.0
	wandererRun  = 4.5
	// hopEvery is the mean time between a running wanderer's jumps.
	hopEvery = 2 * game.Second
)

// wanderer goes from spot to spot, at a walk or a run, and sometimes stops to look about.
type wanderer struct {
	NPC     npc
	Running bool
	// Pause is the time until it sets off, and Timeout until it picks another goal.
	Pause   uint8
	Timeout uint16
}

// addWanderers brings in some more, as far as there are slots.
func (m *Match) addWanderers(n int) {
	for i := 0; i < maxWanderers && n > 0; i++ {
		if w := &m.Wanderers[i]; !w.NPC.exists() {
			*w = wanderer{NPC: m.newNPC(&w.NPC, 1)}
			n--
		}
	}
}

func (m *Match) walkWanderers() {
	for i := range m.Wanderers {
		switch w := &m.Wanderers[i]; {
		case w.NPC.standing():
			m.moveNPC(slotWanderers+i, m.wander(w))
		case w.NPC.exists():
			m.moveNPC(slotWanderers+i, move.Intent{})
		}
	}
}

func (m *Match) wander(w *wanderer) move.Intent {
	game.CountDown(&w.Pause)
	if w.Pause > 0 {
		return move.Intent{}
	}
	way := m.way(&w.NPC)
	game.CountDown(&w.Timeout)
	if w.Timeout == 0 || way == (geom.Vec{}) {
		m.nextLeg(w)
		return move.Intent{}
	}
	if !w.Running {
		return move.Intent{Velocity: w.NPC.stroll(way, wandererWalk)}
	}
	return move.Intent{Velocity: w.NPC.stroll(way, wandererRun), Jump: m.Random.OneIn(int(hopEvery))}
}

func (m *Match) nextLeg(w *wanderer) {
	const second = int(game.Second)
	w.NPC.head(m.ground.spotNear(&m.Random, m.npcFeet(&w.NPC), 5))
	w.Running, w.Timeout = m.Random.OneIn(2), uint16(m.Random.Within(4*second, 9*second))
	if m.Random.OneIn(2) {
		w.Pause = uint8(m.Random.Within(second/2, 2*second))
	}
}
