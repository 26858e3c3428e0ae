package rig

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
)

// Server is a running `volley serve`.
type Server struct {
	*Process
	// URL has no final slash.
	URL string
}

// Room is a request for a room.
type Room struct {
	Game string `json:"game,omitempty"`
	Map  string `json:"map,omitempty"`
	Seed uint64 `json:"seed"`
	// Bots is the size that bots fill the room to.
	Bots     int            `json:"bots"`
	Public   bool           `json:"public,omitempty"`
	Class    bool           `json:"class,omitempty"`
	Wait     bool           `json:"wait,omitempty"`
	Password string         `json:"password,omitempty"`
	Options  map[string]int `json:"options,omitempty"`
}

// Serve starts the Binary on free loopback ports. The flags come last, so they override.
func Serve(o Owner, flags ...string) *Server {
	o.Helper()
	const free = "127.0.0.1:0"
	args := append([]string{"serve", "--listen", free, "--udp-listen", free, "--turn-listen", free}, flags...)
	process := Start(o, exec.Command(Binary(o), args...))
	return &Server{Process: process, URL: process.Await(`Local +(\S+)\n`)}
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
	s.Signal(syscall.SIGSTOP)
}

// Thaw undoes Freeze.
func (s *Server) Thaw() {
	s.Signal(syscall.SIGCONT)
}

// Binary is the path of the command: $VOLLEY_BINARY, or the repository's bin/volley.
func Binary(o Owner) string {
	o.Helper()
	if path := os.Getenv("VOLLEY_BINARY"); path != "" {
		return path
	}
	return InRepository(o, "bin/volley")
}

// InRepository is the absolute path of a file of the repository.
func InRepository(o Owner, path string) string {
	o.Helper()
	module, err := exec.Command("go", "env", "GOMOD").Output()
	Check(o, "finding the repository", err)
	return filepath.Join(filepath.Dir(strings.TrimSpace(string(module))), path)
}
