package network_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/paintball"
	"github.com/volley-game/volley/games/skirmish"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// opened is a game whose newest match a test can reach.
type opened struct {
	game.Game
	match game.Match
}

func (o *opened) NewMatch(setup game.Setup) game.Match {
	o.match = o.Game.NewMatch(setup)
	return o.match
}

const eyeToChest = 0.45

func bodies(f *game.Frame) []game.Pose {
	return slices.DeleteFunc(slices.Clone(f.Poses), func(p game.Pose) bool { return p.Kind != game.Body })
}

// joinFighter adds a person who moves and shoots as a bot would, but aims at what their own client draws.
func joinFighter(w *netsim.World, g *opened, link netsim.Conditions) *netsim.Player {
	p := w.Join("Fighter", link)
	p.Client.WantReplays(true)
	p.Play = func() game.Controls {
		if p.Frame == nil || p.Frame.You == game.Nobody || p.Client.Playback().View != client.Live {
			return game.Controls{}
		}
		controls := g.match.Think(p.Frame.You, game.MaxSkill)
		for _, other := range bodies(p.Frame)[1:] {
			way := other.Point().Sub(p.Body().Point()).Raised(-eyeToChest)
			if (way.Yaw() - controls.Yaw).Size() < 0.2 {
				controls.Yaw, controls.Pitch = way.Yaw(), geom.FromRadians(math.Atan2(way.Y, way.Flat().Len()))
				break
			}
		}
		return controls
	}
	return p
}

func melee(t *testing.T, g game.Game, cfg room.Config, people int) (*netsim.World, *opened, []*netsim.Player) {
	t.Helper()
	open := &opened{Game: g}
	cfg.Games = game.Catalog{open}
	w := netsim.New(t, cfg)
	fighters := make([]*netsim.Player, people)
	for i := range fighters {
		fighters[i] = joinFighter(w, open, rough)
	}
	settle(w)
	return w, open, fighters
}

func lastKillCam(p *netsim.Player) *wire.KillCam {
	cams := netsim.Received[*wire.KillCam](p)
	return cams[len(cams)-1]
}

// struck reports whether a frame shows a player fire a round that lands at once, and whether that hits a body.
func struck(info *game.Info, f *game.Frame, shooter, victim game.Player) (fired, hit bool) {
	const body = 2 // and above, of each game's Struck constants
	for _, cue := range f.Cues {
		layout := &info.Kinds[cue.Kind]
		is := func(field string, p game.Player) bool { return cue.Values[layout.Index(field)] == float64(p) }
		switch inFlags := info.Name == "flags"; {
		case layout.Name != "Shot" && layout.Name != "Impact" || !is("player", shooter):
		case !inFlags:
			fired, hit = true, hit || is("which", victim) && cue.Values[layout.Index("struck")] >= body
		case cue.Values[layout.Index("weapon")] != float64(arms.Rifle):
		case layout.Name == "Shot":
			fired = true
		default:
			hit = hit || is("victim", victim) && cue.Values[layout.Index("struck")] == body
		}
	}
	return fired, hit
}

var shooters = []struct {
	game    game.Game
	options map[string]int
}{
	{paintball.Game{}, map[string]int{"hunters": 0, "wanderers": 0, "targets": 0}},
	{skirmish.Game{}, nil},
	{flags.Game{}, nil},
}

func TestKillCamHasTheCrosshairOnItsVictimAndIsOverByTheRespawn(t *testing.T) {
	for _, shooter := range shooters {
		t.Run(shooter.game.Info().Name, func(t *testing.T) {
			t.Parallel()
			w, g, fighters := melee(t, shooter.game, room.Config{Seed: 3, Bots: new(0), Options: shooter.options}, 8)
			var cams, shots int
			var leadUps, misses []float64
			for _, p := range fighters {
				victim := p.Frame.You
				p.OnFrame = func(f *game.Frame) {
					shown := p.Client.Playback()
					if shown.View != client.KillCam {
						return
					}
					cam := lastKillCam(p)
					require.True(t, g.match.Down(victim), "the player has respawned")
					require.Equal(t, cam.Player, shown.Focus)
					require.Positive(t, shown.RespawnIn)
					if shown.Cut {
						live := p.Peek()
						require.Equal(t, int(victim), live[0].Slot, "a peek is of the live match, with the player's own body first")
						cams, leadUps = cams+1, append(leadUps, game.Tick(game.Moment(cam.To)-shown.At).Seconds())
					}
					if shown.At != game.Moment(cam.To) {
						return
					}
					require.Equal(t, cam.Player, f.You)
					// Grenades, blades and balls of plasma kill with no round in that tick.
					if fired, hit := struck(g.Info(), f, cam.Player, victim); fired {
						shots++
						assert.True(t, hit, "the round of tick %d misses", cam.To)
						way := f.Find(game.Body, int(victim)).Point().Sub(f.Poses[0].Point()).Flat()
						misses = append(misses, way.Len()*(way.Yaw()-shown.Controls.Yaw).Size())
					}
				}
			}
			w.Run(time.Duration(seeds()) * 2 * time.Minute)

			t.Logf("%d kill cams with %.2f s of lead-up; in %d the crosshair was %.3f m from the victim's middle, and %.3f at p90",
				cams, percentile(leadUps, 50), shots, percentile(misses, 50), percentile(misses, 90))
			assert.Greater(t, shots, 5)
			assert.Greater(t, percentile(leadUps, 50), 1.0)
			assert.Less(t, percentile(misses, 90), 0.25, "half a body")
		})
	}
}

