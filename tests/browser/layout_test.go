package browser

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/tests/browser/rig"
	"github.com/volley-game/volley/tests/browser/tour"
)

func TestNothingIsCoveredOrCutOffOnAnyScreenOfAnyGame(t *testing.T) {
	t.Parallel()
	names := []string{"evening"}
	for _, game := range catalog.Games() {
		names = append(names, game.Info().Name)
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			walk, b := tour.Walks()[name], launch(t)
			require.NotNil(t, walk, "the tour leaves this game out")
			walk(&tour.Tour{Owner: t, Server: rig.Serve(t), Browser: b, Quality: "low", See: func(sight tour.Sight) {
				for _, misfit := range b.Misfits(sight.Shows...) {
					t.Errorf("%v: %s", sight, misfit)
				}
				if sight.Device == "touch" && sight.Buttons != nil {
					assert.Equal(t, sight.Buttons, b.TouchButtons(), "the buttons of %v", sight)
				}
			}})
		})
	}
}

func TestMisfitsFindsEachKindOfFault(t *testing.T) {
	t.Parallel()
	server, b := rig.Serve(t), launch(t)
	b.BecomePhone(rig.Sideways())
	b.Open(server.Link(server.CreateRoom(emptyRoom()), "name=Ana"))
	b.AwaitText(".pb-ammo", "Paint")
	b.Await(rig.ID("stick"))
	require.Empty(t, b.Misfits(".pb-health"))

	rig.Eval[int](b, "document.body.shadowRoot.adoptedStyleSheets.push(window.planted = new CSSStyleSheet())")
	for fault, found := range map[string]string{
		".pb-ammo { position: fixed; right: 130px; bottom: 100px }":                      "Fire overlaps pb-ammo hud-plate hud-ammo",
		".room-chip { position: fixed; top: 50%; left: 0 }":                              "chip room-chip leaves the safe area",
		".pb-ammo .hud-caption { width: 1em; overflow: hidden }":                         `"Paint" is cut off by hud-caption`,
		".pb-ammo .hud-caption { translate: -4em }":                                      `"Paint" spills out of pb-ammo hud-plate hud-ammo`,
		".pb-ammo .hud-caption { translate: 0 -1.5em }":                                  `"Paint" runs into "30"`,
		".pb-health { display: none }":                                                   ".pb-health is not in view",
		`[data-region="left"] { height: 1em; overflow: hidden }`:                         "pb-health hud-plate is cut off",
		".pb-ammo .hud-side * { width: 1em; overflow: hidden; text-overflow: ellipsis }": `"Paint" is cut off by hud-caption`,
	} {
		rig.Eval[bool](b, fmt.Sprintf("planted.replaceSync(%q), true", fault))
		assert.Contains(t, b.Misfits(".pb-health"), found, fault)
	}
}
