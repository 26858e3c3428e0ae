package rig

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
)

var localLink = regexp.MustCompile(`(http://\S+?)/?\n`)

// Server is a running `volley serve`.
type Server struct {
	// URL has no final slash.
	URL     string
	owner   Owner
	process *os.Process
}

// Room is a request for a room.
type Room struct {
	Seed uint64 `json:"seed"`
	// Bots is the size that bots fill the room to.
	Bots     int            `json:"bots"`
	Public   bool           `json:"public,omitempty"`
	Password string         `json:"password,omitempty"`
	Options  map[string]int `json:"options,omitempty"`
}

// Serve starts the Binary on free loopback ports. The flags come last, so they override.
func Serve(o Owner, flags ...string) *Server {
	o.Helper()
	const free = "127.0.0.1:0"
	args := append([]string{"serve", "--listen", free, "--udp-listen", free, "--turn-listen", free}, flags...)
	var output transcript
	cmd := exec.Command(Binary(o), args...)
	cmd.Stdout, cmd.Stderr = &output, &output
	Check(o, "starting volley (run make build first)", cmd.Start())
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // Its output says why it ended.
		close(exited)
	}()
	o.Cleanup(func() {
		_ = cmd.Process.Kill() // It fails only if the server has gone already.
		<-exited
		o.Logf("the server wrote:\n%s", &output)
	})

	var link []string
	Until(o, "the server prints its link", func() bool {
		select {
		case <-exited:
			o.Fatalf("the server stopped at once")
		default:
		}
		link = localLink.FindStringSubmatch(output.String())
		return link != nil
	})
	return &Server{URL: link[1], owner: o, process: cmd.Process}
}

// CreateRoom returns the new room's code.
func (s *Server) CreateRoom(room Room) string {
	s.owner.Helper()
	body, err := json.Marshal(room)
	Check(s.owner, "encoding a room", err)
	response, err := http.Post(s.URL+"/api/rooms", "application/json", bytes.NewReader(body))
	Check(s.owner, "asking for a room", err)
	defer response.Body.Close()
	var answer struct{ Code, Error string }
	Check(s.owner, "reading the new room", json.NewDecoder(response.Body).Decode(&answer))
	if response.StatusCode != http.StatusCreated {
		s.owner.Fatalf("asking for a room: %s: %s", response.Status, answer.Error)
	}
	return answer.Code
}

// Link is a room's link at low quality. Parameters are written "name=value", and the first of a name counts.
func (s *Server) Link(code string, parameters ...string) string {
	return s.URL + "/r/" + code + "?" + strings.Join(append(parameters, "quality=low"), "&")
}

// Freeze suspends the server, which to a player is a link gone dead.
func (s *Server) Freeze() {
	Check(s.owner, "suspending the server", s.process.Signal(syscall.SIGSTOP))
}

// Thaw undoes Freeze.
func (s *Server) Thaw() {
	Check(s.owner, "resuming the server", s.process.Signal(syscall.SIGCONT))
}

// Binary is the path of the command: $VOLLEY_BINARY, or the repository's bin/volley.
func Binary(o Owner) string {
	o.Helper()
	if path := os.Getenv("VOLLEY_BINARY"); path != "" {
		return path
	}
	module, err := exec.Command("go", "env", "GOMOD").Output()
	Check(o, "finding the repository", err)
	return filepath.Join(filepath.Dir(strings.TrimSpace(string(module))), "bin", "volley")
}

// transcript is output that may be read while it is being written.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}
