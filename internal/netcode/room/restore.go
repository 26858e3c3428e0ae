package room

import (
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

// Restore carries on the room of a checkpoint, which may be hostile. The room is paused
// until somebody connects, and each token opens the seat that it had. If the game has
// changed version, people keep their teams and scores in a new match.
func Restore(games game.Catalog, checkpoint []byte, now time.Duration) (*Room, error) {
	k, err := wire.DecodeCheckpoint(checkpoint)
	if err != nil {
		return nil, err
	}
	g, _, err := findMap(games, k.Game, "")
	if err != nil {
		return nil, err
	}
	if k.Start < 0 || k.Start > k.Tick || k.Tick > lastTick || k.LastID > lastSeatID || len(k.Seats) > mostSeats(games) {
		return nil, errImpossible
	}
	r := &Room{games: games, random: geom.Random{State: k.Random}, now: now, tick: k.Tick, lastID: k.LastID, kicked: k.Kicked}
	r.setTime(now)
	setup := r.restoreSettings(k, g.Info())
	if err := r.restoreSeats(k); err != nil {
		return nil, err
	}
	if k.GameVersion != g.Info().Version {
		r.replayRound(k, g, setup)
	} else if err := r.resumeRound(k, g, setup); err != nil {
		return nil, err
	}
	r.round.history.record(r.round.match)
	return r, nil
}

// mostSeats allows for as many people as the largest game takes, and as many bots.
func mostSeats(games game.Catalog) (most int) {
	for _, g := range games {
		most = max(most, 2*g.Info().MaxPlayers)
	}
	return most
}

// restoreSettings fits what was saved to what the game allows today.
func (r *Room) restoreSettings(k *wire.Checkpoint, info *game.Info) game.Setup {
	setup := info.DefaultSetup(k.Seed)
	setup.Map, setup.Start = max(0, slices.Index(info.Maps, k.Map)), k.Start
	r.settings = wire.Settings{
		Locked: k.Locked, AimAssist: k.AimAssist, ChatOff: k.ChatOff, Options: slices.Clone(setup.Options),
		Bots: within(k.Bots, 0, info.MaxPlayers), BotSkill: within(k.BotSkill, 0, game.MaxSkill), Limit: within(k.Limit, 1, info.MaxPlayers),
	}
	// An option or a game that is gone, or a value no longer allowed, gives way to the default.
	for _, o := range k.Options {
		_ = setOption(info, setup.Options, o.Name, int(o.Now))
		_ = setOption(info, r.settings.Options, o.Name, int(o.Next))
	}
	if k.NextGame != "" {
		_ = r.switchTo(k.NextGame, k.NextMap, true)
	}
	return setup
}

func within(value, lo, hi int) int { return max(lo, min(value, hi)) }

// restoreSeats makes a seat for each of k.Seats, in order and without a place.
func (r *Room) restoreSeats(k *wire.Checkpoint) error {
	for _, saved := range k.Seats {
		if saved.ID == 0 || saved.ID > k.LastID || r.seatOf(saved.ID) != nil {
			return errImpossible
		}
		s := &seat{
			id: saved.ID, hash: saved.Hash, bot: saved.Bot, arrived: saved.Arrived || saved.Bot, player: game.Nobody,
			awayAt: r.now - time.Duration(saved.AwaySeconds)*time.Second, activeAt: r.now, expectedBy: r.now + handshakeHold,
		}
		s.name = r.uniqueName(s, saved.Name)
		if saved.Connected {
			s.migration = &migration{held: saved.Held, until: r.tick + followTime}
		}
		if saved.ID == k.Leader && !s.bot {
			r.leader = s
		}
		r.seats = append(r.seats, s)
	}
	return nil
}

// resumeRound goes on with the saved match, if it agrees with the seats.
func (r *Room) resumeRound(k *wire.Checkpoint, g game.Game, setup game.Setup) error {
	r.round = newRound(g, setup, r.tick)
	r.round.number = k.Round
	match, places := r.round.match, r.round.places
	if err := match.Load(k.Match); err != nil {
		return err
	}
	r.round.leavers, r.round.leaversOf = k.Leavers, match.Progress().Round
	for i := range k.Leavers {
		k.Leavers[i].Name = clean(k.Leavers[i].Name, wire.MaxName)
	}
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

// replayRound starts a new match for a game that cannot read the saved one.
func (r *Room) replayRound(k *wire.Checkpoint, g game.Game, setup game.Setup) {
	setup.Start = r.tick
	r.round = newRound(g, setup, r.tick)
	r.round.number = (k.Round + 1) % wire.Rounds
	// Where the game has become smaller, people have first call on its places.
	for _, bots := range []bool{false, true} {
		for i, saved := range k.Seats {
			if s := r.seats[i]; s.bot == bots && s.arrived && saved.Player != game.Nobody && r.freePlace() != game.Nobody {
				r.givePlace(s, game.Standing{Team: saved.Team, Score: saved.Score, Kills: saved.Kills, Deaths: saved.Deaths})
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
	r.round.match.Move(s.player, game.Input{Controls: s.migration.held.Released(), Tick: r.tick, Seen: game.Moment(r.tick)})
}

// endMigrations gives up on those who have not reconnected in time. Their seats are held.
func (r *Room) endMigrations() {
	for _, s := range r.seats {
		if s.migration != nil && r.tick >= s.migration.until {
			s.migration, r.board.rosterChanged = nil, true
			r.announce(wire.Dropped, s, "")
		}
	}
}
