package rig

import (
	"fmt"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Phone is a touch screen, and what its notch and home bar take from each edge.
type Phone struct {
	Window
	Top, Right, Bottom, Left int64
}

// Upright is a common phone.
func Upright() Phone { return Phone{Window: Window{Width: 390, Height: 844}, Top: 47, Bottom: 34} }

// Sideways is the same phone on its side.
func Sideways() Phone {
	return Phone{Window: Window{Width: 844, Height: 390}, Right: 47, Bottom: 21, Left: 47}
}

// BecomePhone gives the browser a phone's screen. It may be called again, to turn the phone.
func (b *Browser) BecomePhone(phone Phone) {
	b.owner.Helper()
	run(b, "becoming a phone", chromedp.EmulateViewport(phone.Width, phone.Height, chromedp.EmulateMobile, chromedp.EmulateTouch))
	call(b, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
	insets := emulation.SafeAreaInsets{Top: &phone.Top, Right: &phone.Right, Bottom: &phone.Bottom, Left: &phone.Left}
	call(b, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{Insets: &insets})
}

// BecomeDesktop undoes BecomePhone.
func (b *Browser) BecomeDesktop(window Window) {
	b.owner.Helper()
	b.Resize(window)
	var none int64
	insets := emulation.SafeAreaInsets{Top: &none, Right: &none, Bottom: &none, Left: &none}
	call(b, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{Insets: &insets})
}

// Finger is one finger on the glass.
type Finger struct {
	browser *Browser
	point   input.TouchPoint
}

// Touch puts a finger down. Each finger that is down needs a number of its own.
func (b *Browser) Touch(number int, x, y float64) *Finger {
	b.owner.Helper()
	b.avoidDoubleTap(x, y)
	id := float64(number)
	f := &Finger{browser: b, point: input.TouchPoint{X: x, Y: y, ID: &id}}
	f.send(input.DispatchTouchEventTypeTouchStart)
	return f
}

// TouchOn waits until an element is at rest and uncovered, and puts a finger on its middle.
func (b *Browser) TouchOn(number int, selector string) *Finger {
	b.owner.Helper()
	const middle = `(element => {
		if (!element || element.getRootNode().getAnimations().some(a => a.playState === "running" && a.effect.target.contains(element))) return [];
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect(), at = [box.x + box.width / 2, box.y + box.height / 2];
		const top = element.getRootNode().elementFromPoint(...at);
		return element.contains(top) || top === element.parentNode ? at : [];
	})(%s)`
	var at []float64
	b.until(selector+" can be touched", func() bool {
		at = Eval[[]float64](b, fmt.Sprintf(middle, Query(selector)))
		return len(at) == 2
	})
	return b.Touch(number, at[0], at[1])
}

// Tap touches an element and lets go.
func (b *Browser) Tap(selector string) {
	b.owner.Helper()
	b.TouchOn(0, selector).Lift()
}

// Slide moves the finger by so many pixels to the right and down, and waits until the page has drawn that.
func (f *Finger) Slide(dx, dy float64) {
	f.browser.owner.Helper()
	f.point.X += dx
	f.point.Y += dy
	f.send(input.DispatchTouchEventTypeTouchMove)
	f.browser.AwaitFrame()
}

// Lift takes the finger off the glass.
func (f *Finger) Lift() {
	f.browser.owner.Helper()
	f.send(input.DispatchTouchEventTypeTouchEnd)
	f.browser.lastTap = tap{x: f.point.X, y: f.point.Y, lifted: time.Now()}
}

func (f *Finger) send(kind input.DispatchTouchEventType) {
	f.browser.owner.Helper()
	call(f.browser, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{&f.point}})
}
