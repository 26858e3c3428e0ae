// Package signalling is the signalling protocol: what players, the signalling server
// and host nodes say to each other, and the WebSocket that carries it. It must
// not import signal, hostnode, room or any game. docs/internals/signalling.md describes it.
package signalling

import (
	"encoding/hex"
	"encoding/json"
	"net/netip"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/ops/admin"
	"github.com/volley-game/volley/internal/transport/session"
)

// Version is what a host and its signalling server must agree on. It is the
// game protocol's, because the server hands out the page that speaks to the host.
const Version = wire.Version

// HostPath is where a host node dials the signalling server.
const HostPath = "/api/hosts/socket"

// Type says what a [Message] is.
type Type string

// Between a player and a host, through the signalling server. On a host's socket, each of
// them names its player in Call.
const (
	Join      Type = "join"      // up: Protocol, Name, Token, Browser, Knock, Watch, Secret, Dial; for the server Password, OwnerKey, Ticket, Epoch, CanHost; a host gets Room, Owner and ICEServers too, and a node Visitor
	Seated    Type = "seated"    // down: Session; from the server ICEServers, Invite, TunnelOnly, Epoch, PlayerHosted, Ticket
	Tunnel    Type = "tunnel"    // up: Session
	Offer     Type = "offer"     // up: Path, SDP
	Answer    Type = "answer"    // down: Path, SDP
	Candidate Type = "candidate" // both ways: Path, Candidate
	Error     Type = "error"     // down: Code, Text
)

// Between a player and the signalling server only.
const (
	Ask     Type = "ask"     // down: is the host heard?
	Hearing Type = "hearing" // up: it is
	Silence Type = "silence" // up: it is not
	Noted   Type = "noted"   // down, in answer to either
	Moved   Type = "moved"   // down: the session is over, and seated follows once the room has a host
	Hosting Type = "hosting" // down, and last: Secret, Epoch
	Renewed Type = "renewed" // down, and to a tab that hosts, when the owner has changed the room: Ticket, Invite, and to a tab Owner
)

// Between a host and the signalling server only.
const (
	Hello      Type = "hello"      // from the host: Protocol, Running, and Host, or from a tab Secret, Name, Token, Browser and OwnerKey
	Welcome    Type = "welcome"    // to the host: Rooms, ICEServers, and to a tab Token, Browser, Owner, Ticket, Invite
	Open       Type = "open"       // to the host: Room, Epoch, Grant, ICEServers, MarksKey, and Settings, or Checkpoints with NewMatch and SleptSeconds
	Report     Type = "report"     // from the host: Room, Epoch, Status
	Checkpoint Type = "checkpoint" // from the host: Room, Epoch, Data, Final, Urgent
	Result     Type = "result"     // from the host: Room, Result
	Marks      Type = "marks"      // from the host: Room, ResultID, and as Data a wire.MarkBatch
	Recorded   Type = "recorded"   // to the host, which need not send that result or batch again: Room, ResultID, and as Data any wire.Recalled
	Erase      Type = "erase"      // to the host: Room, Erasures
	Load       Type = "load"       // from the host: Usage
	Drain      Type = "drain"      // from a node that stops; to one, which is to hand its rooms over
	Close      Type = "close"      // both ways: Room, Epoch, Code, and from the host Text
	Hangup     Type = "hangup"     // both ways: Call
)

// For an operator.
const (
	Survey Type = "survey" // to a node: Room; its answer: Room, Epoch, Players
	Expel  Type = "expel"  // to a node: Room and Player, or Visitors
	Resume Type = "resume" // to a node, which undoes a Drain that it was sent
	Notice Type = "notice" // down, and to a tab that hosts: Restart, or nothing to take the last one down
)

// Call numbers the passage of a player's socket through to a host, from 1.
type Call uint32

