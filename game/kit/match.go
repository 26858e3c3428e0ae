package kit

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// Match is one match, as the rules see it on the host.
type Match[P comparable, W any] struct {
	// World is all of the state that is no player's.
	World W
	// Map is the one being played. It must not be changed.
	Map Map
	// Random is the only source of chance that a match may use.
	Random *geom.Random

	host *host[P, W]
}

// Now is the number of this tick.
func (m *Match[P, W]) Now() game.Tick { return m.host.Tick }

// Players is the people and bots who are in the match. The list must not be changed or kept.
func (m *Match[P, W]) Players() []*P { return m.host.present }

// PlaceOf is a player's number in the match, by which the state can remember them. That of nil is game.Nobody.
func (m *Match[P, W]) PlaceOf(p *P) game.Player {
	for place := range m.host.players {
		if p == &m.host.players[place] {
			return game.Player(place)
		}
	}
	return game.Nobody
}

// Player is whoever is in the match with that number, or nil.
func (m *Match[P, W]) Player(place game.Player) *P {
	if place < 0 || int(place) >= len(m.host.seats) || !m.host.seats[place].Present {
		return nil
	}
	return &m.host.players[place]
}

// Nearest is the closest player who is not on p's team, or nil.
func (m *Match[P, W]) Nearest(p *P) (nearest *P) {
	var least float64
	from := bodyOf(p)
	for _, other := range m.Players() {
		body := bodyOf(other)
		if other == p || from.Team != 0 && body.Team == from.Team {
			continue
		}
		if distance := body.Feet.Distance(from.Feet); nearest == nil || distance < least {
			nearest, least = other, distance
		}
	}
	return nearest
}

// Score adds points to a player's score, or takes them away, down to zero. The highest score wins.
func (m *Match[P, W]) Score(p *P, points int) {
	if seat := m.scoring(p); seat != nil {
		seat.Earn(int32(max(-game.MaxScore, min(points, game.MaxScore))))
	}
}

// ScoreTeam is Score for a team, from 1. In a game of teams, these decide who wins.
func (m *Match[P, W]) ScoreTeam(team uint8, points int) {
	if h := m.host; team >= 1 && int(team) <= h.game.rules.Teams && !h.Over() {
		h.TeamScores[team-1] = int32(max(0, min(int(h.TeamScores[team-1])+points, game.MaxScore)))
	}
}

// Count adds one to what a player has done towards an [Award], which is named by its For.
func (m *Match[P, W]) Count(p *P, what string) {
	n := slices.IndexFunc(m.host.game.rules.Awards, func(a Award) bool { return a.For == what })
	if n < 0 {
		panic("kit: Rules.Awards has none For " + what)
	}
	if seat := m.scoring(p); seat != nil {
		seat.Tally.Add(game.Count(n), 1)
	}
}

// scoring is a player's seat, or nil for nobody and once the result is up.
func (m *Match[P, W]) scoring(p *P) *game.PlayerState {
	if place := m.PlaceOf(p); place != game.Nobody && !m.host.Over() {
		return &m.host.seats[place]
	}
	return nil
}

// Finish ends the match before its time.
func (m *Match[P, W]) Finish() { m.host.Finish() }

// Respawn starts a player afresh, as when they entered. They keep their score.
func (m *Match[P, W]) Respawn(p *P) { m.host.spawn(m.PlaceOf(p)) }

// Announce shows everyone a line of up to 45 bytes, after the player's name unless p is nil: "is it!".
func (m *Match[P, W]) Announce(p *P, text string) {
	m.host.Emit(newsRows.Event(newsOf(m.PlaceOf(p), text)))
}

// Burst throws sparks of a colour, 0xRRGGBB, with a pop.
func (m *Match[P, W]) Burst(at geom.Vec, color uint32) {
	m.host.Emit(burstRows.Event(burstRow{at, color}))
}

// FreeSpot is a random point of the floor that is clear of the blocks.
func (m *Match[P, W]) FreeSpot() geom.Vec { return m.Map.freeSpot(m.Random, 1) }

// Clear reports whether no block lies between two points.
func (m *Match[P, W]) Clear(from, to geom.Vec) bool {
	return m.host.world.Clear(from, to, move.Shots, game.Moment(m.Now()))
}

// Seen is where a player's feet were on the screen of the one who acts. Judge a tag or a shot by it,
// and lag will not make it miss. Outside Rules.Act it is where they are.
func (m *Match[P, W]) Seen(p *P) geom.Vec {
	h, body := m.host, bodyOf(p)
	if place := m.PlaceOf(p); h.acting && place != h.actor {
		if drawn, ok := h.histories[place].Rewind(h.world, combat.Sample{Feet: body.Feet, Generation: body.Life}, h.input); ok {
			return drawn.Feet
		}
	}
	return body.Feet
}
