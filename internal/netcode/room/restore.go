package room

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/wire"
)

const (
	// followTime is how long a body stays in the world after the room changes host, while its
	// person connects to the new host.
	followTime = 5 * game.Second
	// lastTick and lastSeatID are beyond any real room, and leave it ages to run on.
	lastTick   = game.LastTick / 2
	lastSeatID = 1 << 30
)

var errImpossible = errors.New("the checkpoint holds an impossible room")

// migration is the state of a person who was connected to the previous host, until they reconnect.
type migration struct {
	held  game.Controls
	until game.Tick
}

// Reopening is how a room is to go on from its checkpoint. The zero value changes nothing.
type Reopening struct {
	// NewMatch drops the saved match. People keep their seats, teams and scores in a new one.
	NewMatch bool
	// SleptSeconds count towards the seats' hold. After the whole of it, the room has a fresh match
	// and no seats, and keeps its settings, members, helpers, kicks and all-time table.
	SleptSeconds int64
	// Nonce is as in [Config].
	Nonce uint64
}

// Restore carries on the room of a checkpoint, which may be hostile. The room is paused
// until somebody connects, and each token opens the seat that it had. A game that has
// changed version gets a new match.
func Restore(games game.Catalog, checkpoint []byte, how Reopening, now time.Duration) (*Room, error) {
	k, err := wire.DecodeCheckpoint(checkpoint)
	if err != nil {
		return nil, err
	}
	g, _, err := findMap(games, k.Game, "")
	if err != nil {
		return nil, err
	}
	// There may be as many people as the largest game takes, the owner, the helpers and the watchers besides, and as many bots.
	if k.Start < 0 || k.Start > k.Tick || k.Tick > lastTick || k.LastID > lastSeatID || len(k.Seats) > 2*mostPlayers(games)+maxTeacherSeats+maxHelpers+maxWatchers {
		return nil, errImpossible
	}
	r := &Room{games: games, random: geom.Random{State: k.Random}, nonce: how.Nonce, now: now, tick: k.Tick, lastID: k.LastID}
	r.setTime(now)
	setup := r.restoreSettings(k, g.Info())
	if err := cmp.Or(r.restoreClass(k, g, &setup), r.restorePeople(k), r.restoreEvening(&k.Evening)); err != nil {
		return nil, err
	}
	switch {
	case how.slept() >= seatHold:
		r.wakeAfresh(k, g, setup, how.SleptSeconds)
		return r, nil
	case how.NewMatch, k.GameVersion != g.Info().Version:
		r.replayRound(k, g, setup)
		r.replayEvening(k.Over)
	default:
		if err := r.resumeRound(k, g, setup); err != nil {
			return nil, err
		}
	}
	r.round.attended = !k.Unattended
	if how.slept() > 0 {
		r.age(how.slept())
	}
	r.round.history.record(r.round.match)
	return r, nil
}

// mostPlayers is the size of the largest game.
func mostPlayers(games game.Catalog) (most int) {
	for _, g := range games {
		most = max(most, g.Info().MaxPlayers)
	}
	return most
}

// restoreSettings fits what was saved to what the game allows today.
func (r *Room) restoreSettings(k *wire.Checkpoint, info *game.Info) game.Setup {
	setup := info.DefaultSetup(k.Seed)
	setup.Map, setup.Start = max(0, slices.Index(info.Maps, k.Map)), k.Start
	setup.Length = max(0, min(k.Length, game.MaxLength))
	r.settings = wire.Settings{
		Locked: k.Locked, AimAssist: k.AimAssist, ChatOff: k.ChatOff, Options: slices.Clone(setup.Options),
		Bots: within(k.Bots, 0, info.MaxPlayers), BotSkill: within(k.BotSkill, wire.AdaptiveSkill, game.MaxSkill), Limit: within(k.Limit, 1, info.MaxPlayers),
	}
	// An option that is gone, or a value no longer allowed, gives way to the default.
	for _, o := range k.Options {
		_ = setOption(info, setup.Options, o.Name, int(o.Now))
		_ = setOption(info, r.settings.Options, o.Name, int(o.Next))
	}
	return setup
}

func within(value, lo, hi int) int { return max(lo, min(value, hi)) }

// restorePeople makes a seat for each of k.Seats, in order and without a place, and takes up those who have none.
func (r *Room) restorePeople(k *wire.Checkpoint) error {
	r.marks.pupils, r.marks.erased = k.Marked, k.Erased
	var ids []SeatID
	for i := range k.Seats {
		if s := &k.Seats[i]; s.Watcher && (s.Player != game.Nobody || s.Member || s.Owner || s.Helper || s.Teacher || s.ID == k.Leader) {
			return errImpossible
		}
		ids = append(ids, k.Seats[i].ID)
		r.restoreSeat(&k.Seats[i], k.Leader)
	}
	for _, m := range k.Absentees {
		ids, m.Name = append(ids, m.ID), r.keptName(r.cleanName(m.Name))
		r.addAbsentee(m)
	}
	for _, kick := range k.Kicked {
		if kick.ID == 0 {
			kick.ID = r.nextID()
		}
		ids, kick.Name = append(ids, kick.ID), r.keptName(r.cleanName(kick.Name))
		r.kicked = append(r.kicked, kick)
	}
	slices.Sort(ids)
	for i, id := range ids {
		if id == 0 || id > r.lastID || i > 0 && id == ids[i-1] {
			return errImpossible
		}
	}
	return nil
}

