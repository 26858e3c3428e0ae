package room

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// scoresEvery is how often the scoreboard goes out when nobody has gone down.
const scoresEvery = time.Second

// rowTime is the least time between scoreboards for each of their rows. It holds what a
// client is sent to about 400 bytes a second, however large the room.
const rowTime = 25 * time.Millisecond

// board is the roster, settings and scores that go to everyone on the reliable channel.
// Changes are
// flagged and sent once a tick, however many there were.
type board struct {
	rosterChanged, settingsChanged, scoresChanged bool

	scores   wire.Scores
	scoresAt time.Duration
	// deathSum sums up deaths and who is down, to notice a change in either.
	deathSum int64
}

// scheduleScores asks for the scoreboard when it is due, and early after a kill.
func (r *Room) scheduleScores() {
	if r.now-r.board.scoresAt < time.Duration(len(r.seats))*rowTime {
		return
	}
	var deathSum int64
	for _, s := range r.seats {
		standing := r.standing(s)
		deathSum += 2 * int64(standing.Deaths)
		if !standing.Down {
			deathSum++
		}
	}
	if deathSum != r.board.deathSum || r.now-r.board.scoresAt >= scoresEvery {
		r.board.deathSum, r.board.scoresChanged = deathSum, true
	}
}

func (r *Room) publish() {
	b := &r.board
	r.sendBoard(r.peers...)
	if b.rosterChanged || b.scoresChanged {
		b.scoresAt = r.now
	}
	b.rosterChanged, b.settingsChanged, b.scoresChanged = false, false, false
}

// sendBoard sends some peers all that has changed.
func (r *Room) sendBoard(peers ...*Peer) {
	b := &r.board
	if !b.settingsChanged && !b.rosterChanged && !b.scoresChanged {
		return
	}
	peers = r.thoseBehind(false, peers)
	if b.settingsChanged {
		settings := r.settings
		settings.Limit, settings.Endless = r.capacity(), r.round.match.Endless()
		r.tell(&settings, peers...)
	}
	if b.rosterChanged {
		r.tell(r.roster(), peers...)
	}
	if b.rosterChanged || b.scoresChanged {
		r.sendScores(peers...)
	}
}

func (r *Room) roster() *wire.Roster {
	var roster wire.Roster
	for _, s := range r.seats {
		if standing := r.standing(s); s.arrived {
			roster.Members = append(roster.Members, wire.Member{
				ID: s.id, Player: s.player, Name: s.name, Team: standing.Team, Color: standing.Color,
				Owner: s.owner, Helper: s.helper, Teacher: r.teaches(s), Watcher: s.watcher,
				Bot: s.bot, Leader: r.leads(s), Away: !s.bot && s.peer == nil && s.migration == nil,
			})
		}
	}
	return &roster
}

func (r *Room) scores() *wire.Scores {
	rows := r.board.scores.Rows[:0]
	for _, s := range r.seats {
		if !s.arrived {
			continue
		}
		standing := r.standing(s)
		row := wire.Score{ID: s.id, Score: standing.Score, Kills: standing.Kills, Deaths: standing.Deaths, Down: standing.Down}
		if s.peer != nil {
			row.FPS, row.RTTMs = s.fps, uint16(min(s.peer.rtts.latest().Milliseconds(), math.MaxUint16))
		}
		if shown := r.round.info.ScoreboardFigures; shown > 0 && s.player != game.Nobody {
			figures := r.round.match.Figures(s.player)
			copy(row.Figures[:], figures[:shown])
		}
		rows = append(rows, row)
	}
	slices.SortStableFunc(rows, bestFirst)
	r.board.scores = wire.Scores{Rows: rows}
	return &r.board.scores
}

func bestFirst(a, b wire.Score) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(b.Kills, a.Kills), cmp.Compare(a.Deaths, b.Deaths))
}