// Message is one JSON text frame. The constants of [Type] list its fields.
type Message struct {
	Type  Type   `json:"type"`
	Call  Call   `json:"call,omitempty"`
	Room  string `json:"room,omitempty"`
	Epoch Epoch  `json:"epoch,omitempty"`

	Protocol int    `json:"protocol,omitempty"`
	Name     string `json:"name,omitempty"`
	Token    string `json:"token,omitempty"`
	Password string `json:"password,omitempty"`
	// Browser is like Token, and the same for every player in one browser. A kick bars it. It is optional.
	Browser string `json:"browser,omitempty"`
	// Knock asks the leader of a locked room to let the player in.
	Knock bool `json:"knock,omitempty"`
	// Watch asks for a seat that takes no place in the match.
	Watch bool `json:"watch,omitempty"`
	// A host is never shown an OwnerKey. Owner tells it that the key was right.
	OwnerKey string `json:"ownerKey,omitempty"`
	Owner    bool   `json:"owner,omitempty"`

	// Ticket proves that its token has had a seat in the room. It stands for the
	// password and the invitation until the owner changes either.
	Ticket       string `json:"ticket,omitempty"`
	CanHost      bool   `json:"canHost,omitempty"`
	PlayerHosted bool   `json:"playerHosted,omitempty"`
	// Visitor is the same for all players at one address, and does not give it away.
	Visitor string `json:"visitor,omitempty"`
	// Secret in a join binds a player's sockets to one session. Elsewhere it lets a tab
	// host one room, for one epoch.
	Secret string `json:"secret,omitempty"`
	// Dial counts a player's sockets, and Path its peer connections.
	Dial    int        `json:"dial,omitempty"`
	Path    int        `json:"path,omitempty"`
	Session session.ID `json:"session,omitempty"`

	// ICEServers is left out when nil, and written when empty.
	ICEServers []ICEServer   `json:"iceServers,omitzero"`
	Invite     string        `json:"invite,omitempty"`
	TunnelOnly bool          `json:"tunnelOnly,omitempty"`
	SDP        string        `json:"sdp,omitempty"`
	Candidate  *ICECandidate `json:"candidate,omitempty"`

	Code Code   `json:"code,omitempty"`
	Text string `json:"message,omitempty"`

	Host     *Host     `json:"host,omitempty"`
	Rooms    []string  `json:"rooms,omitempty"`
	Settings *Settings `json:"settings,omitempty"`
	Status   *Status   `json:"status,omitempty"`

	Running []Placement `json:"running,omitempty"`
	Grant   string      `json:"grant,omitempty"`
	Usage   *Usage      `json:"usage,omitempty"`
	// Checkpoints are at most two, the newest first.
	Checkpoints [][]byte `json:"checkpoints,omitempty"`
	Data        []byte   `json:"data,omitempty"`
	Final       bool     `json:"final,omitempty"`
	// Urgent asks that a checkpoint be stored now, because it holds a kick, a lock, a helper or a match's end.
	Urgent bool `json:"urgent,omitempty"`
	// NewMatch keeps a checkpoint's seats, teams and scores, and drops its match, which may be what crashes hosts.
	NewMatch bool `json:"newMatch,omitempty"`
	// SleptSeconds is how long the room has slept since its checkpoint.
	SleptSeconds int64 `json:"sleptSeconds,omitempty"`

	Result   *MatchResult `json:"result,omitempty"`
	ResultID string       `json:"resultId,omitempty"`
	// MarksKey is a signed.Key. A room that has no owner has none, and keeps no marks.
	MarksKey string        `json:"marksKey,omitempty"`
	Erasures wire.Erasures `json:"erasures,omitzero"`

	// Player is a seat's [KickMark].
	Player   string         `json:"player,omitempty"`
	Players  []admin.Player `json:"players,omitempty"`
	Visitors []string       `json:"visitors,omitempty"`
	Restart  *Restart       `json:"restart,omitempty"`
}

// Restart is an operator's warning of one.
type Restart struct {
	// InSeconds is negative once it is overdue. ShowSeconds is how long the warning stays up.
	InSeconds   int    `json:"inSeconds"`
	ShowSeconds int    `json:"showSeconds"`
	Text        string `json:"text,omitempty"`
}

// ICEServer is a browser's RTCIceServer.
type ICEServer struct {
	URLs       []string `json:"urls"`
	Username   string   `json:"username"`
	Credential string   `json:"credential"`
}

// ICECandidate is a browser's RTCIceCandidateInit. An empty one ends the list.
type ICECandidate struct {
	Candidate     string  `json:"candidate"`
	SDPMid        *string `json:"sdpMid"`
	SDPMLineIndex *uint16 `json:"sdpMLineIndex"`
}

// Host is how a host node introduces itself.
type Host struct {
	// ID is random, and the same for as long as the node runs.
	ID   string `json:"id"`
	Name string `json:"name"`
	// PublicName says that visitors may be shown the name.
	PublicName bool `json:"publicName,omitempty"`
	// Address is the node's first, which may be private. Relays send to it if they may.
	Address  netip.AddrPort `json:"address,omitzero"`
	MaxRooms int            `json:"maxRooms"`
}

// Settings is what a room is to play. Only its host can check them.
type Settings struct {
	Game    string         `json:"game,omitempty"`
	Map     string         `json:"map,omitempty"`
	Bots    *int           `json:"bots,omitempty"`
	Seed    *uint64        `json:"seed,omitempty"`
	Options map[string]int `json:"options,omitempty"`
	// Playlist takes the place of Game, Map and Options.
	Playlist []PlaylistEntry `json:"playlist,omitempty"`
	// Wait keeps the room in a warm-up until its leader starts.
	Wait bool `json:"wait,omitempty"`
	// Class makes the room a teacher's, which is kept.
	Class bool `json:"class,omitempty"`
}

