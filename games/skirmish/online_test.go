package skirmish

import (
	"encoding/json"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
)

// watched is skirmish, with a look at its match and at each input before that runs it.
type watched struct {
	Game
	match  *Match
	onMove func(game.Player, game.Input)
}

type watchedMatch struct {
	*Match
	by *watched
}

func (w *watched) NewMatch(setup game.Setup) game.Match {
	w.match = newMatch(setup)
	return watchedMatch{w.match, w}
}

func (m watchedMatch) Move(p game.Player, in game.Input) {
	if m.by.onMove != nil {
		m.by.onMove(p, in)
	}
	m.Match.Move(p, in)
}

// online is a real room of skirmish, whose players have real clients.
type online struct {
	*netsim.World
	*watched
}

func roundTrip(ms time.Duration) netsim.Conditions {
	return netsim.Conditions{Delay: ms * time.Millisecond / 2}
}

// rough has a round trip of 150 ms.
var rough = netsim.Conditions{Delay: 75 * time.Millisecond, Jitter: 10 * time.Millisecond, Loss: 0.05}

func newOnline(t *testing.T, setup game.Setup, size int) online {
	t.Helper()
	g := &watched{}
	return online{netsim.New(t, room.Config{
		Games: game.Catalog{g}, Map: info.Maps[setup.Map], Seed: setup.Seed, Bots: &size,
		Options: map[string]int{"mode": int(setup.Options[optionMode]), "kills": 100, "minutes": 30},
	}), g}
}

// enter joins a player, and plays until their clocks have found the link.
func (o online) enter(link netsim.Conditions) *netsim.Player {
	p := o.Join("Player", link)
	o.Until(5*time.Second, "the player has a body", func() bool { return p.Body() != nil })
	o.Run(2 * time.Second)
	return p
}

// pair is two players alone in the harbour.
func pair(t *testing.T, link netsim.Conditions) (o online, first, second *netsim.Player) {
	t.Helper()
	o = newOnline(t, setupOf(harbour, freeForAll, 1), 0)
	return o, o.enter(link), o.enter(link)
}

// own is the player's pose of a kind of which they have one.
func own(p *netsim.Player, kind game.Kind) named {
	i := slices.IndexFunc(p.Frame.Poses, func(pose game.Pose) bool { return pose.Kind == kind })
	return name(kind, p.Frame.Poses[i].Values)
}

func eyeOf(p *netsim.Player) geom.Vec {
	return p.Body().Point().Raised(own(p, viewTable.Kind)["eyeHeight"])
}

// aiming is the controls that put the crosshair of the last frame on a point.
func aiming(p *netsim.Player, point geom.Vec, buttons game.Buttons) game.Controls {
	line, view := point.Sub(eyeOf(p)), own(p, viewTable.Kind)
	return game.Controls{
		Buttons: buttons,
		Yaw:     line.Yaw() - geom.FromRadians(view["recoilYaw"]), Pitch: line.Pitch() - geom.FromRadians(view["recoilPitch"]),
	}
}

func holding(c game.Controls) func() game.Controls { return func() game.Controls { return c } }

// published is the sheet of guns, as the page gets it.
func published(t *testing.T) (guns []struct {
	Name   string
	Builds []struct {
		Code  loadout
		Kills []*struct{ Shots, Ms int }
	}
},
) {
	t.Helper()
	sheets := Game{}.Sheets()
	text, err := json.Marshal(sheets[slices.IndexFunc(sheets, func(s game.Sheet) bool { return s.Name == "Guns" })].Rows)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &guns))
	return guns
}

