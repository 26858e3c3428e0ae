package client

import (
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/wire"
)

const (
	// fallTime is how long a kill cam runs on after the shot. It is over respawnMargin before the respawn,
	// and is not begun if it would show less than shortestCam of the lead-up.
	fallTime      = game.Second / 2
	respawnMargin = game.Second / 15
	shortestCam   = game.Second / 3
	// longestStep is the most that a replay moves on in one frame, so that a hidden tab misses nothing.
	longestStep = 500 * time.Millisecond
	maxSpeed    = 4
)

// View is what the frames show.
type View uint8

// Views.
const (
	Live View = iota
	// KillCam starts and ends by itself, while the player is down. A Replay is asked for.
	KillCam
	Replay
)

// Views names each, in order.
func Views() []string { return []string{"live", "killcam", "replay"} }

// Clip is what a replay is of.
type Clip uint8

// Clips.
const (
	WholeMatch Clip = iota
	BestPlay
	LastDeath
	// KeptDeath is the one that was last when KeepKillCam was called.
	KeptDeath
)

// Clips names each, in order.
func Clips() []string { return []string{"match", "best", "death", "kept"} }

// Playback describes the last frame that was drawn.
type Playback struct {
	View View
	// Cut says that the frame does not follow from the one before.
	Cut bool
	// Late says that a watcher is shown the match game.WatchDelay late.
	Late bool
	// Focus is whom a camera should follow if the frame has no own player, or Nobody.
	Focus game.Player
	// Waiting says that a replay lacks footage. Until that comes, the view stays live or stands still.
	Waiting bool

	// The rest holds unless the view is Live. At lies between From and To, and stays at To when it gets there.
	From, To game.Tick
	At       game.Moment
	// Speed is the one asked for. Elapsed is the seconds of the match since the last frame.
	Speed, Elapsed float64
	// RespawnIn is the seconds that the player still has to wait, in a kill cam.
	RespawnIn float64
	// Controls are those of the frame's own player.
	Controls game.Controls
}

// viewing is a replay or a kill cam that has been started.
type viewing struct {
	Playback
	clip  Clip
	tapes tapes
	// first and last are the ticks that the footage covers, and ownLast is the last of the own player's.
	first, last, ownLast game.Tick
	// eyes is Focus, or Nobody for a view from outside.
	eyes game.Player
	// moments are those that a frame must show exactly.
	moments []game.Highlight
	// respawn ends a kill cam.
	respawn game.Tick
	// life is the generation of the player's body while they are down, or -1 until a snapshot has shown that.
	life int

	// projector is nil until the first footage has come. It shows the moment shown, and is stale after a seek.
	projector *projector
	shown     game.Moment
	stale     bool
	drawnAt   time.Duration
}

// Playback goes with the last Draw.
func (c *Client) Playback() *Playback { return &c.playback }

// Play starts a clip in place of the live view, and reports whether there is one. Inputs go on as before.
func (c *Client) Play(clip Clip) bool {
	if c.round == nil {
		return false
	}
	f := &c.round.footage
	cam := f.killCam
	if clip == KeptDeath {
		clip, cam = LastDeath, f.kept
	}
	v := &viewing{Playback: Playback{View: Replay, Speed: 1}, clip: clip, stale: true}
	switch replay := f.replay; {
	case clip == LastDeath && cam != nil:
		v.tapes, v.first, v.last, v.ownLast = tapesOf(cam), cam.From, cam.Died, cam.To
		v.From, v.To, v.Focus, v.eyes = min(cam.From+game.MaxRewind, cam.To), cam.To+fallTime, cam.Player, cam.Player
		v.moments = []game.Highlight{{By: cam.Player, At: cam.To}}
	case clip == LastDeath, replay == nil, clip == BestPlay && replay.Best.To == 0:
		return false
	default:
		v.tapes, v.first, v.last, v.ownLast, v.moments = f.tapes, replay.From, replay.To, replay.To, replay.Moments
		v.From, v.To, v.Focus, v.eyes = replay.From, replay.To, game.Nobody, game.Nobody
		if best := &replay.Best; clip == BestPlay {
			v.From, v.To = min(max(best.From, v.first), v.last), min(max(best.To, v.first), v.last)
			v.follow(best.Player, replay.OwnViews)
		}
	}
	v.At, c.round.viewing = game.Moment(v.From), v
	c.fetch()
	return true
}

func tapesOf(cam *wire.KillCam) tapes {
	all := tapes{}
	for n, tape := range cam.Tapes {
		start := wire.SegmentStart(cam.From) + game.Tick(n)*wire.SegmentTicks
		all[tapeKey{start, game.Nobody}], all[tapeKey{start, cam.Player}] = tape, tape
	}
	return all
}

// startKillCam shows as much of the lead-up as fits before the respawn.
func (c *Client) startKillCam(cam *wire.KillCam) {
	from := cam.To - (cam.Respawn - respawnMargin - c.outbox.newest - fallTime)
	if c.round.viewing != nil || from > cam.To-shortestCam || !c.Play(LastDeath) {
		return
	}
	v := c.round.viewing
	v.View, v.From, v.respawn, v.life = KillCam, max(v.From, from), cam.Respawn, -1
	v.At = game.Moment(v.From)
}

