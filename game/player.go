package game

// MaxScore is the most that a player can score.
const MaxScore = 999_999_999

// heldTime is how long an absent player's life is kept, so that dropping out is no way
// to heal, to get up or to move.
const heldTime = 10 * Second

// PlayerState is what every game knows of a player. A game embeds it in its own struct for one.
type PlayerState struct {
	// Joined says that the place is taken, Present that its player is in the world, and
	// Played that they have been since the match began.
	Joined, Present, Played bool
	// Human is false for a bot.
	Human bool
	// Held is the time left in which an absent player comes back as they left.
	Held uint16
	// Moved is the tick of the last input.
	Moved Tick
	// Team counts from 1, and is 0 in a match without teams.
	Team                 uint8
	Score, Kills, Deaths int32
	Tally                Tally
}

func (s *PlayerState) embedded() *PlayerState { return s }

// Earn adds to the score, which stays between 0 and MaxScore.
func (s *PlayerState) Earn(points int32) {
	s.Score = int32(max(0, min(int64(s.Score)+int64(points), MaxScore)))
}

// Standing is one player's line on the scoreboard.
type Standing struct {
	Team                 uint8
	Score, Kills, Deaths int32
	// Human is false for a bot.
	Human bool
	// Down and Yields are as the [Rules] say.
	Down, Yields bool
	// Color is 0xRRGGBB.
	Color uint32
}

// Roster is a game's players, as a [BaseMatch] reaches them.
type Roster struct {
	states []*PlayerState
	clear  func(Player)
}

// RosterOf takes a game's own struct for each place, which embeds [PlayerState].
func RosterOf[S any, P interface {
	*S
	embedded() *PlayerState
}](players []S) Roster {
	r := Roster{clear: func(p Player) { clear(players[p : p+1]) }}
	for p := range players {
		r.states = append(r.states, P(&players[p]).embedded())
	}
	return r
}

func (m *BaseMatch) player(p Player) *PlayerState { return m.config.Players.states[p] }

func (m *BaseMatch) teamFor(asked uint8) uint8 { return min(max(asked, 1), uint8(m.config.Teams)) }

// Join gives a free place to a newcomer, who starts out of the world with the team, score,
// kills and deaths of from. None of those is in their tally, since they were counted where they were earned.
func (m *BaseMatch) Join(p Player, from Standing) {
	*m.player(p) = PlayerState{
		Joined: true, Human: from.Human, Team: m.teamFor(from.Team), Kills: from.Kills, Deaths: from.Deaths, Tally: Tally{Since: m.Tick},
	}
	m.player(p).Earn(from.Score)
	// Someone who brings a score from a match that could not be restored has taken part, even if they stay away.
	m.player(p).Played = from.Score != 0 || from.Kills != 0 || from.Deaths != 0
}

// Leave frees a place, and zeroes the game's struct for it.
func (m *BaseMatch) Leave(p Player) { m.config.Players.clear(p) }

// SetPresent takes a player out of the world, score kept, or puts them in: as they left
// after a short absence, and otherwise with a new life.
func (m *BaseMatch) SetPresent(p Player, present bool) {
	s := m.player(p)
	if present == s.Present {
		return
	}
	s.Present, s.Moved = present, m.Tick
	s.Played = s.Played || present && !m.Over()
	switch {
	case !present:
		s.Held = uint16(heldTime)
	case s.Held > 0:
		m.rules.Resume(p)
	default:
		m.rules.Spawn(p)
	}
}

// SetTeam moves a player to another team. Matches without teams never get it.
func (m *BaseMatch) SetTeam(p Player, team uint8) { m.player(p).Team = m.teamFor(team) }

// StateOf reports on a place, taken or not.
func (m *BaseMatch) StateOf(p Player) PlayerState { return *m.player(p) }

// Standing is the line of a player who has joined.
func (m *BaseMatch) Standing(p Player) Standing {
	s := m.player(p)
	standing := Standing{
		Human: s.Human, Team: s.Team, Score: s.Score, Kills: s.Kills, Deaths: s.Deaths,
		Down: s.Present && m.rules.Down(p), Yields: m.rules.Yields(p),
	}
	if colors := m.config.Colors; s.Team > 0 && int(s.Team) <= len(colors) {
		standing.Color = colors[s.Team-1]
	} else if len(colors) > 0 {
		standing.Color = colors[int(p)%len(colors)]
	}
	return standing
}
