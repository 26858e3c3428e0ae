package skirmish

import (
	"math"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/nav"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/netsim"
)

// behindStack is on the quay, with containers between it and the rest of the harbour.
var behindStack = geom.V(22, 0, -16.5)

func TestHiddenEnemyIsAbsentFromTheDecodedSnapshots(t *testing.T) {
	o, viewer, enemy := pair(t, roundTrip(200))
	// With these off, a frame is the last snapshot as it was decoded.
	viewer.Client.SetTechniques(client.Techniques{LagCompensation: true})
	o.match.put(viewer.Frame.You, geom.V(20, 0, -16.5))
	o.match.put(enemy.Frame.You, geom.V(0, 0, 22))
	o.Run(time.Second)

	enemy.Play = netsim.Roam(1, 0, Crouch|Reload|Swap|Sights)
	enemy.OnFrame = func(*game.Frame) {
		if enemy.Body().Values[2] < 18 {
			o.match.put(enemy.Frame.You, geom.V(0, 0, 22))
		}
	}
	viewer.OnFrame = func(frame *game.Frame) {
		require.Empty(t, frame.Cues)
		for _, pose := range frame.Poses[1:] {
			require.Contains(t, []game.Kind{statusTable.Kind, contestTable.Kind, hudTable.Kind, viewTable.Kind}, pose.Kind)
		}
	}
	o.Run(10 * time.Second)

	viewer.OnFrame, enemy.OnFrame, enemy.Play = nil, nil, nil
	o.match.put(enemy.Frame.You, onLane(0))
	o.Run(time.Second)
	assert.NotNil(t, viewer.Sees(enemy), "in the open, the same enemy is there")
}

func TestThinWallHidesSomeoneJustBehindIt(t *testing.T) {
	s := newStage(t, freeForAll, geom.V(19.25, 0, 21.5), geom.V(20.5, 0, 21.5))
	s.run(game.Second)
	assert.Nil(t, s.shown(0, 1))
	assert.Nil(t, s.shown(1, 0))
}

func TestSmokeWithholdsAnEnemyOnlyWhileTheyAreWhollyBehindIt(t *testing.T) {
	sent := func(viewer, enemy geom.Vec, left game.Tick) bool {
		s := newStage(t, freeForAll, viewer, enemy)
		s.Clouds[0] = cloud{At: onLane(0).Raised(1), Left: uint16(left)}
		return s.shown(0, 1) != nil
	}
	const thick = cloudTime / 2
	assert.False(t, sent(onLane(-10), onLane(10), thick))
	assert.False(t, sent(onLane(-10), onLane(0), thick), "inside it")
	assert.False(t, sent(onLane(0), onLane(10), thick), "from inside it")
	assert.True(t, sent(onLane(-15), onLane(-6), thick), "in front of it")
	assert.True(t, sent(onLane(-1), onLane(1), thick), "close by inside it")
	assert.True(t, sent(onLane(-10), onLane(10), cloudTime-5), "before it has grown")
	assert.True(t, sent(onLane(-10), onLane(10), 10), "as it clears")
	for _, half := range cloudBoxes {
		assert.Less(t, half.Len(), 0.95)
	}
}

func TestFootstepsAndShotsGiveAwayOnlyThoseWhoAreNear(t *testing.T) {
	heard := func(apart float64, c game.Controls) bool {
		s := newStage(t, freeForAll, geom.V(19, 0, 22.5), geom.V(19+apart, 0, 19))
		s.arm(1, weaponOf(smg, suppressor))
		c.Yaw = geom.HalfTurn
		s.controls[1] = c
		s.run(12)
		return s.shown(0, 1) != nil
	}
	walk := game.Controls{Forward: game.FullTilt}
	sprint, creep := walk, walk
	sprint.Buttons, creep.Buttons = Sprint, Crouch
	assert.True(t, heard(4.5, walk))
	assert.False(t, heard(4.5, creep))
	assert.False(t, heard(5, game.Controls{}))
	assert.False(t, heard(9, walk))
	assert.True(t, heard(9, sprint))
	assert.True(t, heard(9, game.Controls{Buttons: Fire}))
	assert.False(t, heard(14, game.Controls{Buttons: Fire}))
}

