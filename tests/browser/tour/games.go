package tour

import (
	"math"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/tests/browser/rig"
)

// Walks is the way through each game's screens, by the game's name, and through an evening's. A new screen is one more call of show.
func Walks() map[string]func(*Tour) {
	return map[string]func(*Tour){"paintball": paintball, "skirmish": skirmish, "flags": flags, "sums": sums, "glide": glide, "evening": evening}
}

const (
	welcome  = ".welcome"
	tip      = ".tip"
	lastLine = ".chat-log p:last-child"
	fallen   = `.hud-is-down[data-hud="waiting"]:not([data-view])`
	killCam  = ".kill-cam-wait"
	playing  = `[data-hud="playing"]`
)

func paintball(t *Tour) {
	t.enter(rig.Room{Game: "paintball", Bots: 8, Options: map[string]int{"hunters": 4, "minutes": 30}})
	figures := []string{".room-chip", ".pb-level", rig.ID("clock"), ".pb-points", ".pb-health", ".pb-ammo"}
	t.show(Screen{Name: "first-spawn", When: playing + " " + welcome, Shows: append(figures, welcome), Buttons: []string{"fire", "jump", "sights"}})
	t.chatScoresAndMenu()
	t.endWelcome()
	// The pilot follows no tip, so one is up in every screen of play from here on.
	t.Browser.Await(tip)
	t.say()
	t.hardenBots()
	t.show(
		Screen{Name: "play", When: playing, Shows: append(figures, lastLine)},
		Screen{Name: "next-level", When: playing + " .hud-banner:not(.hud-absent)", Shows: append(figures, ".hud-banner")},
		Screen{Name: "down", When: fallen, Shows: []string{".hud-fallen"}, Buttons: []string{}},
	)
}

func skirmish(t *Tour) {
	t.enter(rig.Room{Game: "skirmish", Bots: 12, Options: map[string]int{"minutes": 1}})
	figures := []string{".sk-score", ".sk-minimap", ".sk-health", ".sk-ammo", rig.ID("gun")}
	t.show(Screen{
		Name: "first-spawn", When: playing + " " + welcome, Shows: append(figures, welcome),
		Buttons: []string{"crouch", "fire", "frag", "jump", "knife", "loadouts", "sights", "swap", "tactical"},
	})
	t.endWelcome()
	t.say()
	t.hardenBots()
	const kill = ".sk-line:not(.hud-absent)"
	t.show(
		Screen{Name: "play", When: playing + " " + kill, Shows: append(figures, kill, lastLine)},
		Screen{Name: "kill-cam", When: killCam, Shows: []string{rig.ID("killcam"), killCam}, Buttons: []string{"loadouts"}},
		Screen{Name: "down", When: fallen, Shows: []string{".sk-death"}, Buttons: []string{"loadouts"}},
		result(),
	)
	t.menuPages("players", "loadouts")
}

func flags(t *Tour) {
	b := t.Browser
	t.enter(rig.Room{Game: "flags", Map: "crater", Options: map[string]int{"minutes": 1}})
	const unarmed = `.fl-bare .hud-caption`
	t.show(Screen{
		Name: "first-spawn", When: welcome, Shows: []string{welcome, ".fl-score", ".fl-vitals", unarmed},
		Buttons: []string{"crouch", "dash", "jump", "tackle"},
	})
	b.AwaitText(unarmed, "Weapons are at your armoury")

	side := math.Copysign(1, b.You().Feet().Z)
	t.withMouse(func() { b.RunToRover(side) })
	t.endWelcome()
	t.say()
	prompt := rig.ID("rover-prompt")
	b.AwaitText(prompt, "Drive")
	t.show(Screen{Name: "by-a-rover", When: playing, Shows: []string{prompt, lastLine}, Buttons: []string{"crouch", "dash", "jump", "tackle", "use"}})
	t.tapUntilItSays(prompt, "Get out")
	t.show(Screen{Name: "driving", When: ".fl-driving", Shows: []string{prompt, ".fl-speed"}, Buttons: []string{"fire", "jump", "use"}})
	t.tapUntilItSays(prompt, "Drive")

	// The rivals come for the flag, and put down whoever stands beside it within half a minute.
	t.withMouse(func() {
		rig.Until(t.Owner, "the player stands by the flag", func() bool {
			b.RunRoute(rig.Leg{X: 3, Z: 84 * side})
			b.AwaitTicks(30)
			return b.You().Feet().Distance(geom.V(2, 0, 84*side)) < 4
		})
		b.FillWithBots(16)
	})
	t.show(
		Screen{Name: "down", When: fallen, Shows: []string{".hud-fallen .hud-detail"}, Buttons: []string{}},
		result(),
	)
	t.menuPages("runner")

	t.enter(rig.Room{Game: "flags", Map: "course"})
	t.endWelcome()
	t.withoutTips()
	t.show(Screen{Name: "course", When: playing, Shows: []string{".fl-lap", ".fl-lesson"}, Buttons: []string{"crouch", "dash", "jump", "reload", "tackle"}})
}

func sums(t *Tour) {
	b := t.Browser
	t.enter(rig.Room{Game: "sums", Options: map[string]int{"minutes": 30, "smallest": 10, "largest": 99}})
	t.withMouse(func() { b.FillWithBots(30) })
	figures := []string{rig.ID("clock"), rig.ID("score")}
	t.show(Screen{Name: "first-spawn", When: ".su-choosing", Shows: append(figures, ".su-choosing")})
	b.Tap(`[data-action="digit1"]`)
	t.say()
	t.show(Screen{Name: "play", When: playing + ` [data-face="asking"]`, Shows: append(figures, rig.ID("problem"), rig.ID("joy"), lastLine)})
	t.menuPages("character", "match")
}

func glide(t *Tour) {
	t.enter(rig.Room{Game: "glide", Bots: 24, Options: map[string]int{"minutes": 30}})
	figures := []string{rig.ID("energy"), rig.ID("clock"), rig.ID("points"), ".glide-standings"}
	t.show(Screen{Name: "first-spawn", When: ".hud:has(.welcome) .flying", Shows: append(figures, welcome), Buttons: []string{"boost"}})
	t.endWelcome()
	t.say()
	t.show(Screen{Name: "play", When: playing, Shows: []string{lastLine}})
}