// timeKill has a client draw a weapon, raise its sights, and fire at the chest of someone
// at a distance as fast as it can. It is the host's time from the first shot to the death.
func timeKill(o online, shooter, victim *netsim.Player, w weapon, distance float64) (shots int, took time.Duration) {
	const chestDepth = 0.17
	from, to := onLane(-18), onLane(-18+distance+chestDepth).Snapped(positionStep)
	o.match.put(shooter.Frame.You, from)
	o.match.put(victim.Frame.You, to)
	state, target := &o.match.Players[shooter.Frame.You], &o.match.Players[victim.Frame.You]
	buttons := Sights
	shooter.Play = func() game.Controls {
		c := aiming(shooter, to.Raised(0.98), buttons)
		c.Choice = uint16(loadoutWith(w))
		if buttons.Has(Fire) && !w.gun().automatic && o.Now/(40*time.Millisecond)%2 == 0 {
			c.Buttons &^= Fire
		}
		return c
	}
	o.Until(time.Second, "the loadout is taken", func() bool { return state.Avatar.Loadout == loadoutWith(w) })
	if w.holster() == sidearm {
		buttons |= Swap
	}
	o.Until(2*time.Second, "the sights are up", func() bool { return state.Avatar.weapon() == w && state.Avatar.Aim == w.gun().aim })
	before := state.Avatar.Shots
	buttons |= Fire
	o.Until(time.Second, "a shot", func() bool { return state.Avatar.Shots != before })
	first := state.Moved
	o.Until(5*time.Second, "a death", func() bool { return target.Avatar.Down })
	shots, took = int(state.Avatar.Shots-before), (state.Moved - first).Duration()
	shooter.Play = nil
	o.Run(200 * time.Millisecond)
	return shots, took
}

func TestEditorsTimeToKillIsThatOfARealMatch(t *testing.T) {
	o, shooter, victim := pair(t, roundTrip(100))
	o.match.playTo(math.MaxInt32)
	victim.Play = holding(game.Controls{Yaw: westwards})
	measured := 0
	for index, sheet := range published(t) {
		for n, build := range sheet.Builds {
			w := builds(index)[n]
			require.Equal(t, w.code(), build.Code)
			for i, kill := range build.Kills {
				if kill == nil {
					require.Equal(t, "shotgun", sheet.Name)
					continue
				}
				shots, took := timeKill(o, shooter, victim, w, killRanges[i])
				assert.Equal(t, []int{kill.Shots, kill.Ms}, []int{shots, int(took.Round(time.Millisecond).Milliseconds())},
					"%s with %04b at %v m", sheet.Name, w.fitted(), killRanges[i])
				measured++
			}
		}
	}
	t.Log(measured, "times measured")
	assert.Greater(t, measured, 100)
}

// pellet is where one left from and where it ended.
type pellet [6]float64

func TestPredictedPelletsAreTheHostsOverTenThousandShots(t *testing.T) {
	t.Parallel()
	o := newOnline(t, setupOf(bazaar, freeForAll, 1), 0)
	p := o.enter(rough)
	var predicted, judged []pellet
	shots := 0
	p.OnFrame = func(frame *game.Frame) {
		for i := range frame.Cues {
			if cue := &frame.Cues[i]; cue.Kind == shotTable.Kind {
				predicted = append(predicted, pellet(cue.Values[:6]))
			}
		}
	}
	o.onMove = func(who game.Player, in game.Input) {
		m, a := o.match, o.match.Players[who].Avatar
		if did := a.step(m.arena, in); did.fired {
			shots++
			g, seen := did.salvo.weapon.gun(), m.scene(m.side(who), in)
			for n := range g.pellets {
				trace := m.trace(&seen, did.salvo.pellet(n, g.pellets), g.reach)
				from, end := trace.Ray.From, trace.End()
				judged = append(judged, pellet{from.X, from.Y, from.Z, end.X, end.Y, end.Z})
			}
		}
	}
	for round := uint64(0); shots < 10_000; round++ {
		// A new life with the next preset. The host's say takes a moment to arrive.
		o.match.Spawn(p.Frame.You)
		choice := uint16(presets[round%uint64(len(presets))])
		p.Play = holding(game.Controls{Choice: choice})
		o.Run(time.Second)
		roam, automatic := netsim.Roam(round, 0, Sights|Jump|Sprint|Crouch), loadout(choice).weapon(primary).gun().automatic
		p.Play = func() game.Controls {
			c := roam()
			c.Choice = choice
			if automatic || o.Now/(50*time.Millisecond)%2 == 0 {
				c.Buttons |= Fire
			}
			return c
		}
		o.Run(10 * time.Second)
		if automatic {
			o.Run(time.Minute)
		}
		p.Play = nil
		o.Run(time.Second)
	}
	require.Len(t, predicted, len(judged))
	require.Greater(t, len(judged), shots, "some were a shotgun's")
	for i := range judged {
		if predicted[i] != judged[i] {
			require.Equal(t, judged[i], predicted[i], "pellet %d", i)
		}
	}
}

