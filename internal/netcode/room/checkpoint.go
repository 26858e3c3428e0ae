package room

import (
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// MaxCheckpoint is the most bytes in a checkpoint.
const MaxCheckpoint = wire.MaxCheckpoint

// Urgent reports a change since the last checkpoint that no crash should undo: a kick or its
// undoing, a change of the lock or the helpers, or the start or end of a match.
func (r *Room) Urgent() bool { return r.urgent }

// Checkpoint appends all that another host needs to carry the room on: see [Restore].
// Connections, input queues and onlookers are left out.
func (r *Room) Checkpoint(dst []byte) []byte {
	round, set := r.round, &r.settings
	k := wire.Checkpoint{
		Tick: r.tick, Round: round.number, Random: r.random.State,
		Game: round.info.Name, Map: round.info.Maps[round.setup.Map], GameVersion: round.info.Version,
		Seed: round.setup.Seed, Start: round.setup.Start, Length: round.setup.Length,
		Locked: set.Locked, AimAssist: set.AimAssist, ChatOff: set.ChatOff,
		Bots: set.Bots, BotSkill: set.BotSkill, Limit: set.Limit,
		Evening: r.evening.SavedEvening,
		LastID:  r.lastID, Kicked: r.kicked, Leavers: round.leavers, Marked: r.marks.pupils, Erased: r.marks.erased,
		MatchNonce: round.nonce, Over: round.scored, Unattended: !round.attended, Summaries: r.saveSummaries(),
	}
	r.urgent = false
	if r.class != nil {
		k.Class, k.Questions = &r.class.SavedClass, round.setup.Questions
	}
	for i := range r.absentees {
		k.Absentees = append(k.Absentees, r.absentees[i].SavedMember)
	}
	for i, option := range round.info.Options {
		k.Options = append(k.Options, wire.SavedOption{Name: option.Name, Now: round.setup.Options[i], Next: set.Options[i]})
	}
	for _, s := range r.seats {
		if !s.spectator {
			k.Seats = append(k.Seats, r.saveSeat(s))
		}
	}
	if r.leader != nil {
		k.Leader = r.leader.id
	}
	r.scratch.saved = round.match.Save(r.scratch.saved[:0])
	k.Match = r.scratch.saved
	return k.Append(dst)
}

func (r *Room) saveSeat(s *seat) wire.SavedSeat {
	standing := r.standing(s)
	saved := wire.SavedSeat{
		ID: s.id, Name: s.name, Bot: s.bot, Player: s.player, Rating: s.form.Rating,
		Team: standing.Team, Score: standing.Score, Kills: standing.Kills, Deaths: standing.Deaths,
		Hash: s.hash, Browser: s.browser, Arrived: s.arrived, Member: s.member, Owner: s.owner, Helper: s.helper, Record: s.record,
		Watcher: s.watcher, Teacher: s.teacher, Pupil: s.pupil,
		// Every hold is a multiple of this step, and an idle room's checkpoint changes seldom.
		AwaySeconds: uint16(min(s.awayFor(r.now), seatHold).Truncate(reloadGrace) / time.Second),
	}
	switch {
	case s.peer != nil:
		saved.Connected, saved.Held = true, s.peer.inputs.held
	case s.migration != nil:
		saved.Connected, saved.Held = true, s.migration.held
	}
	return saved
}
