package rig

import (
	"encoding/json"
	"os"
	"os/exec"
)

type fields = map[string]any

// driver speaks one of the WebDriver protocols to a browser.
type driver interface {
	open(url string)
	// evaluate gives the value of an expression, which must be a string.
	evaluate(expression string) string
	perform(device string, actions ...fields)
	screenshot() []byte
}

// Remote is a browser other than Chromium, with one page.
type Remote struct {
	owner  Owner
	driver driver
	// Display is the X display that its window is on.
	Display string
}

// startScreen starts a screen in memory, and returns its display.
func startScreen(o Owner) string {
	o.Helper()
	return ":" + Start(o, exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "unix", "-screen", "0", "1280x800x24")).Await(`(?m)^(\d+)\n`)
}

// Open goes to a page.
func (r *Remote) Open(url string) {
	r.owner.Helper()
	r.driver.open(url)
}

// Eval reads the value of an expression in the page, as JSON, into dst.
func (r *Remote) Eval(expression string, dst any) {
	r.owner.Helper()
	Check(r.owner, "reading "+expression, json.Unmarshal([]byte(r.driver.evaluate("JSON.stringify("+expression+")")), dst))
}

// Screenshot writes the page as a PNG file.
func (r *Remote) Screenshot(path string) {
	r.owner.Helper()
	Check(r.owner, "saving a screenshot", os.WriteFile(path, r.driver.screenshot(), 0o644))
}

// Await waits until an expression is true.
func (r *Remote) Await(expression string) {
	r.owner.Helper()
	var holds bool
	if !Within(patience, func() bool { r.Eval("Boolean("+expression+")", &holds); return holds }) {
		var says string
		r.Eval(Query(".menus")+`?.textContent ?? ""`, &says)
		r.owner.Fatalf("gave up waiting until %s; the page says: %s", expression, says)
	}
}

// Click clicks the middle of an element of the page's shadow root.
func (r *Remote) Click(selector string) {
	r.owner.Helper()
	r.Await(Query(selector))
	var box struct{ X, Y, Width, Height float64 }
	r.Eval(Query(selector)+".getBoundingClientRect()", &box)
	r.driver.perform("pointer", fields{"type": "pointerMove", "x": int(box.X + box.Width/2), "y": int(box.Y + box.Height/2)},
		fields{"type": "pointerDown", "button": 0}, fields{"type": "pointerUp", "button": 0})
}

// KeyDown presses the key that types a character.
func (r *Remote) KeyDown(character string) {
	r.driver.perform("key", fields{"type": "keyDown", "value": character})
}

// KeyUp lets it go.
func (r *Remote) KeyUp(character string) {
	r.driver.perform("key", fields{"type": "keyUp", "value": character})
}