func TestDistantGunfireIsOnlyACoarseBlipUnlessSuppressed(t *testing.T) {
	s := newStage(t, freeForAll, behindStack, geom.V(4.75, 0, 18.75))
	s.arm(1, weaponOf(rifle, suppressor))
	s.tap(1, Fire)
	assert.Nil(t, s.shown(0, slotGunfire+1))

	s.arm(1, weaponOf(rifle, 0))
	s.run(10)
	s.tap(1, Fire)
	assert.Nil(t, s.shown(0, 1))
	s.put(1, geom.V(0, 0, 22))
	blip := s.shown(0, slotGunfire+1)
	assert.Equal(t, []float64{4, 18}, []float64{blip["x"], blip["z"]}, "it does not follow the shooter")
	s.run(gunfireTime)
	assert.Nil(t, s.shown(0, slotGunfire+1))
}

func TestHiddenSentriesAndGrenadesAreNotSentEither(t *testing.T) {
	s := newStage(t, freeForAll, behindStack, geom.V(3.5, 0, 18.5))
	s.Players[1].Rewards = 1 << sentryGun
	s.tap(1, Sentry|Frag)
	s.run(20)
	for _, slot := range [...]int{slotSentries + 1, slotGrenades + grenadesEach} {
		assert.NotNil(t, s.shown(game.Nobody, slot))
		assert.Nil(t, s.shown(0, slot))
	}
	assert.NotNil(t, s.shown(1, slotSentries+1))
}

func TestTeamMatesAreAlwaysSentAndReadoutsNeverAre(t *testing.T) {
	s := newStage(t, teamDeathmatch, behindStack, geom.V(0, 0, 22), geom.V(1, 0, 22))
	assert.Nil(t, s.shown(0, 1))
	assert.NotNil(t, s.shown(0, 2))
	assert.NotNil(t, s.shown(0, slotStatus))
	for _, viewer := range [...]game.Player{0, game.Nobody} {
		assert.Nil(t, s.shown(viewer, slotStatus+2))
	}
}

func TestRespawnAndAbsenceEndWhatWasInView(t *testing.T) {
	s := newStage(t, freeForAll, onLane(0), onLane(10))
	require.NotNil(t, s.shown(0, 1))
	s.put(1, geom.V(0, 0, 22))
	assert.Nil(t, s.shown(0, 1), "the new life is not given away")

	s.put(1, onLane(10))
	require.NotNil(t, s.shown(0, 1))
	s.SetPresent(0, false)
	assert.Nil(t, s.shown(0, 1), "dropping out is no way to look round")
}

// tour runs a player from post to post, sprinting, sliding and jumping round every corner.
func tour(o online, p *netsim.Player, seed uint64) func() game.Controls {
	var (
		random = geom.Random{State: seed}
		route  nav.Route
		goal   geom.Vec
		trick  game.Buttons
	)
	return func() game.Controls {
		way := o.match.ways.Follow(&route, p.Body().Point(), goal, move.Players)
		if way == (geom.Vec{}) || random.OneIn(400) {
			goal, route = o.match.arena.posts[random.Below(len(o.match.arena.posts))], nav.Route{}
		}
		if random.OneIn(20) {
			trick = [...]game.Buttons{0, 0, 0, Jump, Crouch, Sights}[random.Below(6)]
		}
		return game.Controls{Yaw: way.Yaw(), Forward: game.FullTilt, Buttons: Sprint | trick, Choice: uint16(presets[smg])}
	}
}

// glances counts, over a viewer's frames, how enemies were drawn.
type glances struct {
	// appeared is the times that one came into sight, and popped those that it was not
	// drawn in that very frame.
	appeared, popped int
	// hidden is the frames of one that was out of sight, and sent those that had it even so.
	hidden, sent int
	inSight      [maxPlayers]bool
}

