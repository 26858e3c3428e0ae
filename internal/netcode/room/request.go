package room

import (
	"errors"
	"math"
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/bucket"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// roundRate bounds restarts and switches, each of which builds a whole map.
var roundRate = bucket.Rate{Burst: 3, Every: 2 * time.Second}

var (
	errNotLeader = errors.New("only the room's leader can do that")
	errTooSoon   = errors.New("the match has only just changed: wait a moment")
	errWatching  = errors.New("you are watching: wait for a place in the match")
)

func (r *Room) receiveRequest(p *Peer, data []byte) {
	request, err := wire.DecodeRequest(data)
	if err != nil {
		// Nothing on a reliable channel is damaged by accident.
		r.drops.Malformed++
		r.drop(p, wire.CloseInvalid)
		return
	}
	if request.Verb >= wire.Replays && request.Verb <= wire.Got {
		r.receiveFetch(p, request)
		return
	}
	if !p.requests.Take(requestRate, r.now) {
		r.fault(p, &r.drops.Flood)
		return
	}
	if request.Verb != wire.ReportFPS {
		p.seat.activeAt = r.now
	}
	if err := r.grant(p.seat, request); err != nil {
		r.tell(&wire.Refused{Text: err.Error()}, p)
	}
}

// grant does what a person asks, or says why not.
func (r *Room) grant(s *seat, q wire.Request) error {
	switch q.Verb {
	case wire.Say:
		r.say(s, q.Text, q.Value)
	case wire.Rename:
		return r.rename(s, q.Text)
	case wire.Leave:
		r.dismiss(s, wire.CloseLeft, wire.Left)
	case wire.ReportFPS:
		s.fps = uint16(max(0, min(q.Value, math.MaxUint16)))
	case wire.JoinTeam:
		return r.joinTeam(s, int(q.Value))
	case wire.Enter:
		r.enterPlay(s)
	case wire.Vote:
		return r.vote(s, q.Value)
	case wire.Emote:
		return r.emote(s, q.Value)
	case wire.Ping:
		return r.ping(s, q.At)
	case wire.Claim:
		return r.claim(s, q.Text)
	case wire.Command:
		return r.command(s, q.Text, q.Value)
	default:
		if !r.leads(s) {
			return errNotLeader
		}
		if q.Verb > wire.Part {
			return r.grantClass(s, q)
		}
		r.board.settingsChanged = true
		return r.grantLeader(s, q)
	}
	return nil
}

func (r *Room) grantLeader(s *seat, q wire.Request) error {
	info, value := r.round.info, int(q.Value)
	switch q.Verb {
	case wire.Kick:
		return r.kick(s, SeatID(value))
	case wire.Unkick:
		return r.unkick(SeatID(value))
	case wire.Admit, wire.Decline:
		return r.answerKnock(SeatID(value), q.Verb == wire.Admit)
	case wire.Promote, wire.Demote:
		return r.setHelper(s, SeatID(value), q.Verb == wire.Promote)
	case wire.Lead:
		return r.handOver(SeatID(value))
	case wire.Lock:
		r.lock(value != 0)
	case wire.Assist:
		r.settings.AimAssist = value != 0
	case wire.Chat:
		r.settings.ChatOff = value == 0
	case wire.SetBots:
		return set(&r.settings.Bots, "bots", value, 0, info.MaxPlayers)
	case wire.SetSkill:
		return set(&r.settings.BotSkill, "skill", value, wire.AdaptiveSkill, game.MaxSkill)
	case wire.SetLimit:
		return set(&r.settings.Limit, "the limit", value, 1, r.limits.people(info.MaxPlayers))
	case wire.SetOption:
		return setOption(info, r.settings.Options, q.Text, value)
	case wire.Part:
		s.peer.parts.add(q)
	case wire.Shuffle:
		return r.shuffleTeams()
	default:
		return r.grantCourse(q)
	}
	return nil
}

// grantCourse grants the leader's requests about what is played, and when.
func (r *Room) grantCourse(q wire.Request) error {
	if r.class != nil && !slices.Contains([]wire.Verb{wire.Restart, wire.Begin, wire.End, wire.Hold}, q.Verb) {
		return errInClass
	}
	if (q.Verb == wire.Restart || q.Verb == wire.Switch || q.Verb == wire.Begin) && !r.rounds.Take(roundRate, r.now) {
		return errTooSoon
	}
	switch q.Verb {
	case wire.Restart:
		r.restart()
	case wire.Switch:
		return r.switchTo(q.Text, q.Map, q.Value != 0)
	case wire.Begin:
		return r.start()
	case wire.End:
		return r.end(q.Value != 0)
	case wire.Hold:
		return r.holdResult()
	case wire.Plan:
		return r.plan(int(q.Value))
	case wire.PutEntry, wire.DropEntry, wire.RaiseEntry:
		return r.editQueue(q)
	}
	return nil
}

func set(setting *int, what string, value, lo, hi int) error {
	err := checkRange(what, value, lo, hi)
	if err == nil {
		*setting = value
	}
	return err
}

func (r *Room) command(s *seat, name string, value int32) error {
	commands := r.round.info.Commands
	n, err := find("command", commands, name, func(c game.Command) string { return c.Name })
	if err != nil {
		return err
	}
	switch c := commands[n]; {
	case c.LeaderOnly && !r.leads(s):
		return errNotLeader
	case !c.LeaderOnly && s.player == game.Nobody:
		return errWatching
	default:
		if err := checkRange(name, int(value), int(c.Min), int(c.Max)); err != nil {
			return err
		}
	}
	r.round.match.Command(s.player, n, value)
	return nil
}
