package skirmish

import (
	"math"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

type row = map[string]any

// killRanges is the distances at which the editor gives a time to kill, in metres.
var killRanges = [...]float64{5, 15, 35}

// Sheets implements game.Publisher. They hold every figure that the loadout editor shows.
func (Game) Sheets() []game.Sheet {
	causes := append(mapped(guns[:], func(_ int, g *gun) string { return g.name }), "knife", "frag", "mortar", "sentry")
	rewards := [rewardCount]string{"radar", "armour", "mortar", "sentry"}
	return []game.Sheet{
		{Name: "Constant", Rows: constants()},
		// A loadout, which goes in Controls.Choice, is the sum of the codes of a primary's
		// build, a sidearm's build and a tactical grenade. A code never changes its meaning,
		// so the page may store it.
		{Name: "Guns", Rows: mapped(guns[:], gunRow)},
		{Name: "Attachments", Rows: mapped(fittings[:], func(i int, a *attachment) row { return row{"name": a.name, "bit": 1 << i} })},
		{Name: "Tacticals", Rows: []row{{"name": "smoke", "code": withSmoke}, {"name": "flash", "code": withFlash}}},
		{Name: "Presets", Rows: mapped(presets[:], func(_ int, l *loadout) row {
			return row{"primary": l.weapon(primary).code(), "sidearm": l.weapon(sidearm).code(), "tactical": *l & withFlash}
		})},
		{Name: "KillRanges", Rows: killRanges},
		{Name: "Causes", Rows: causes},
		{Name: "Rewards", Rows: mapped(streaks[:], func(i int, kills *uint8) row { return row{"name": rewards[i], "streak": *kills} })},
		{Name: "HitBoxes", Rows: mapped(parts[:], func(_ int, p *part) row {
			return row{"struck": p.zone, "upright": game.BoxCell(p.upright), "crouched": game.BoxCell(p.crouched), "sliding": game.BoxCell(p.sliding)}
		})},
	}
}

func mapped[T, R any](items []T, to func(int, *T) R) []R {
	rows := make([]R, len(items))
	for i := range items {
		rows[i] = to(i, &items[i])
	}
	return rows
}

// builds is every possible weapon of a gun, the bare one first.
func builds(index int) []weapon {
	var all []weapon
	for fitted := range attachments(1 << attachmentCount) {
		if w := weaponOf(index, fitted); w.possible() {
			all = append(all, w)
		}
	}
	return all
}

func gunRow(index int, g *gun) row {
	slot := weaponOf(index, 0).holster()
	return row{
		"name": g.name, "sidearm": slot == sidearm, "automatic": g.automatic, "scope": g.scope, "pellets": g.pellets,
		"takes": g.takes, "mostFitted": mostFitted[slot],
		"builds": mapped(builds(index), func(_ int, w *weapon) row { return buildRow(*w) }),
	}
}

func buildRow(w weapon) row {
	g := w.gun()
	seconds := func(ticks game.Tick) float64 { return hundredths(ticks.Seconds()) }
	return row{
		"code": w.code(), "attachments": w.fitted(), "suppressed": g.suppressed,
		"damage": g.damage, "farDamage": g.farDamage, "nearRange": hundredths(g.near), "farRange": hundredths(g.far),
		"roundsPerMinute": int(60*game.Second) / int(g.interval), "magazine": g.magazine,
		"reloadSeconds": seconds(game.Tick(g.reload)), "aimSeconds": seconds(game.Tick(g.aim)), "zoom": hundredths(g.zoom),
		"bars": g.bars(),
		// One for each of KillRanges, and null where the gun is not sure to hit.
		"kills": mapped(killRanges[:], func(_ int, distance *float64) row {
			shots, ticks := g.timeToKill(*distance)
			if shots == 0 {
				return nil
			}
			return row{"shots": shots, "ms": ticks.Duration().Round(time.Millisecond).Milliseconds()}
		}),
	}
}

func hundredths(v float64) float64 { return math.Round(geom.Mul(v, 100)) / 100 }

// timeToKill is the shots that it takes at a distance if every pellet hits the body, and
// the time from the first to the last. Both are 0 where no aim puts every pellet there.
func (g *gun) timeToKill(distance float64) (shots int, ticks game.Tick) {
	if distance > g.reach || geom.Mul(g.sightedSpread, distance) > chestHalfWidth {
		return 0, 0
	}
	damage := int(math.Round(geom.Mul(float64(g.pellets), g.damageAt(distance, struckBody))))
	shots = (maxHealth + damage - 1) / damage
	return shots, game.Tick((shots - 1) * int(g.interval))
}

// bars rates the gun from 0 to 1 in each way, where more is better.
func (g *gun) bars() row {
	rate := func(v, worst, best float64) float64 { return hundredths(geom.Clamp((v-worst)/(best-worst), 0.05, 1)) }
	// Roots spread out the small numbers, which most of the guns have.
	return row{
		"damage":   rate(math.Sqrt(geom.Mul(g.damage, float64(g.pellets))), 2, 12.5),
		"rate":     rate(1/float64(g.interval), 0, 0.26),
		"range":    rate(g.near+g.far, 0, 115),
		"accuracy": rate(math.Sqrt(g.sightedSpread+geom.Mul(g.hipSpread, 0.03)), 0.24, 0.03),
		"control":  rate(math.Sqrt(g.climb+g.sway), 0.3, 0.07),
		"handling": rate(float64(g.aim)+float64(g.reload)/15, 55, 10),
		"mobility": rate(g.pace, 0.7, 1.07),
	}
}