// KeepKillCam sets the last kill cam aside, so that the next death does not replace it.
func (c *Client) KeepKillCam() {
	if c.round != nil {
		c.round.footage.kept = c.round.footage.killCam
	}
}

// respawning reports whether a kill cam's time is up, or the player is back sooner, as after a change of team.
func (c *Client) respawning(v *viewing) bool {
	r := c.round
	own := r.own.state(r.own.newest)
	if own == nil || r.own.player == game.Nobody || c.outbox.newest >= v.respawn-respawnMargin {
		return true
	}
	if v.life < 0 && r.tick >= r.footage.killCam.Died {
		v.life = int(own.body.Generation)
	}
	return v.life >= 0 && v.life != int(own.body.Generation)
}

// StopReplay goes back to the live view.
func (c *Client) StopReplay() {
	if c.round != nil {
		c.round.viewing = nil
	}
}

// Seek moves a replay to a moment.
func (c *Client) Seek(to game.Moment) {
	if v := c.replay(); v != nil {
		v.At, v.stale = game.Moment(geom.Clamp(float64(to), float64(v.From), float64(v.To))), true
		c.fetch()
	}
}

// SetSpeed plays a replay slower or faster, and at 0 pauses it.
func (c *Client) SetSpeed(speed float64) {
	if v := c.replay(); v != nil {
		v.Speed = geom.Clamp(speed, 0, maxSpeed)
	}
}

// Follow has a replay of the match follow a player, or Nobody: through their own eyes, if that is
// asked for and was recorded.
func (c *Client) Follow(player game.Player, ownView bool) {
	if v := c.replay(); v != nil && v.clip != LastDeath && player.Among(c.round.info.MaxPlayers) {
		v.follow(player, ownView && c.round.footage.replay.OwnViews)
		c.fetch()
	}
}

func (c *Client) replay() *viewing {
	if c.round == nil || c.round.viewing == nil || c.round.viewing.View != Replay {
		return nil
	}
	return c.round.viewing
}

func (v *viewing) follow(player game.Player, ownView bool) {
	eyes := game.Nobody
	if ownView {
		eyes = player
	}
	v.Focus, v.eyes, v.stale = player, eyes, v.stale || eyes != v.eyes
}

// keyFrame is where a projector starts in order to show a moment.
func (v *viewing) keyFrame(at game.Moment) game.Tick {
	return wire.SegmentStart(max(v.first, game.Tick(at)-preRoll))
}

// holds reports whether the footage for a moment has come.
func (v *viewing) holds(at game.Moment) bool {
	for start := v.keyFrame(at); start <= min(ceilTick(at), v.last); start += wire.SegmentTicks {
		_, world := v.tapes[tapeKey{start, game.Nobody}]
		if _, own := v.tapes[tapeKey{start, v.eyes}]; !world || !own {
			return false
		}
	}
	return true
}

// next is the moment that follows so many ticks on. A shot is drawn as soon as its tick begins, so the
// replay goes straight to the end of one that matters: there the aim and the target are as they were judged.
func (v *viewing) next(ticks float64) game.Moment {
	next := min(v.At+game.Moment(ticks), game.Moment(v.To))
	for i := range v.moments {
		if h := &v.moments[i]; h.By == v.eyes && h.By != game.Nobody && v.At <= game.Moment(h.At-1) && next > game.Moment(h.At-1) {
			return game.Moment(h.At)
		}
	}
	return next
}

// drawReplay fills the frame from footage, and reports whether it has.
func (c *Client) drawReplay(now time.Duration) bool {
	r, v := c.round, c.round.viewing
	if v != nil && v.View == KillCam && (v.At >= game.Moment(v.To) || c.respawning(v)) {
		r.viewing, v = nil, nil
	}
	if v == nil {
		return false
	}
	next := v.At
	if !v.stale {
		next = v.next(min(now-v.drawnAt, longestStep).Seconds() * v.Speed * float64(game.Second))
	}
	v.drawnAt, v.Waiting, v.Cut, v.Elapsed = now, !v.holds(next), false, 0
	switch {
	case v.Waiting && v.projector == nil:
		return false
	case v.Waiting:
	case v.stale:
		v.projector = newProjector(newScene(r.game, r.setup), v.tapes, v.eyes, v.keyFrame(next), min(next, game.Moment(v.ownLast)))
		v.stale, v.Cut = false, true
		fallthrough
	default:
		v.Elapsed = float64(next-v.At) * game.TickSeconds
		v.At, v.shown = next, next
		v.projector.advance(next, game.Moment(v.ownLast))
	}
	v.Controls = v.projector.draw(&c.frame, v.shown, game.Moment(v.last), now)
	v.RespawnIn = float64(max(0, v.respawn-c.outbox.newest)) * game.TickSeconds
	c.playback = v.Playback
	r.skipSights()
	return true
}