// PlaylistEntry is one match of an evening.
type PlaylistEntry struct {
	Game    string         `json:"game,omitempty"`
	Map     string         `json:"map,omitempty"`
	Options map[string]int `json:"options,omitempty"`
	// Minutes is nil for the game's own length.
	Minutes *int `json:"minutes,omitempty"`
}

// Status is what a host tells of a room.
type Status struct {
	Game string `json:"game"`
	Map  string `json:"map"`
	// Players counts the people present, and Seats adds those who may come back.
	Players  int  `json:"players"`
	Seats    int  `json:"seats"`
	Capacity int  `json:"capacity"`
	Locked   bool `json:"locked"`
	// Kicked holds the [KickMark] of the last few whom the room has kicked, with spaces.
	Kicked string `json:"kicked,omitempty"`
	// Names are those of the first [MaxStatusNames] people present, a line each.
	Names string `json:"names,omitempty"`
	// Erased counts the erasures that the room has obeyed.
	Erased int `json:"erased,omitempty"`
	// Teachers are those of Players who teach a class.
	Teachers int `json:"teachers,omitempty"`
	// Watchers are those of Players who only watch. They hold none of Seats.
	Watchers int `json:"watchers,omitempty"`
}

// Attending is those of Players who have come to play or to teach.
func (s *Status) Attending() int { return max(0, s.Players-s.Watchers) }

// MaxStatusNames is how many people a [Status] names.
const MaxStatusNames = 12

// Limits on the fields of a join, in bytes. The room shortens names further.
const (
	MaxName     = 1024
	MaxPassword = 128
	maxSecret   = 64
	tokenBytes  = 16
)

// Decode reads a message from a signalling server or a host node, and checks
// that it has the parts that its type needs. Its errors are of type [*Refusal].
func Decode(data []byte) (Message, error) {
	var m Message
	if err := json.Unmarshal(data, &m); err != nil {
		return Message{}, Invalid.Because("A message must be a JSON object with fields of the right types.")
	}
	if missing := m.missing(); missing != "" {
		return Message{}, Invalid.Because("The message has no " + missing + ".")
	}
	return m, nil
}

func (m *Message) missing() string {
	switch {
	case m.Type == "":
		return "type"
	case (m.Type == Offer || m.Type == Answer) && m.SDP == "":
		return "sdp"
	case m.Type == Open && m.Settings == nil && len(m.Checkpoints) == 0:
		return "settings"
	case (m.Type == Checkpoint || m.Type == Marks) && len(m.Data) == 0:
		return "data"
	case m.Type == Report && m.Status == nil:
		return "status"
	case m.Type == Result && m.Result == nil:
		return "result"
	}
	return ""
}

// DecodeFromPlayer is [Decode] for a player's message. It keeps only the fields
// that a player may set, so the result is safe to pass on to a host.
func DecodeFromPlayer(data []byte) (Message, error) {
	m, err := Decode(data)
	if err != nil {
		return Message{}, err
	}
	switch m.Type {
	case Join:
		join := Message{
			Type: Join, Protocol: m.Protocol, Name: m.Name, Token: m.Token, Browser: m.Browser, Knock: m.Knock, Secret: m.Secret, Dial: m.Dial,
			Password: m.Password, OwnerKey: m.OwnerKey, Ticket: m.Ticket, Epoch: m.Epoch, CanHost: m.CanHost, Watch: m.Watch,
		}
		return join, checkJoin(&join)
	case Tunnel:
		return Message{Type: Tunnel, Session: m.Session}, nil
	case Offer:
		return Message{Type: Offer, Path: m.Path, SDP: m.SDP}, nil
	case Candidate:
		return Message{Type: Candidate, Path: m.Path, Candidate: m.Candidate}, nil
	case Hearing, Silence:
		return Message{Type: m.Type}, nil
	}
	return Message{}, Invalid.Because("A player sends only join, tunnel, offer, candidate, hearing and silence.")
}

// CheckToken refuses what is not a seat token.
func CheckToken(token string) error {
	if raw, err := hex.DecodeString(token); err != nil || len(raw) != tokenBytes {
		return Invalid.Because("The seat token must be 32 hexadecimal digits.")
	}
	return nil
}

func checkJoin(m *Message) error {
	switch {
	case len(m.Name) > MaxName:
		return Invalid.Because("That name is too long.")
	case len(m.Secret) > maxSecret, len(m.OwnerKey) > maxSecret, len(m.Browser) > maxSecret:
		return Invalid.Because("That secret is too long.")
	case len(m.Password) > MaxPassword:
		return Invalid.Because("That password is too long.")
	}
	return CheckToken(m.Token)
}