func TestKillCamShowsNoEnemyButTheKillerThatItsVictimIsNotSentAnyway(t *testing.T) {
	t.Parallel()
	w, g, fighters := melee(t, skirmish.Game{}, room.Config{Seed: 4, Bots: new(12)}, 1)
	p, info := fighters[0], g.Info()
	victim := p.Frame.You
	// known is the slots that the victim was being sent at each tick.
	known := map[game.Tick][]int{}
	w.Around = func(tick func()) {
		tick()
		for slot := range info.MaxPlayers {
			if g.match.StateOf(game.Player(slot)).Present && g.match.Priority(victim, slot) != game.Hidden {
				known[g.match.Now()] = append(known[g.match.Now()], slot)
			}
		}
	}
	w.Run(2 * time.Minute)

	cams, withheld := netsim.Received[*wire.KillCam](p), 0
	require.Greater(t, len(cams), 3)
	for _, cam := range cams {
		allowed := slices.Concat(known[cam.Died], []int{int(victim), int(cam.Player)})
		withheld += 12 - len(slices.Compact(slices.Sorted(slices.Values(allowed))))
		for n, tape := range cam.Tapes {
			var head wire.Playhead
			head.Load(info, wire.SegmentStart(cam.From)+game.Tick(n)*wire.SegmentTicks, tape, game.Nobody)
			for slot := range info.MaxPlayers {
				for head.State(slot, cam.Died) != nil {
					require.Contains(t, allowed, slot)
				}
				require.Nil(t, head.State(slot, game.LastTick), "nothing is of a time after the death")
			}
		}
	}
	assert.Positive(t, withheld)
}

func TestKillCamIsSkippedAtOnceAndIsNotSentUnasked(t *testing.T) {
	t.Parallel()
	w, g, fighters := melee(t, skirmish.Game{}, room.Config{Seed: 4, Bots: new(12)}, 2)
	p, other := fighters[0], fighters[1]
	you, unasked := p.Frame.You, other.Frame.You
	other.Client.WantReplays(false)
	w.Run(time.Second)
	before := len(netsim.Received[*wire.KillCam](other))
	w.Until(2*time.Minute, "a kill cam", func() bool { return p.Client.Playback().View == client.KillCam })

	p.Client.StopReplay()
	w.Until(20*ms, "the live view", func() bool { return p.Client.Playback().View == client.Live })
	assert.True(t, p.Client.Playback().Cut)
	assert.Equal(t, you, p.Frame.You)

	deaths := g.match.StateOf(unasked).Deaths
	w.Until(3*time.Minute, "two more deaths", func() bool { return g.match.StateOf(unasked).Deaths > deaths+1 })
	assert.Len(t, netsim.Received[*wire.KillCam](other), before)
}

func TestKeptKillCamOutlastsTheNextDeath(t *testing.T) {
	t.Parallel()
	w, _, fighters := melee(t, skirmish.Game{}, room.Config{Seed: 4, Bots: new(12)}, 1)
	p := fighters[0]
	w.Until(2*time.Minute, "a kill cam", func() bool { return p.Client.Playback().View == client.KillCam })
	assert.False(t, p.Client.Play(client.KeptDeath))
	p.Client.KeepKillCam()
	kept, end := lastKillCam(p), p.Client.Playback().To
	w.Until(3*time.Minute, "another death", func() bool { return lastKillCam(p).To > kept.To })

	require.True(t, p.Client.Play(client.KeptDeath))
	w.Until(time.Second, "the replay", func() bool { return p.Client.Playback().View == client.Replay })
	assert.Equal(t, end, p.Client.Playback().To)
	assert.Equal(t, kept.Player, p.Frame.You)
}

func TestKillCamEndsWhenAChangeOfTeamBringsThePlayerBack(t *testing.T) {
	t.Parallel()
	w, g, fighters := melee(t, flags.Game{}, room.Config{Seed: 3, Bots: new(12)}, 1)
	p := fighters[0]
	you := p.Frame.You
	w.Until(5*time.Minute, "a kill cam", func() bool { return p.Client.Playback().View == client.KillCam })
	w.Run(200 * ms)
	g.match.SetTeam(you, 3-g.match.StateOf(you).Team)
	w.Until(200*ms, "the live view", func() bool { return p.Client.Playback().View == client.Live })
}

// Each match leaves a few pieces unacknowledged, which must not add up to the window.
func TestKillCamsKeepComingOverManyMatches(t *testing.T) {
	t.Parallel()
	w, g, fighters := melee(t, skirmish.Game{}, room.Config{Seed: 4, Bots: new(12)}, 1)
	p := fighters[0]
	p.Play = nil
	for range 8 {
		cams := len(netsim.Received[*wire.KillCam](p))
		w.Until(2*time.Minute, "a kill cam", func() bool { return len(netsim.Received[*wire.KillCam](p)) > cams })
		w.Run(time.Second)
		before := g.match
		p.Client.Request(wire.Request{Verb: wire.Restart})
		w.Until(time.Second, "another match", func() bool { return g.match != before })
	}
}
