package rig

import (
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/gorilla/websocket"
)

// firefoxPreferences let a machine with no graphics card draw. All else is as a player has it.
const firefoxPreferences = `user_pref("webgl.force-enabled", true);`

// Firefox is one Firefox with one page, driven by WebDriver BiDi.
type Firefox struct {
	owner   Owner
	socket  *websocket.Conn
	context string
	lastID  int
}

type fields = map[string]any

// LaunchFirefox starts $VOLLEY_FIREFOX, or firefox-esr. Firefox calls its makers' services whatever it is told, so start
// it only where there is no way out.
func LaunchFirefox(o Owner, window Window) *Firefox {
	o.Helper()
	profile, err := os.MkdirTemp("", "volley-firefox")
	Check(o, "making a profile", err)
	o.Cleanup(func() { _ = os.RemoveAll(profile) })
	Check(o, "making a profile", os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600))
	// Headless Firefox has no WebGL, so it gets a screen in memory.
	display := Start(o, exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "unix", "-screen", "0", "1280x800x24")).Await(`(?m)^(\d+)\n`)
	cmd := exec.Command(cmp.Or(os.Getenv("VOLLEY_FIREFOX"), "firefox-esr"), "--profile", profile, "--remote-debugging-port", "0")
	cmd.Env = append(os.Environ(), "HOME="+profile, "DISPLAY=:"+display)
	address := Start(o, cmd).Await(`WebDriver BiDi listening on (\S+)\n`)

	socket, response, err := websocket.DefaultDialer.Dial(address+"/session", nil)
	Check(o, "connecting to Firefox", err)
	response.Body.Close()
	f := &Firefox{owner: o, socket: socket}
	o.Cleanup(func() { socket.Close() })
	command[fields](f, "session.new", fields{"capabilities": fields{}})
	f.context = command[struct{ Context string }](f, "browsingContext.create", fields{"type": "tab"}).Context
	command[fields](f, "browsingContext.setViewport", fields{"context": f.context, "viewport": fields{"width": window.Width, "height": window.Height}})
	return f
}

// Open goes to a page.
func (f *Firefox) Open(url string) {
	f.owner.Helper()
	command[fields](f, "browsingContext.navigate", fields{"context": f.context, "url": url, "wait": "complete"})
}

// Eval reads the value of an expression in the page, as JSON, into dst.
func (f *Firefox) Eval(expression string, dst any) {
	f.owner.Helper()
	outcome := command[struct {
		Result           struct{ Value string }
		ExceptionDetails struct{ Text string }
	}](f, "script.evaluate", fields{"expression": "JSON.stringify(" + expression + ")", "target": fields{"context": f.context}, "awaitPromise": false})
	if outcome.ExceptionDetails.Text != "" {
		f.owner.Fatalf("evaluating %s: %s", expression, outcome.ExceptionDetails.Text)
	}
	Check(f.owner, "reading "+expression, json.Unmarshal([]byte(outcome.Result.Value), dst))
}

// Await waits until an expression is true.
func (f *Firefox) Await(expression string) {
	f.owner.Helper()
	var holds bool
	if !Within(patience, func() bool { f.Eval("Boolean("+expression+")", &holds); return holds }) {
		var says string
		f.Eval(Query(".menus")+`?.textContent ?? ""`, &says)
		f.owner.Fatalf("gave up waiting until %s; the page says: %s", expression, says)
	}
}

// Click clicks the middle of an element of the page's shadow root.
func (f *Firefox) Click(selector string) {
	f.owner.Helper()
	f.Await(Query(selector))
	var box struct{ X, Y, Width, Height float64 }
	f.Eval(Query(selector)+".getBoundingClientRect()", &box)
	f.perform("pointer", fields{"type": "pointerMove", "x": int(box.X + box.Width/2), "y": int(box.Y + box.Height/2)},
		fields{"type": "pointerDown", "button": 0}, fields{"type": "pointerUp", "button": 0})
}

// KeyDown presses the key that types a character.
func (f *Firefox) KeyDown(character string) {
	f.perform("key", fields{"type": "keyDown", "value": character})
}

// KeyUp lets it go.
func (f *Firefox) KeyUp(character string) {
	f.perform("key", fields{"type": "keyUp", "value": character})
}

func (f *Firefox) perform(device string, actions ...fields) {
	f.owner.Helper()
	command[fields](f, "input.performActions", fields{"context": f.context, "actions": []fields{{"type": device, "id": device, "actions": actions}}})
}

// command takes the next message for its answer, as nothing subscribes to events.
func command[R any](f *Firefox, method string, params fields) R {
	f.owner.Helper()
	f.lastID++
	Check(f.owner, "sending "+method, f.socket.WriteJSON(fields{"id": f.lastID, "method": method, "params": params}))
	var answer struct {
		Result         R
		Error, Message string
	}
	Check(f.owner, "waiting for "+method, f.socket.SetReadDeadline(time.Now().Add(patience)))
	Check(f.owner, "waiting for "+method, f.socket.ReadJSON(&answer))
	if answer.Error != "" {
		f.owner.Fatalf("%s: %s: %s", method, answer.Error, answer.Message)
	}
	return answer.Result
}
