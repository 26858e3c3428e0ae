package room

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// round is one match, from its start until a restart or a switch.
type round struct {
	number uint8
	game   game.Game
	info   *game.Info
	setup  game.Setup
	format game.Format
	match  game.Match
	// places holds the seat of each game.Player, or nil.
	places  []*seat
	history history
	shownAt game.Tick
	// leavers took part in the game.Course.Round that is leaversOf, and have given up their places.
	leavers   []game.ResultLine
	leaversOf uint8
	// nonce is that of the host on which play last began.
	nonce uint64
	// recorded says that the match is over, and that the room has its result.
	recorded bool
}

func (r *Room) newRound(g game.Game, setup game.Setup) *round {
	info := g.Info()
	format := info.Format(setup)
	return &round{
		game: g, info: info, setup: setup, format: format, match: g.NewMatch(setup),
		places: make([]*seat, format.Places), history: newHistory(info.Slots), shownAt: r.tick, nonce: r.nonce,
	}
}

// startRound replaces the match. Connections, names, the lead and, in the same
// game, teams stay; people take places in order of arrival, and those beyond the
// game's size queue.
func (r *Room) startRound(g game.Game, setup game.Setup) {
	info := g.Info()
	setup.Start = r.tick
	next := r.newRound(g, setup)
	if last := r.round; last != nil {
		next.number = (last.number + 1) % wire.Rounds
		r.carrySettings(last.info, info)
		for _, p := range r.peers {
			r.flushTally(p)
		}
		for _, s := range r.seats {
			s.lastTeam = 0
			if last.info.Name == info.Name {
				s.lastTeam = r.standing(s).Team
			}
		}
	}
	r.round = next
	next.history.record(next.match)
	r.settings.NextGame, r.settings.NextMap = "", ""
	r.settings.Options = slices.Clone(setup.Options)
	r.board.settingsChanged = true

	for _, s := range r.seats {
		s.player, s.present = game.Nobody, false
	}
	r.seats = slices.DeleteFunc(r.seats, func(s *seat) bool { return s.bot })
	r.fillPlaces()
	for _, p := range r.peers {
		r.beginFeed(p)
	}
	r.board.rosterChanged = true
}

// carrySettings fits the leader's numbers to the next game. A limit that was the
// last game's own size becomes the next one's, and so does its own number of bots.
func (r *Room) carrySettings(last, next *game.Info) {
	if r.settings.Limit == last.MaxPlayers {
		r.settings.Limit = next.MaxPlayers
	}
	if r.settings.Bots == last.DefaultBots && last.DefaultBots > 0 {
		r.settings.Bots = next.DefaultBots
	}
	r.settings.Limit = min(r.settings.Limit, next.MaxPlayers)
	r.settings.Bots = min(r.settings.Bots, next.MaxPlayers)
}

func (r *Room) restart() {
	setup := r.round.setup
	setup.Options = r.settings.Options
	r.startRound(r.round.game, setup)
}

// switchTo starts a game on a new seed, now or after this match.
func (r *Room) switchTo(gameName, mapName string, wait bool) error {
	g, mapIndex, err := findMap(r.games, gameName, mapName)
	if err != nil {
		return err
	}
	info := g.Info()
	if wait {
		r.settings.NextGame, r.settings.NextMap = info.Name, info.Maps[mapIndex]
		return nil
	}
	setup := info.DefaultSetup(r.random.Next())
	setup.Map = mapIndex
	if info.Name == r.round.info.Name {
		setup.Options = r.settings.Options
	}
	r.startRound(g, setup)
	return nil
}

// lastMinute is how long a match without an end runs on, once another waits to follow it.
const lastMinute = game.Minute

// switchAfterMatch starts the game that is waiting, as this match's result closes.
func (r *Room) switchAfterMatch() {
	if r.settings.NextGame == "" {
		return
	}
	if match := r.round.match; match.Progress().Closing() {
		// The names were checked when they were set.
		_ = r.switchTo(r.settings.NextGame, r.settings.NextMap, false)
	} else if match.Endless() {
		match.EndWithin(lastMinute)
	}
}

// movePlayers runs every input that is due, of people and of bots.
func (r *Room) movePlayers() {
	for _, s := range r.round.places {
		switch {
		case s == nil:
		case s.bot:
			r.enterWorld(s)
			controls := r.round.match.Think(s.player, r.settings.BotSkill)
			r.round.match.Move(s.player, game.Input{Controls: controls, Tick: r.tick, Seen: game.Moment(r.tick)})
		case s.peer != nil:
			r.runInputs(s.peer)
		case s.present:
			r.runIdleInput(s)
		}
	}
}

func (r *Room) enterWorld(s *seat) {
	if !s.present {
		s.present = true
		r.round.match.SetPresent(s.player, true)
	}
}

func (r *Room) leaveWorld(s *seat) {
	if s.present {
		s.present = false
		r.round.match.SetPresent(s.player, false)
	}
}

func (r *Room) shareEvents() {
	events := r.round.match.TakeEvents()
	r.drops.Events += r.round.match.TakeDropped()
	for i := range events {
		for _, p := range r.peers {
			if events[i].Reaches(p.seat.player) && !p.feed.events.push(&events[i]) {
				r.drops.Events++
			}
		}
	}
}
