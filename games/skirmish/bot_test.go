package skirmish

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/wire"
)

func botMatch(tb testing.TB, setup game.Setup, players, skill int) *stage {
	tb.Helper()
	s := stageOf(tb, setup, players)
	for p := range game.Player(players) {
		s.skills[p] = skill
	}
	return s
}

// marshal watches a bot match for what must never happen in one.
type marshal struct {
	*stage
	anchor [maxPlayers]geom.Vec
	since  [maxPlayers]game.Tick
	// spawns counts them all, and exposed those in the sight of an enemy.
	spawns, exposed int
}

func newMarshal(s *stage) *marshal {
	w := &marshal{stage: s}
	s.onSpawn = w.judgeSpawn
	return w
}

func (w *marshal) watch() {
	for p := range w.skills {
		a := w.avatar(p)
		if a.Body.Feet.Distance(w.anchor[p]) > 1 || w.Players[p].Bot.Memory.Engaged {
			w.anchor[p], w.since[p] = a.Body.Feet, w.Tick
		}
		if w.Tick-w.since[p] > 10*game.Second {
			require.FailNow(w.t, "a bot is stuck", "at %v, with %+v", a.Body.Feet, w.Players[p].Bot.Memory)
		}
	}
}

// judgeSpawn looks at the very moment of a spawn. By the end of the tick, an enemy may have
// moved, fallen or respawned.
func (w *marshal) judgeSpawn(p game.Player) {
	w.spawns++
	a := w.avatar(p)
	for _, enemy := range w.enemies(w.side(p)) {
		if eye := enemy.Avatar.eye(); w.clear(eye, a.eye()) || w.clear(eye, a.chest()) {
			w.exposed++
			return
		}
	}
}

func TestEnemiesWhoRespawnInOneTickAreOutOfEachOthersSight(t *testing.T) {
	w := newMarshal(newStage(t, freeForAll, onLane(0), onLane(10)))
	// The first to return takes the spot on the lane, in plain view of where the other lies.
	w.arena.spawns = []geom.Vec{onLane(-20)}
	w.avatar(0).fall()
	w.avatar(1).fall()
	w.onSpawn = func(p game.Player) {
		w.judgeSpawn(p)
		w.arena.spawns = []geom.Vec{onLane(20), geom.V(0, 0, 22)}
	}
	w.until(downTime+1, w.Players[0].standing)
	assert.Equal(t, 2, w.spawns)
	assert.Zero(t, w.exposed)

	w.put(1, onLane(10))
	w.judgeSpawn(0)
	assert.Equal(t, 1, w.exposed, "one who stands there does see the spot")
}

func TestBotMatchesFinishOnBothMapsInEachModeWithNobodyStuckOrSpawnedInSight(t *testing.T) {
	t.Parallel()
	for arena, mapName := range info.Maps {
		for m, modeName := range info.Options[optionMode].Choices {
			for seed := range sweep(1, 10) {
				w := newMarshal(botMatch(t, setupOf(arena, mode(m), seed), min(6+2*int(seed%4), modes[m].format.Places), 4))
				took := w.until(defaultLength-1, func() bool {
					w.watch()
					return w.Over()
				})
				t.Logf("%s, %s, %d bots: %v, %d spawns", mapName, modeName, len(w.skills), took.Duration().Round(time.Second), w.spawns)
				assert.Greater(t, took, 60*game.Second)
				assert.Positive(t, w.spawns)
				assert.Zero(t, w.exposed)
			}
		}
	}
}

func TestBotsOfEverySkillFinishAMatchInARealRoom(t *testing.T) {
	for skill := range int32(sweep(1, game.MaxSkill+1)) {
		o := newOnline(t, setupOf(int(skill%2), teamDeathmatch, 1), maxPlayers)
		o.match.playTo(20)
		p := o.enter(roundTrip(50))
		p.Client.Request(wire.Request{Verb: wire.SetSkill, Value: skill})
		p.Play = netsim.Roam(1, 0, Fire)
		o.Until(4*time.Minute, "the end screen", func() bool { return contestTable.Read(p.Frame.Find(contestTable.Kind, slotContest)).Over })
		o.Run(game.ResultTime.Duration() + time.Second)
		assert.False(t, contestTable.Read(p.Frame.Find(contestTable.Kind, slotContest)).Over, "the rematch has begun")
	}
}

func duelsWon(t *testing.T, skill, against int, duels uint64) (won uint64) {
	t.Helper()
	for seed := range duels {
		s, p := botMatch(t, setupOf(int(seed%2), duel, seed), 2, against), game.Player(seed/2%2)
		s.skills[p] = skill
		s.until(defaultLength+1, func() bool { return s.Over() })
		if s.lead().Player == p {
			won++
		}
	}
	t.Logf("skill %d won %d of %d duels against skill %d", skill, won, duels, against)
	return won
}

