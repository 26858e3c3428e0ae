package rig

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"syscall"
)

// webKit is WebKitGTK's MiniBrowser, driven by classic WebDriver.
type webKit struct {
	owner Owner
	// url is the driver's, and then the session's.
	url string
}

// LaunchWebKit starts WebKitGTK. It shares Safari's layout, JavaScript and WebAssembly, but has no WebRTC.
func LaunchWebKit(o Owner, window Window) *Remote {
	o.Helper()
	home, err := os.MkdirTemp("", "volley-webkit")
	Check(o, "making a home folder", err)
	o.Cleanup(func() { _ = os.RemoveAll(home) })
	display := startScreen(o)
	// The driver cannot choose a port and say which.
	free, err := net.Listen("tcp", "127.0.0.1:0")
	Check(o, "finding a free port", err)
	free.Close()
	cmd := exec.Command("WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port))
	cmd.Env = append(os.Environ(), "HOME="+home, "DISPLAY="+display, "NO_AT_BRIDGE=1")
	// The browser's processes outlive the driver, so they are ended as a group.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	Start(o, cmd)
	o.Cleanup(func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) })
	Until(o, "WebKit's driver listens", func() bool {
		conn, err := net.Dial("tcp", free.Addr().String())
		return err == nil && conn.Close() == nil
	})

	w := &webKit{owner: o, url: "http://" + free.Addr().String()}
	capabilities := fields{"alwaysMatch": fields{"timeouts": fields{"script": patience.Milliseconds()}}}
	w.url += "/session/" + ask[struct{ SessionID string }](w, http.MethodPost, "/session", fields{"capabilities": capabilities}).SessionID
	ask[any](w, http.MethodPost, "/window/rect", fields{"width": window.Width, "height": window.Height})
	return &Remote{owner: o, driver: w, Display: display}
}

func (w *webKit) open(url string) {
	w.owner.Helper()
	ask[any](w, http.MethodPost, "/url", fields{"url": url})
}

func (w *webKit) evaluate(expression string) string {
	w.owner.Helper()
	return ask[string](w, http.MethodPost, "/execute/sync", fields{"script": "return " + expression, "args": []any{}})
}

func (w *webKit) perform(device string, actions ...fields) {
	w.owner.Helper()
	ask[any](w, http.MethodPost, "/actions", fields{"actions": []fields{{"type": device, "id": device, "actions": actions}}})
}

func (w *webKit) screenshot() []byte {
	w.owner.Helper()
	return ask[[]byte](w, http.MethodGet, "/screenshot", nil)
}

func ask[V any](w *webKit, method, path string, parameters fields) V {
	w.owner.Helper()
	var body bytes.Buffer
	if parameters != nil {
		Check(w.owner, "encoding "+path, json.NewEncoder(&body).Encode(parameters))
	}
	request, err := http.NewRequest(method, w.url+path, &body)
	Check(w.owner, "preparing "+path, err)
	response, err := (&http.Client{Timeout: patience}).Do(request)
	Check(w.owner, "sending "+path, err)
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	Check(w.owner, "reading "+path, json.NewDecoder(response.Body).Decode(&answer))
	if response.StatusCode != http.StatusOK {
		w.owner.Fatalf("%s %v: %s", path, parameters, answer.Value)
	}
	var value V
	Check(w.owner, "reading "+path, json.Unmarshal(answer.Value, &value))
	return value
}