// headshots is the share of a sniper's shots at the drawn head of someone who sprints, slides
// and jumps across the view at 150 ms round trip that the host takes for headshots.
func headshots(t *testing.T, rewind bool) float64 {
	t.Helper()
	o, shooter, runner := pair(t, roundTrip(150))
	shooter.Client.SetTechniques(client.Techniques{Prediction: true, Interpolation: true, LagCompensation: rewind})
	heads, trigger := 0, game.Buttons(0)
	shooter.OnFrame = func(frame *game.Frame) {
		for _, hit := range cues(frame, hitTable.Kind) {
			heads += int(game.OneIf(struck(hit["struck"]) == struckHead))
		}
	}
	shooter.Play = func() (c game.Controls) {
		if body := shooter.Sees(runner); body != nil {
			low := parts[0].crouched
			if playerTable.Read(body).Stance == stanceSlide {
				low = parts[0].sliding
			}
			head := parts[0].upright.Lerp(low, playerTable.Read(body).Crouch).Centre().Yawed(playerTable.Read(body).Yaw)
			c = aiming(shooter, body.Point().Add(head), Sights|trigger)
		}
		c.Choice = uint16(presets[sniper])
		return c
	}
	const trials = 30
	for trial := range trials {
		o.match.put(shooter.Frame.You, geom.V(0, 0, -8))
		o.match.put(runner.Frame.You, onLane(-9))
		runner.Play = nil
		o.Run(time.Second)
		c := game.Controls{Yaw: eastwards, Forward: game.FullTilt, Buttons: Sprint}
		runner.Play = func() game.Controls { return c }
		o.Until(3*time.Second, "the runner nears the gap", func() bool { return runner.Body().Values[0] > -3.5 })
		c.Buttons |= [...]game.Buttons{0, Crouch, Jump}[trial%3]
		o.Until(3*time.Second, "the runner is in the gap", func() bool {
			body := shooter.Sees(runner)
			return body != nil && body.Values[0] > -3+float64(trial)/10
		})
		trigger = Fire
		o.Run(50 * time.Millisecond)
		trigger = 0
		o.Run(400 * time.Millisecond)
	}
	return float64(heads) / trials
}

func TestShotAtARunnersDrawnHeadIsAHeadshotAt150Milliseconds(t *testing.T) {
	assert.InDelta(t, 1, headshots(t, true), 0)
	assert.Zero(t, headshots(t, false), "with no rewind, the same shots miss")
}

