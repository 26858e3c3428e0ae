package rig

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/gorilla/websocket"
)

// firefoxPreferences let a machine with no graphics card draw. All else is as a player has it.
const firefoxPreferences = `user_pref("webgl.force-enabled", true);`

// firefox is driven by WebDriver BiDi.
type firefox struct {
	owner   Owner
	socket  *websocket.Conn
	context string
	lastID  int
}

// LaunchFirefox starts $VOLLEY_FIREFOX, or firefox-esr. Firefox calls its makers' services whatever it is told, so start
// it only where there is no way out.
func LaunchFirefox(o Owner, window Window) *Remote {
	o.Helper()
	profile, err := os.MkdirTemp("", "volley-firefox")
	Check(o, "making a profile", err)
	o.Cleanup(func() { _ = os.RemoveAll(profile) })
	Check(o, "making a profile", os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600))
	// Headless Firefox has no WebGL, so it gets a screen in memory.
	display := startScreen(o)
	cmd := exec.Command(cmp.Or(os.Getenv("VOLLEY_FIREFOX"), "firefox-esr"), "--profile", profile, "--remote-debugging-port", "0")
	cmd.Env = append(os.Environ(), "HOME="+profile, "DISPLAY="+display)
	address := Start(o, cmd).Await(`WebDriver BiDi listening on (\S+)\n`)

	socket, response, err := websocket.DefaultDialer.Dial(address+"/session", nil)
	Check(o, "connecting to Firefox", err)
	response.Body.Close()
	f := &firefox{owner: o, socket: socket}
	o.Cleanup(func() { socket.Close() })
	command[fields](f, "session.new", fields{"capabilities": fields{}})
	f.context = command[struct{ Context string }](f, "browsingContext.create", fields{"type": "tab"}).Context
	command[fields](f, "browsingContext.setViewport", fields{"context": f.context, "viewport": fields{"width": window.Width, "height": window.Height}})
	return &Remote{owner: o, driver: f, Display: display}
}

func (f *firefox) open(url string) {
	f.owner.Helper()
	command[fields](f, "browsingContext.navigate", fields{"context": f.context, "url": url, "wait": "complete"})
}

func (f *firefox) evaluate(expression string) string {
	f.owner.Helper()
	outcome := command[struct {
		Result           struct{ Value string }
		ExceptionDetails struct{ Text string }
	}](f, "script.evaluate", fields{"expression": expression, "target": fields{"context": f.context}, "awaitPromise": false})
	if outcome.ExceptionDetails.Text != "" {
		f.owner.Fatalf("evaluating %s: %s", expression, outcome.ExceptionDetails.Text)
	}
	return outcome.Result.Value
}

func (f *firefox) screenshot() []byte {
	f.owner.Helper()
	return command[struct{ Data []byte }](f, "browsingContext.captureScreenshot", fields{"context": f.context}).Data
}

func (f *firefox) perform(device string, actions ...fields) {
	f.owner.Helper()
	command[fields](f, "input.performActions", fields{"context": f.context, "actions": []fields{{"type": device, "id": device, "actions": actions}}})
}

// command takes the next message for its answer, as nothing subscribes to events.
func command[R any](f *firefox, method string, params fields) R {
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
