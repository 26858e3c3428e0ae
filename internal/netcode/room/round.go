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
	// recording is nil while there is none, and late until somebody has watched late.
	recording *recording
	late      *lateWorld
	spotlight spotlight
	// botsGoDown says that one has, so that their skill can wait for the end of a life.
	botsGoDown bool
	// leavers took part in the game.Course.Round that is leaversOf, and have given up their places.
	leavers   []game.ResultLine
	leaversOf uint8
	// summaries are of the same Round, if the game is a quiz.
	summaries map[SeatID]markSummary
	// nonce is that of the host on which play last began.
	nonce uint64
	// recorded says that the match is over, and that the room has its result. scored says that its
	// points have been given, perhaps by another host.
	recorded, scored bool
	// attended says that a person has taken the controls.
	attended bool
}

func (r *Room) newRound(g game.Game, setup game.Setup) *round {
	info := g.Info()
	format := info.Format(setup)
	return &round{
		game: g, info: info, setup: setup, format: format, match: g.NewMatch(setup),
		places: make([]*seat, format.Places), history: newHistory(info.Slots), shownAt: r.tick, nonce: r.nonce,
		spotlight: spotlight{player: game.Nobody},
	}
}

// startRound replaces the match. Connections, names and the lead stay; people take places in order
// of arrival, and those beyond the game's size queue. pickTeams sets their lastTeam.
func (r *Room) startRound(g game.Game, setup game.Setup, pickTeams func(next *round)) {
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
			r.keepLevel(s)
		}
		pickTeams(next)
	}
	r.round, next.attended = next, len(r.peers) > 0 && !r.onlyWatched()
	if r.evening.Gathering {
		next.match.WarmUp()
	}
	next.history.record(next.match)
	r.settings.Options = slices.Clone(setup.Options)
	r.board.settingsChanged, r.news.evening = true, true

	for _, s := range r.seats {
		s.player, s.present = game.Nobody, false
	}
	r.seats = slices.DeleteFunc(r.seats, func(s *seat) bool { return s.bot })
	r.fillPlaces()
	for _, p := range r.thoseBehind(false, r.peers) {
		r.beginFeed(p)
	}
	r.setPractising(false)
	r.setPaused(false)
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

// nextSetup is that of this match, with the options and questions that the leader has set since.
func (r *Room) nextSetup() game.Setup {
	setup := r.round.setup
	setup.Options = r.settings.Options
	if r.class != nil {
		setup.Questions = r.class.Questions
	}
	return setup
}

func (r *Room) restart() { r.replaceMatch(r.round.game, r.nextSetup()) }

// replaceMatch starts a match outside the order of the evening, or another evening if that is over.
func (r *Room) replaceMatch(g game.Game, setup game.Setup) {
	if r.evening.Crowned {
		r.resetEvening()
	}
	r.startRound(g, setup, r.keepTeams)
	r.openPoll()
}

// switchTo starts a game on a new seed, now or after this match.
func (r *Room) switchTo(gameName, mapName string, wait bool) error {
	g, setup, err := setupOf(r.games, &wire.Entry{Game: gameName, Map: mapName}, r.random.Next())
	if err != nil {
		return err
	}
	if g.Info().Name == r.round.info.Name {
		setup.Options = r.settings.Options
	}
	if !wait {
		r.evening.passEntry()
		r.replaceMatch(g, setup)
		return nil
	}
	at := r.evening.queueAt()
	if err := r.putEntry(at, at, new(entryOf(g.Info(), setup))); err != nil {
		return err
	}
	r.queueEdited()
	return nil
}

// movePlayers runs every input that is due, of people and of bots.
func (r *Room) movePlayers() {
	r.followForm()
	for _, s := range r.round.places {
		switch {
		case s == nil:
		case s.bot:
			r.enterWorld(s)
			controls := r.round.match.Think(s.player, r.skillOf(s))
			r.move(s.player, game.Input{Controls: controls, Tick: r.tick, Seen: game.Moment(r.tick)})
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
		if w := r.recorder(); w != nil {
			w.addEvent(r.round, r.tick, &events[i])
		}
		for _, p := range r.peers {
			if events[i].Reaches(p.seat.player) && !p.behind && !r.watchesLate(p.seat) && !p.feed.events.push(&events[i]) {
				r.drops.Events++
			}
		}
	}
}