func (g *glances) count(m *Match, viewer *netsim.Player) {
	frame, eye := viewer.Frame, eyeOf(viewer)
	for p := range game.Player(maxPlayers) {
		pose, there := m.Rewound(p, game.Input{Tick: m.Tick, Seen: frame.Seen})
		if !there || p == frame.You {
			continue
		}
		// The top of the head, the knees and both shoulders.
		aside, top := pose.Feet.Sub(eye).Flat().Unit().Turned(1).Scale(0.37), eyeHeight(pose.Crouch)+0.17
		inSight := slices.ContainsFunc([]geom.Vec{{Y: top}, {Y: 0.3}, aside.Raised(top - 0.5), aside.Scale(-1).Raised(top - 0.5)},
			func(part geom.Vec) bool {
				return m.clear(eye, pose.Feet.Add(part)) && !veiled(frame, eye, pose.Feet.Add(part))
			})
		drawn := frame.Find(playerTable.Kind, int(p)) != nil
		switch {
		case !inSight:
			g.hidden, g.sent = g.hidden+1, g.sent+int(game.OneIf(drawn))
		case !drawn:
			g.popped++
		case !g.inSight[p]:
			g.appeared++
		}
		g.inSight[p] = inSight
	}
}

// veiled reports whether a line of sight ends in the smoke that a frame draws, which is solid to 0.97 of its radius.
func veiled(frame *game.Frame, eye, to geom.Vec) bool {
	line := to.Sub(eye)
	return line.Len() > smokeDepth && slices.ContainsFunc(frame.Poses, func(pose game.Pose) bool {
		if pose.Kind != cloudTable.Kind {
			return false
		}
		c := cloudTable.Read(&pose)
		within := geom.Ray{From: eye, Along: line.Unit()}.Ball(c.At, 0.97*c.Radius, line.Len())
		return within.Leave > within.Enter
	})
}

func TestNobodyPopsInAtACornerOrFromSmokeAt200Milliseconds(t *testing.T) {
	t.Parallel()
	for seed := range sweep(2, 20) {
		o := newOnline(t, setupOf(int(seed%2), freeForAll, seed), 8)
		viewer := o.enter(netsim.Conditions{Delay: 100 * time.Millisecond, Jitter: 10 * time.Millisecond, Loss: 0.02})
		viewer.Play = tour(o, viewer, seed)
		o.onMove = func(game.Player, game.Input) { o.match.Players[viewer.Frame.You].Shield = 2 }
		var g glances
		viewer.OnFrame = func(*game.Frame) {
			g.count(o.match, viewer)
			// Bots throw too little smoke, so there is always some at their feet.
			if c := &o.match.Clouds[o.match.Tick/(3*game.Second)%maxClouds]; c.Left == 0 {
				*c = cloud{At: o.match.Players[o.match.Tick%8].Avatar.Body.Feet.Raised(1), Left: uint16(cloudTime)}
			}
		}
		o.Run(90 * time.Second)
		o.Until(90*time.Second, "over 100 have come into sight", func() bool { return g.appeared > 100 })

		t.Logf("%s: %d came into sight, %d frames missing; sent for %d%% of the time out of sight", info.Maps[seed%2], g.appeared, g.popped, 100*g.sent/g.hidden)
		assert.Zero(t, g.popped)
		assert.Less(t, g.sent, g.hidden*3/5)
	}
}

// BenchmarkTick is a tick of twelve bots, with and without the filter for all twelve at
// 200 ms round trip.
func BenchmarkTick(b *testing.B) {
	for arena, mapName := range info.Maps {
		for _, viewers := range [...]game.Player{0, maxPlayers} {
			b.Run(mapName+"/viewers="+strconv.Itoa(int(viewers)), func(b *testing.B) {
				s := botMatch(b, setupOf(arena, freeForAll, 1), maxPlayers, 4)
				s.playTo(math.MaxInt32)
				for b.Loop() {
					s.run(1)
					s.events, s.TimeLeft = s.events[:0], uint32(defaultLength)
					for p := range viewers {
						s.visibility.viewers[p].lag = 18
						for slot := range maxPlayers {
							s.Priority(p, slot)
						}
					}
				}
			})
		}
	}
}
