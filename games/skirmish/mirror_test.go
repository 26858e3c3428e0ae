package skirmish

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/testkit/allocs"
)

// gather keeps a player's cues of one kind.
func gather(p *netsim.Player, kind game.Kind) *[]named {
	var all []named
	last := p.OnFrame
	p.OnFrame = func(frame *game.Frame) {
		all = append(all, cues(frame, kind)...)
		if last != nil {
			last(frame)
		}
	}
	return &all
}

// facingPair is two clients on the lane, 200 ms from the host and 10 m from each other.
func facingPair(t *testing.T) (o online, west, east *netsim.Player) {
	t.Helper()
	o, west, east = pair(t, roundTrip(200))
	o.match.put(west.Frame.You, onLane(0))
	o.match.put(east.Frame.You, onLane(10))
	west.Play, east.Play = holding(game.Controls{Yaw: eastwards}), holding(game.Controls{Yaw: westwards})
	o.Run(time.Second)
	return o, west, east
}

const twoFrames = 34 * time.Millisecond

func TestOwnShotShowsAtOnceAndOthersSeeEachOnce(t *testing.T) {
	o, shooter, target := facingPair(t)
	fired, seen, hits := gather(shooter, shotTable.Kind), gather(target, shotTable.Kind), gather(shooter, hitTable.Kind)
	heard := gather(target, gunfireTable.Kind)
	shooter.Play = func() game.Controls { return aiming(shooter, onLane(10).Raised(1), Sights) }
	o.Run(time.Second)
	shooter.Play = func() game.Controls { return aiming(shooter, onLane(10).Raised(1), Sights|Fire) }
	o.Run(twoFrames)
	require.Len(t, *fired, 1)
	assert.Equal(t, struckBody, struck((*fired)[0]["struck"]))
	assert.InDelta(t, 29, own(shooter, hudTable.Kind)["ammo"], 0)
	assert.Positive(t, own(shooter, viewTable.Kind)["recoilPitch"])
	assert.Empty(t, *hits, "the hit marker waits for the host")

	o.Run(200 * time.Millisecond)
	shooter.Play = holding(game.Controls{Yaw: eastwards})
	o.Run(time.Second)
	assert.Equal(t, []int{3, 3, 3, 0}, []int{len(*fired), len(*seen), len(*hits), len(*heard)})
}

func TestUnseenShotsAreHeardFromAboutWhereTheyWereFired(t *testing.T) {
	o, shooter, listener := facingPair(t)
	o.match.put(shooter.Frame.You, geom.V(-12, 0, 22))
	o.Run(time.Second)
	heard, seen := gather(listener, gunfireTable.Kind), gather(listener, shotTable.Kind)
	shooter.Play = holding(game.Controls{Buttons: Fire})
	o.Run(450 * time.Millisecond)
	shooter.Play = nil
	o.Run(time.Second)
	assert.Empty(t, *seen)
	require.Len(t, *heard, 5)
	assert.Equal(t, named{"x": -12, "y": 2, "z": 22, "gun": rifle}, (*heard)[4])
}

func TestOwnGrenadeLeavesAtOnceAndBurstsWhereItWasDrawn(t *testing.T) {
	o, thrower, other := facingPair(t)
	bursts, bounces, heard := gather(thrower, burstTable.Kind), gather(thrower, bounceTable.Kind), gather(other, bounceTable.Kind)
	var last geom.Vec
	flying := func() (count int) {
		for _, pose := range thrower.Frame.Poses {
			if pose.Kind == grenadeTable.Kind {
				count, last = count+1, pose.Point()
			}
		}
		return count
	}
	thrower.Play = holding(game.Controls{Yaw: eastwards, Buttons: Frag})
	o.Run(game.Tick(releaseTime).Duration() + twoFrames)
	o.Until(3*time.Second, "the burst", func() bool {
		require.Equal(t, 1-len(*bursts), flying())
		return len(*bursts) > 0
	})
	at := (*bursts)[0]
	assert.Less(t, last.Distance(geom.V(at["x"], at["y"], at["z"])), 0.15)
	assert.NotEmpty(t, *bounces)
	assert.Len(t, *heard, len(*bounces))
	assert.Equal(t, uint64(1), thrower.Stats().Mispredictions, "only being put on the lane")
}

func TestHudFollowsTheHandsAndTheOwnBodyWearsWhatTheHostGives(t *testing.T) {
	o, p, _ := facingPair(t)
	o.match.Players[p.Frame.You].Armour = maxArmour
	p.Play = holding(game.Controls{Buttons: Swap | Crouch})
	o.Run(game.Tick(swapTime / 2).Duration())
	hud := own(p, hudTable.Kind)
	assert.Equal(t, []float64{pistol, rifle, float64(handsSwapping)}, []float64{hud["gun"], hud["otherGun"], hud["hands"]})
	assert.InDelta(t, 0.5, hud["progress"], 0.11)
	o.Run(time.Second)
	assert.InDelta(t, crouchedEye, own(p, viewTable.Kind)["eyeHeight"], 1e-9)
	assert.InDelta(t, 1, own(p, playerTable.Kind)["armoured"], 0)
}

func TestWarmMatchAllocatesNothing(t *testing.T) {
	s := botMatch(t, setupOf(bazaar, teamDeathmatch, 1), maxPlayers, game.MaxSkill)
	m, self, entities := Game{}.NewMirror(setupOf(bazaar, teamDeathmatch, 1)), make([]int32, len(info.Self.Fields)), make([]game.Entity, slots)
	frame := game.Frame{Poses: make([]game.Pose, 0, 2*slots), Cues: make([]game.Pose, 0, slots)}
	second := func() {
		for range game.Second {
			s.run(1)
			s.events = s.events[:0]
			s.Entities(entities)
			s.Self(0, self)
			m.Adopt(self)
			m.Move(game.Input{Controls: s.controls[0], Tick: s.Tick})
			frame = game.Frame{Now: game.Moment(s.Tick), Poses: append(frame.Poses[:0], game.Pose{}), Cues: frame.Cues[:0]}
			frame.Poses[0] = m.Body()
			for slot := range entities {
				if e := &entities[slot]; e.Kind != game.Empty && s.Priority(0, slot) != game.Hidden {
					frame.Poses = append(frame.Poses, game.Pose{Kind: e.Kind, Slot: slot, Values: kinds[e.Kind].Unpack(&e.Values)})
				}
			}
			m.Draw(&frame)
		}
	}
	for range 10 {
		second()
	}
	assert.Empty(t, allocs.Of(20, second))
}
