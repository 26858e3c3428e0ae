package tour

import (
	"math"

	"github.com/volley-game/volley/tests/browser/rig"
)

// Walks is the way through each game's screens, by the game's name. A new screen is one more call of show.
func Walks() map[string]func(*Tour) {
	return map[string]func(*Tour){"paintball": paintball, "skirmish": skirmish, "flags": flags, "sums": sums, "glide": glide}
}

const (
	welcome  = ".welcome"
	lastLine = ".chat-log p:last-child"
	fallen   = `.hud-is-down[data-hud="waiting"]`
	// settled is play, once the welcome has gone.
	settled = `[data-hud="playing"]:not(:has(.welcome))`
)

func paintball(t *Tour) {
	t.enter(rig.Room{Game: "paintball", Bots: 8, Options: map[string]int{"hunters": 6}})
	figures := []string{".room-chip", ".pb-level", ".pb-points", ".pb-health", ".pb-ammo"}
	t.show(Screen{Name: "first-spawn", When: welcome, Shows: append(figures, welcome), Buttons: []string{"fire", "jump", "sights"}})
	t.chatScoresAndMenu()
	t.say()
	t.show(
		Screen{Name: "play", When: settled, Shows: append(figures, lastLine, ".hud-banner")},
		Screen{Name: "down", When: fallen, Shows: []string{".hud-fallen"}, Buttons: []string{}},
	)
}

func skirmish(t *Tour) {
	t.enter(rig.Room{Game: "skirmish", Bots: 12, Options: map[string]int{"mode": 1, "kills": 15, "minutes": 1}})
	figures := []string{".sk-score", ".sk-minimap", ".sk-health", ".sk-ammo", rig.ID("gun")}
	t.show(Screen{
		Name: "first-spawn", When: `[data-hud="playing"] .welcome`, Shows: append(figures, welcome),
		Buttons: []string{"crouch", "fire", "frag", "jump", "knife", "loadouts", "sights", "swap", "tactical"},
	})
	t.say()
	const kill = ".sk-line:not(.hud-absent)"
	t.show(
		Screen{Name: "play", When: settled + " " + kill, Shows: append(figures, kill, lastLine)},
		Screen{Name: "down", When: fallen, Shows: []string{".sk-death"}, Buttons: []string{"loadouts"}},
		Screen{Name: "results", When: ".sk-rematch", Shows: []string{".sk-rematch", ".sk-standing.sk-you"}, Buttons: []string{}},
	)
	t.menuPages("players", "loadouts")
}

func flags(t *Tour) {
	b := t.Browser
	t.enter(rig.Room{Game: "flags", Map: "crater", Options: map[string]int{"captures": 1, "minutes": 1}})
	const unarmed = `.fl-bare .hud-caption`
	t.show(Screen{
		Name: "first-spawn", When: welcome, Shows: []string{welcome, ".fl-score", ".fl-vitals", unarmed},
		Buttons: []string{"crouch", "dash", "jump", "tackle"},
	})
	b.AwaitText(unarmed, "Weapons are at your armoury")

	t.withMouse(func() { b.RunToRover(math.Copysign(1, b.You().Feet().Z)) })
	t.say()
	prompt := rig.ID("rover-prompt")
	b.AwaitText(prompt, "Drive")
	t.show(Screen{Name: "by-a-rover", When: settled, Shows: []string{prompt, lastLine}, Buttons: []string{"crouch", "dash", "jump", "tackle", "use"}})
	b.Tap(prompt)
	t.show(Screen{Name: "driving", When: ".fl-driving", Shows: []string{prompt, ".fl-speed"}, Buttons: []string{"fire", "jump", "use"}})
	b.Tap(prompt)
	b.AwaitText(prompt, "Drive")

	t.withMouse(func() { b.FillWithBots(16) })
	t.show(
		Screen{Name: "down", When: fallen, Shows: []string{".hud-fallen .hud-detail"}, Buttons: []string{}},
		Screen{Name: "results", When: ".fl-you", Shows: []string{".fl-you", ".fl-result > .hud-detail"}, Buttons: []string{}},
	)
	t.menuPages("runner")

	t.enter(rig.Room{Game: "flags", Map: "course"})
	t.show(Screen{Name: "course", When: settled, Shows: []string{".fl-lap", ".fl-lesson"}, Buttons: []string{"crouch", "dash", "jump", "reload", "tackle"}})
}

func sums(t *Tour) {
	b := t.Browser
	t.enter(rig.Room{Game: "sums", Options: map[string]int{"minutes": 30, "smallest": 10, "largest": 99}})
	figures := []string{rig.ID("clock"), rig.ID("score"), ".su-answer"}
	t.show(Screen{Name: "first-spawn", When: ".hud:has(.welcome) .su-choosing", Shows: append(figures, welcome, ".su-choosing")})

	t.withMouse(func() { b.FillWithBots(30) })
	b.Tap(`[data-action="digit7"]`)
	b.Tap(`[data-action="shoot"]`)
	t.say()
	t.show(
		Screen{Name: "play", When: settled + ":not(:has(.su-choosing))", Shows: append(figures, rig.ID("joy"), lastLine)},
		Screen{Name: "out", When: rig.ID("out"), Shows: []string{rig.ID("again")}, Buttons: []string{}},
	)
	t.withMouse(b.EndRound)
	t.show(Screen{Name: "results", When: rig.ID("over"), Shows: []string{rig.ID("next"), rig.ID("download")}, Buttons: []string{}})
	t.menuPages("results")
}

func glide(t *Tour) {
	t.enter(rig.Room{Game: "glide", Bots: 24})
	figures := []string{rig.ID("energy"), ".glide-standings"}
	t.show(Screen{Name: "first-spawn", When: ".hud:has(.welcome) .flying", Shows: append(figures, welcome), Buttons: []string{"boost"}})
	t.say()
	t.show(Screen{Name: "play", When: settled, Shows: []string{lastLine}})
}