func TestClientGetsNoUnearnedRewardAndNoImpossibleLoadout(t *testing.T) {
	o, p, _ := pair(t, roundTrip(100))
	state, granted := &o.match.Players[p.Frame.You], 0
	p.OnFrame = func(frame *game.Frame) { granted += len(cues(frame, usedTable.Kind)) }
	pistolCode := weaponOf(pistol, 0).code()
	for why, asked := range map[string]loadout{
		"two primaries":                 weaponOf(lmg, 0).code() + loadout(weaponOf(sniper, 0))<<weaponBits,
		"a sidearm as the primary":      loadout(weaponOf(revolver, 0)) + pistolCode,
		"a gun that does not exist":     gunCount + pistolCode,
		"three attachments":             weaponOf(smg, optic|grip|suppressor).code() + pistolCode,
		"two attachments on a sidearm":  weaponOf(smg, 0).code() + weaponOf(pistol, optic|suppressor).code(),
		"a sight on a scope":            weaponOf(sniper, optic).code() + pistolCode,
		"a grenade that does not exist": presets[smg] + 2*withFlash,
	} {
		o.match.put(p.Frame.You, onLane(0))
		for _, button := range [...]game.Buttons{Reward, Radar, Armour, Mortar, Sentry} {
			p.Play = holding(game.Controls{Choice: uint16(asked), Buttons: button})
			o.Run(200 * time.Millisecond)
		}
		assert.Equal(t, presets[0], state.Avatar.Loadout, why)
	}
	assert.Zero(t, granted)
	assert.Zero(t, int(state.Radar)+int(state.Armour)+int(state.Strike.Left)+int(state.Sentry.Left))

	state.Rewards = 1 << bodyArmour
	p.Play = holding(game.Controls{Choice: uint16(presets[smg]), Buttons: Armour | Radar})
	o.Run(time.Second)
	assert.Equal(t, 1, granted, "the same requests work for what is earned and possible")
	assert.Equal(t, presets[smg], state.Avatar.Loadout)
}

func TestNothingThatAPlayerDoesAloneIsMispredicted(t *testing.T) {
	t.Parallel()
	for seed := range sweep(2, 20) {
		for _, link := range [...]netsim.Conditions{roundTrip(100), rough} {
			o := newOnline(t, setupOf(int(seed%2), freeForAll, seed), 0)
			p := o.enter(link)
			// A player's own frag is contact of a kind.
			roam, walked, last := netsim.Roam(seed, 0, ^Frag), 0.0, p.Body().Point()
			p.Play = func() game.Controls {
				c := roam()
				c.Choice = uint16(presets[o.Now/time.Second%5])
				walked, last = walked+last.Distance(p.Body().Point()), p.Body().Point()
				return c
			}
			o.Run(3 * time.Minute)
			assert.Zero(t, p.Stats().Mispredictions, "seed %d", seed)
			assert.Greater(t, walked, 300.0)
		}
	}
}

func TestLoserOfADuelGivesWayToWhoeverWaits(t *testing.T) {
	o := newOnline(t, setupOf(bazaar, duel, 1), 6)
	winner, loser := o.enter(rough), o.enter(rough)
	next := o.Join("Next", rough)
	o.Run(game.WatchDelay.Duration() + 2*time.Second)
	require.Nil(t, next.Body())
	require.NotNil(t, next.Sees(winner), "whoever waits can watch")

	o.match.Players[winner.Frame.You].Kills = o.match.Goal - 1
	o.match.land(int(loser.Frame.You), &blow{by: winner.Frame.You, damage: maxHealth})
	o.Run(game.ResultTime.Duration() + time.Second)
	assert.Nil(t, loser.Body())
	require.NotNil(t, winner.Body())
	require.NotNil(t, next.Body())
	contest := own(next, contestTable.Kind)
	assert.Equal(t, []float64{0, 0}, []float64{contest["over"], contest["first"]})
}

func TestFullMatchCostsEachPlayerUnder9400BytesASecond(t *testing.T) {
	const seconds = 20
	o := newOnline(t, setupOf(harbour, teamDeathmatch, 1), maxPlayers)
	p := o.enter(rough)
	p.Play = netsim.Roam(1, Fire, Sprint|Jump|Crouch)
	o.Run(5 * time.Second)
	before := p.Sent
	o.Run(seconds * time.Second)
	t.Log((p.Sent-before)/seconds, "bytes a second")
	assert.Less(t, (p.Sent-before)/seconds, 9400)
}
