package rig

import (
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// KeyDown presses the key with a KeyboardEvent.code, such as "KeyW" or "Enter".
func (b *Browser) KeyDown(code string) {
	b.owner.Helper()
	b.key(input.DispatchKeyEventTypeKeyDown, code)
}

// KeyUp lets a key go.
func (b *Browser) KeyUp(code string) {
	b.owner.Helper()
	b.key(input.DispatchKeyEventTypeKeyUp, code)
}

// Press taps a key.
func (b *Browser) Press(code string) {
	b.owner.Helper()
	b.KeyDown(code)
	b.KeyUp(code)
}

// Type presses the keys that spell a text.
func (b *Browser) Type(text string) {
	b.owner.Helper()
	run(b, "typing", chromedp.KeyEvent(text))
}

func (b *Browser) key(kind input.DispatchKeyEventType, code string) {
	b.owner.Helper()
	event := input.DispatchKeyEventParams{Type: kind, Code: code, Key: code}
	if letter, ok := strings.CutPrefix(code, "Key"); ok {
		event.Key = strings.ToLower(letter)
	}
	// A form is submitted by the character, not by the key.
	if code == "Enter" && kind == input.DispatchKeyEventTypeKeyDown {
		event.Text = "\r"
	}
	call(b, input.DispatchKeyEvent, event)
}

// MoveMouse moves the mouse by so many pixels to the right and down.
func (b *Browser) MoveMouse(dx, dy float64) {
	b.owner.Helper()
	b.mouseX += dx
	b.mouseY += dy
	b.mouse(input.DispatchMouseEventParams{Type: chromedp.MouseMoved})
}

// MouseDown presses the left button.
func (b *Browser) MouseDown() {
	b.owner.Helper()
	b.firing = true
	b.mouse(input.DispatchMouseEventParams{Type: chromedp.MousePressed, Button: input.MouseButtonLeft, ClickCount: 1})
}

// MouseUp lets the left button go.
func (b *Browser) MouseUp() {
	b.owner.Helper()
	b.firing = false
	b.mouse(input.DispatchMouseEventParams{Type: chromedp.MouseReleased, Button: input.MouseButtonLeft, ClickCount: 1})
}

func (b *Browser) mouse(event input.DispatchMouseEventParams) {
	b.owner.Helper()
	event.X, event.Y = b.mouseX, b.mouseY
	if b.firing {
		event.Button, event.Buttons = input.MouseButtonLeft, 1
	}
	call(b, input.DispatchMouseEvent, event)
}
