// Package tour walks through the screens of every game, and shows each at the sizes of many phones and windows. A test
// checks what it is shown, and the screenshots photograph it. It reaches the product only through the rig.
package tour

import (
	"fmt"

	"github.com/volley-game/volley/tests/browser/rig"
)

// Screen is something that a player sees.
type Screen struct {
	Name string
	// When is a selector that finds something while the screen is up.
	When string
	// Shows is selectors of what has to be wholly in view, at every size.
	Shows []string
	// Buttons is all that a touch screen offers to press, in alphabetical order. Nil leaves that open.
	Buttons []string
}

// Sight is a screen as the browser has it now.
type Sight struct {
	Screen
	Window rig.Window
	// Device is "touch" or "keyboard".
	Device string
}

func (s Sight) String() string {
	return fmt.Sprintf("%s-%s-%dx%d", s.Name, s.Device, s.Window.Width, s.Window.Height)
}

// Tour is one page's walk through one game.
type Tour struct {
	Owner   rig.Owner
	Server  *rig.Server
	Browser *rig.Browser
	Quality string
	// See is called for each screen at each size.
	See func(Sight)
}

// lingering keeps each notice up once it has shown, so that a screen has as many at once as it ever could.
const lingering = `{
	const {set} = Object.getOwnPropertyDescriptor(Animation.prototype, "onfinish");
	Object.defineProperty(Animation.prototype, "onfinish", {set(hide) { this.effect.target.closest(".hud-regions") || set.call(this, hide); }});
}`

// heldWelcome keeps the welcome up until endWelcome is called. It knows the welcome's timer by its length.
const heldWelcome = `{
	const set = setTimeout;
	window.setTimeout = (then, ms, ...rest) => ms === 4500 ? (window.endWelcome = then, 0) : set(then, ms, ...rest);
}`

// skippedKillCams skips each kill cam, unless a still of one is awaited.
const skippedKillCams = `setInterval(() => {
	const label = document.body?.shadowRoot?.querySelector('.volley:not(.still) [data-testid="killcam"]');
	if (!window.stills?.missing().includes('` + killCam + `')) label?.dispatchEvent(new MouseEvent("mousedown", {button: 4, composed: true}));
}, 50);`

// phones is the heights that browsers' bars leave of common phones, each with a notch, and a tablet.
func phones() []rig.Phone {
	upright := func(width, height int64) rig.Phone {
		phone := rig.Upright()
		phone.Window = rig.Window{Width: width, Height: height}
		return phone
	}
	sideways := func(width, height int64) rig.Phone {
		phone := rig.Sideways()
		phone.Window = rig.Window{Width: width, Height: height}
		return phone
	}
	return []rig.Phone{
		upright(375, 553), upright(360, 640), upright(390, 664), upright(390, 844),
		sideways(667, 331), sideways(640, 360), sideways(667, 375), sideways(844, 390), sideways(800, 500),
		{Window: rig.Window{Width: 1024, Height: 768}, Bottom: 20},
	}
}

func windows() []rig.Window {
	return []rig.Window{{Width: 640, Height: 360}, {Width: 800, Height: 500}, {Width: 1280, Height: 720}}
}

// enter joins a new room by touch, with a name as long as any and a link that earns a notice.
func (t *Tour) enter(room rig.Room) {
	t.Owner.Helper()
	b := t.Browser
	room.Seed = 7
	b.BecomePhone(rig.Sideways())
	b.BeforeEachPage(lingering + heldWelcome + skippedKillCams)
	b.Open(t.Server.Link(t.Server.CreateRoom(room), "name=Wolfgang Amadeus", "transport=websocket", "quality="+t.Quality))
	b.You()
}

func (t *Tour) endWelcome() {
	t.Owner.Helper()
	rig.Until(t.Owner, "the welcome has gone", func() bool {
		return rig.Eval[bool](t.Browser, "window.endWelcome?.(), "+rig.Query(welcome)+" === null")
	})
}

// show waits for screens, which may come in any order, and shows each at every size.
func (t *Tour) show(screens ...Screen) {
	t.Owner.Helper()
	b := t.Browser
	var selectors []string
	for _, screen := range screens {
		selectors = append(selectors, screen.When)
	}
	b.TakeStills(selectors...)
	showAll := func(window rig.Window, device string) {
		for _, screen := range screens {
			b.ShowStill(screen.When, device)
			t.See(Sight{Screen: screen, Window: window, Device: device})
		}
	}
	for _, window := range windows() {
		b.BecomeDesktop(window)
		showAll(window, "keyboard")
	}
	for _, phone := range phones() {
		b.BecomePhone(phone)
		showAll(phone.Window, "touch")
	}
	b.HideStill()
	b.BecomePhone(rig.Sideways())
}
