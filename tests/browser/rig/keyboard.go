package rig

import (
	"fmt"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// KeyDownPrinting presses the key at a position, on a layout that prints something else there than the US one.
func (b *Browser) KeyDownPrinting(code, printed string) {
	b.owner.Helper()
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Code: code, Key: printed})
}

// Strike taps Tab, Space or an arrow so that the browser itself acts on it, as by moving the focus.
func (b *Browser) Strike(code string) {
	b.owner.Helper()
	virtual := map[string]int64{"Tab": 9, "Space": 32, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}
	event := input.DispatchKeyEventParams{Code: code, Key: code, WindowsVirtualKeyCode: virtual[code]}
	if code == "Space" {
		event.Key = " "
	}
	for _, event.Type = range []input.DispatchKeyEventType{input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp} {
		call(b, input.DispatchKeyEvent, event)
	}
}

// EndCompositionAsSafari sends the Enter that has ended a composition, which Safari reports after that is over.
func (b *Browser) EndCompositionAsSafari() {
	b.owner.Helper()
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Code: "Enter", Key: "Enter", WindowsVirtualKeyCode: 229})
	b.KeyUp("Enter")
}

// TurnWheel turns the mouse wheel by so many pixels, downwards.
func (b *Browser) TurnWheel(down float64) {
	b.owner.Helper()
	// The protocol wants both deltas, and its binding leaves out a zero.
	b.mouse(input.DispatchMouseEventParams{Type: chromedp.MouseWheel, DeltaX: 0.01, DeltaY: down})
}

// ClickAt clicks a point of the page.
func (b *Browser) ClickAt(x, y float64) {
	b.owner.Helper()
	b.MoveMouse(x-b.mouseX, y-b.mouseY)
	b.MouseDown()
	b.MouseUp()
}

// Focused reports whether an element has the keyboard.
func (b *Browser) Focused(selector string) bool {
	b.owner.Helper()
	return Eval[bool](b, fmt.Sprintf("document.body.shadowRoot.activeElement?.matches(%q) === true", selector))
}