func TestSkillSevenBeatsSkillOneInNineDuelsOfTen(t *testing.T) {
	t.Parallel()
	duels := sweep(10, 100)
	assert.GreaterOrEqual(t, duelsWon(t, 7, 1, duels), duels*9/10)
}

// hunted has a bot with a weapon at one end of the lane, and someone who cannot die further along.
func hunted(t *testing.T, seed uint64, skill int, w weapon, distance float64) *stage {
	t.Helper()
	s := stageOf(t, setupOf(harbour, freeForAll, seed), 2)
	s.put(0, onLane(10-distance))
	s.put(1, onLane(10))
	s.arm(0, w)
	s.skills[0], s.controls[1].Yaw = skill, westwards
	return s
}

// endure runs with player 1 kept whole.
func (s *stage) endure(ticks game.Tick, each func()) {
	for range ticks {
		s.Players[1].Health, s.Players[1].Armour = maxHealth, math.MaxUint8
		s.run(1)
		each()
	}
}

func TestBotKeepsToItsGunsBestRange(t *testing.T) {
	for _, index := range [...]int{shotgun, smg, rifle, sniper} {
		s, g := hunted(t, 1, 4, weaponOf(index, 0), 15), &guns[index]
		s.Players[0].Avatar.Thrown = [grenadesEach]bool{true, true}
		s.endure(6*game.Second, func() {})
		distance := s.avatar(0).Body.Feet.Distance(s.avatar(1).Body.Feet)
		assert.InDelta(t, g.best*(tooClose+tooFar)/2, distance, g.best*(tooFar-tooClose)/2+1, g.name)
	}
}

func TestBotWaitsForFullAimWithASniper(t *testing.T) {
	for skill := range game.MaxSkill + 1 {
		s := hunted(t, 1, skill, weaponOf(sniper, 0), 28)
		a, before := s.avatar(0), *s.avatar(0)
		s.endure(8*game.Second, func() {
			if a.Shots != before.Shots && a.Drawn == primary {
				require.Equal(t, guns[sniper].aim, before.Aim)
			}
			before = *a
		})
		assert.NotZero(t, a.Shots)
	}
}

func TestBotThrowsAFragAtWhereItLastSawSomeone(t *testing.T) {
	s := hunted(t, 1, game.MaxSkill, weaponOf(rifle, 0), 18)
	s.endure(game.Second, func() {})
	s.avatar(1).Body.Feet = geom.V(0, 0, 22)
	s.until(6*game.Second, func() bool { return len(s.told(0, burstTable.Kind)) > 0 })
	at := s.told(0, burstTable.Kind)[0]
	assert.Equal(t, fragBurst, burst(at["burst"]))
	assert.Less(t, geom.V(at["x"], at["y"], at["z"]).Distance(onLane(10)), blastRadius*0.6)
}

func TestSmokeAndAFlashBlindABot(t *testing.T) {
	for name, blind := range map[string]func(*stage){
		"nothing": func(*stage) {},
		"smoke":   func(s *stage) { s.Clouds[0] = cloud{At: onLane(6).Raised(1), Left: uint16(cloudTime / 2)} },
		"flash":   func(s *stage) { s.burst(1, flashBurst, onLane(-5).Raised(1)) },
	} {
		s := hunted(t, 1, game.MaxSkill, weaponOf(rifle, 0), 20)
		blind(s)
		s.endure(game.Second, func() {})
		assert.Equal(t, name == "nothing", s.avatar(0).Shots > 0, name)
	}
}

func TestBotRunsFromAFragAndUsesItsRewards(t *testing.T) {
	s := stageOf(t, setupOf(harbour, freeForAll, 1), 2)
	s.put(0, onLane(0))
	s.put(1, geom.V(0, 0, 22))
	s.skills[0], s.Players[0].Rewards = game.MaxSkill, 1<<radarSweep|1<<sentryGun
	s.Players[1].Grenades[0] = grenade{Fuse: 100, At: onLane(1).Raised(grenadeRadius)}
	s.run(101)
	assert.Greater(t, s.health(0), maxHealth*3/4)
	s.until(10*game.Second, func() bool { return s.Players[0].Rewards == 0 })
}

func TestMoreSkillKillsSoonerAndNoneKillsAtOnce(t *testing.T) {
	t.Parallel()
	const trials = 20
	var means []float64
	for _, skill := range [...]int{0, 2, 4, 7} {
		var total game.Tick
		for seed := range uint64(trials) {
			s := hunted(t, seed, skill, weaponOf(rifle, 0), 15)
			took := s.until(90*game.Second, func() bool {
				s.controls[1].Right = int8(game.FullTilt * (1 - 2*((s.Tick+10)/20%2)))
				return s.avatar(1).Down
			})
			assert.Greater(t, took, game.Second*2/5)
			total += took
		}
		t.Logf("skill %d: %.1f s to put down someone who sidesteps 15 m away", skill, total.Seconds()/trials)
		means = append(means, total.Seconds()/trials)
	}
	assert.IsDecreasing(t, means)
}