func (r *Room) restoreSeat(saved *wire.SavedSeat, leader SeatID) {
	s := r.addSeat(saved.ID, saved.Name)
	s.hash, s.browser, s.bot, s.arrived = saved.Hash, saved.Browser, saved.Bot, saved.Arrived || saved.Bot
	s.member, s.owner, s.helper, s.record = saved.Member, saved.Owner, saved.Helper, saved.Record
	s.watcher, s.teacher, s.pupil = saved.Watcher, saved.Teacher, saved.Pupil
	s.awayAt, s.activeAt = r.now-time.Duration(saved.AwaySeconds)*time.Second, r.now
	s.form.Rating = saved.Rating
	if saved.Connected {
		s.migration = &migration{held: saved.Held, until: r.tick + followTime}
	}
	if saved.ID == leader && !s.bot && r.class == nil {
		r.leader = s
	}
}

func (r *Room) restoreLeavers(k *wire.Checkpoint) {
	r.round.leavers, r.round.leaversOf = k.Leavers, r.round.match.Progress().Round
	for i := range k.Leavers {
		k.Leavers[i].Name = r.keptName(r.cleanName(k.Leavers[i].Name))
		if k.GameVersion != r.round.info.Version {
			k.Leavers[i].Figures = game.Values{}
		}
	}
}

// resumeRound goes on with the saved match, if it agrees with the seats.
func (r *Room) resumeRound(k *wire.Checkpoint, g game.Game, setup game.Setup) error {
	r.round = r.newRound(g, setup)
	r.round.number, r.round.nonce, r.round.scored = k.Round, k.MatchNonce, k.Over
	match, places := r.round.match, r.round.places
	if err := match.Load(k.Match); err != nil {
		return err
	}
	r.restoreLeavers(k)
	r.restoreSummaries(k.Summaries)
	if match.Now() != r.tick {
		return errImpossible
	}
	for i, saved := range k.Seats {
		if saved.Player == game.Nobody {
			continue
		}
		s := r.seats[i]
		if saved.Player < 0 || int(saved.Player) >= len(places) || places[saved.Player] != nil || !s.arrived {
			return errImpossible
		}
		s.player, places[saved.Player] = saved.Player, s
		s.present = match.StateOf(s.player).Present
	}
	for p := range game.Player(r.round.info.MaxPlayers) {
		if match.StateOf(p).Joined != (int(p) < len(places) && places[p] != nil) {
			return errImpossible
		}
	}
	return nil
}

// replayRound starts a new match in place of the saved one. The scores of one that was over
// are in its result, and do not count again.
func (r *Room) replayRound(k *wire.Checkpoint, g game.Game, setup game.Setup) {
	setup.Start = r.tick
	r.round = r.newRound(g, setup)
	r.round.number = (k.Round + 1) % wire.Rounds
	if !k.Over {
		r.restoreLeavers(k)
	}
	// Where the game has become smaller, people have first call on its places.
	for _, bots := range []bool{false, true} {
		for i, saved := range k.Seats {
			if s := r.seats[i]; s.bot == bots && s.arrived && saved.Player != game.Nobody && r.freePlace() != game.Nobody {
				from := game.Standing{Team: saved.Team}
				if !k.Over {
					from.Score, from.Kills, from.Deaths = saved.Score, saved.Kills, saved.Deaths
				}
				r.givePlace(s, from)
			}
		}
	}
	r.seats = slices.DeleteFunc(r.seats, func(s *seat) bool { return s.bot && s.player == game.Nobody })
}

// runIdleInput runs idle input for the body of someone who has yet to reconnect to this host.
func (r *Room) runIdleInput(s *seat) {
	if s.migration == nil {
		r.leaveWorld(s)
		return
	}
	r.move(s.player, game.Input{Controls: s.migration.held.Released(), Tick: r.tick, Seen: game.Moment(r.tick)})
}

// endMigrations gives up on those who have not reconnected in time. Their seats are held.
func (r *Room) endMigrations() {
	for _, s := range r.seats {
		// No ticks pass while only watchers have come back.
		if s.migration != nil && (r.tick >= s.migration.until || r.onlyWatched() && s.awayFor(r.now) >= followTime.Duration()) {
			s.migration, r.board.rosterChanged = nil, true
			r.announce(wire.Dropped, s, "")
		}
	}
}
