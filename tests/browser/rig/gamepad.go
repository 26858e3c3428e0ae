package rig

import (
	"fmt"
	"slices"
	"strings"
)

// gamepad stands in for the browser's Gamepad API, as no protocol plugs a pad in. It counts how often it is read.
const gamepad = `{
	const buttons = Array.from({length: 17}, () => ({pressed: false, value: 0}));
	window.pad = {index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons, reads: 0};
	navigator.getGamepads = () => (pad.reads++, [pad.connected ? pad : null, null, null, null]);
	dispatchEvent(new Event("gamepadconnected"));
}`

// PlugInGamepad connects a standard gamepad to the open page.
func (b *Browser) PlugInGamepad() {
	b.owner.Helper()
	Eval[bool](b, gamepad)
}

// PlugInOddGamepad connects one with no standard mapping, whose triggers are axes 2 and 5 and rest at -1.
func (b *Browser) PlugInOddGamepad() {
	b.owner.Helper()
	Eval[bool](b, strings.Replace(gamepad, `mapping: "standard", axes: [0, 0, 0, 0]`, `id: "Odd pad", mapping: "", axes: [0, 0, -1, 0, 0, -1]`, 1))
}

// PadAxis moves one axis through some values, and leaves it at the last.
func (b *Browser) PadAxis(axis int, values ...float64) {
	b.owner.Helper()
	for _, value := range values {
		b.changePad(fmt.Sprintf("pad.axes[%d] = %g", axis, value))
	}
}

// UnplugGamepad disconnects it, with whatever is held.
func (b *Browser) UnplugGamepad() {
	b.owner.Helper()
	Eval[bool](b, `pad.connected = false, dispatchEvent(new Event("gamepaddisconnected"))`)
}

// Sticks holds the left stick and the right one, each from -1 to 1, to the right and down.
func (b *Browser) Sticks(leftX, leftY, rightX, rightY float64) {
	b.owner.Helper()
	b.changePad(fmt.Sprintf("pad.axes = [%g, %g, %g, %g]", leftX, leftY, rightX, rightY))
}

// PadPress taps buttons one after another, by their Xbox names.
func (b *Browser) PadPress(buttons ...string) {
	b.owner.Helper()
	for _, button := range buttons {
		b.changePad(setButton(button, true), setButton(button, false))
	}
}

// PadHold presses a button, or lets it go.
func (b *Browser) PadHold(button string, held bool) {
	b.owner.Helper()
	b.changePad(setButton(button, held))
}

func setButton(button string, held bool) string {
	order := []string{"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Menu", "LS", "RS", "Up", "Down", "Left", "Right"}
	return fmt.Sprintf("pad.buttons[%d] = {pressed: %t, value: +%[2]t}", slices.Index(order, button), held)
}

// changePad makes each change, and waits until the page has read it.
func (b *Browser) changePad(changes ...string) {
	b.owner.Helper()
	script := ""
	for _, change := range changes {
		script += change + "; for (const before = pad.reads; pad.reads === before;) await new Promise(done => setTimeout(done));"
	}
	Eval[bool](b, "(async () => {"+script+" return true; })()")
}
