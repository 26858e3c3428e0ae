// Package admin is the operator's API as both of its ends know it: what it carries, the file that keeps its token,
// and a client. docs/server/operating.md describes it. It must not import signal or hostnode.
package admin

import (
	"strings"
	"time"
	"unicode"
)

// Overview is a server, or all that share a NATS, at one moment.
type Overview struct {
	Time time.Time `json:"time"`
	// RoomCount and PlayerCount include the rooms that Rooms leaves out.
	RoomCount   int `json:"roomCount"`
	PlayerCount int `json:"playerCount"`
	// Rooms are the fullest [MaxRooms] that are awake.
	Rooms   []Room   `json:"rooms"`
	Hosts   []Host   `json:"hosts"`
	Bans    []Ban    `json:"bans"`
	Restart Restart  `json:"restart,omitzero"`
	History []Sample `json:"history"`
}

// Room is a room that is awake.
type Room struct {
	Code  string `json:"code"`
	Title string `json:"title,omitempty"`
	Game  string `json:"game"`
	Map   string `json:"map"`
	Keep  bool   `json:"keep,omitempty"`
	// Host is a node's name. It is empty for a room in a tab, and for one that waits for a host.
	Host     string   `json:"host,omitempty"`
	InTab    bool     `json:"inTab,omitempty"`
	People   int      `json:"people"`
	Capacity int      `json:"capacity"`
	Players  []Player `json:"players,omitempty"`
}

// Player is a person who is connected to a room.
type Player struct {
	// ID stands for the seat, without giving its token away.
	ID   string `json:"id"`
	Name string `json:"name"`
	// Address is as [FormatAddress] writes it. It is empty for a player who has no socket to a server at the moment.
	Address string `json:"address,omitempty"`
	// Hosting marks the player whose tab runs the room.
	Hosting bool `json:"hosting,omitempty"`
	// Link is nil in a tab's room, and while a node does not answer.
	Link *Link `json:"link,omitempty"`
}

// Link is a player's connection, as their host measures it.
type Link struct {
	// Path is direct, relay or websocket, and empty between two paths.
	Path  string `json:"path"`
	RTTMs int    `json:"rttMs"`
	// LossPercent is of the player's packets to the host, over about two seconds.
	LossPercent int `json:"lossPercent"`
}

// Host is a host node.
type Host struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Address  string `json:"address"`
	Rooms    int    `json:"rooms"`
	MaxRooms int    `json:"maxRooms"`
	// LoadPercent is the share of its processors in use.
	LoadPercent int       `json:"loadPercent"`
	State       HostState `json:"state"`
}

// HostState says whether a host takes rooms, and if not, why.
type HostState string

// States of a host.
const (
	Ready   HostState = "ready"
	Drained HostState = "drained"
	// Closed is for a node that is stopping, or has just refused a room.
	Closed HostState = "closed"
	Silent HostState = "silent"
)

// Ban keeps an address from joining and from making rooms.
type Ban struct {
	Address string    `json:"address"`
	Until   time.Time `json:"until"`
}

// Restart is what players have been told of one.
type Restart struct {
	At   time.Time `json:"at"`
	Text string    `json:"text,omitempty"`
}

// Sample holds the highest figures of one minute.
type Sample struct {
	Time    time.Time `json:"time"`
	Players int       `json:"players"`
	Rooms   int       `json:"rooms"`
	// LoadPercent is that of the busiest host.
	LoadPercent int `json:"loadPercent"`
}

// BanRequest is the body of POST /api/admin/bans.
type BanRequest struct {
	Address string `json:"address"`
	Minutes int    `json:"minutes"`
}

// RestartRequest is the body of PUT /api/admin/restart.
type RestartRequest struct {
	Minutes int    `json:"minutes"`
	Text    string `json:"text,omitempty"`
}

// Bounds on an overview and on requests. A text's counts code points.
const (
	MaxRooms          = 100
	MaxBans           = 1000
	MaxBanMinutes     = 365 * 24 * 60
	MaxRestartMinutes = 12 * 60
	MaxText           = 80
)

// Plain makes a stranger's text one short line, with nothing that could steer a terminal or reorder what is beside it.
func Plain(text string) string {
	letters := []rune(strings.Join(strings.Fields(strings.Map(func(c rune) rune {
		if unicode.In(c, unicode.Cc, unicode.Bidi_Control) {
			return ' '
		}
		return c
	}, text)), " "))
	return string(letters[:min(len(letters), MaxText)])
}
