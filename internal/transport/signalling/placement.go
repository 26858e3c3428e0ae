package signalling

import (
	"crypto/sha256"
	"encoding/hex"
	"net/netip"
	"strings"
)

// Epoch counts a room's placements, from 1. The highest wins.
type Epoch uint32

// Placement is a room that a host runs, as its [Open] gave it.
type Placement struct {
	Room  string `json:"room"`
	Epoch Epoch  `json:"epoch"`
	// Grant proves the placement. Only a signalling server can read it.
	Grant string `json:"grant"`
}

// Usage is how hard a host node is working.
type Usage struct {
	// Busy is the share of the node's processors in use, from 0 to 1.
	Busy float64 `json:"busy"`
	// MaxRooms, if not 0, replaces the capacity that the node last gave.
	MaxRooms int `json:"maxRooms,omitempty"`
	// Drained says that the node takes no rooms, as an operator has asked.
	Drained bool `json:"drained,omitempty"`
	// Address, if there is one, replaces the one that the node last gave.
	Address netip.AddrPort `json:"address,omitzero"`
}

// Bounds on a checkpoint, in bytes. The first is room.MaxCheckpoint.
const (
	MaxCheckpoint    = 256 << 10
	MaxTabCheckpoint = 96 << 10
)

// MaxTabPeople is how many people a room in a tab may hold.
const MaxTabPeople = 8

// A room's code.
const (
	CodeLength = 8
	// ShortCodeLength is that of the rooms that were stored in format 1.
	ShortCodeLength = 5
	// CodeAlphabet leaves out what looks alike (0 O Q D, 1 I L, 2 Z, 5 S, 8 B, U V)
	// but for one of each group, and has no vowel, so that no code is a rude word.
	CodeAlphabet = "23456789CDFHJKMNPRTVWXY"
)

// SeatToken is what a room's hosts get in place of a player's own token, so that
// none of them learns what would take that seat through the signalling server.
func SeatToken(code, token string) string {
	sum := sha256.Sum256([]byte("volley seat:" + strings.ToUpper(code) + ":" + strings.ToLower(token)))
	return hex.EncodeToString(sum[:tokenBytes])
}

// KickMark is how a room's status names a kicked player: the start of the hash that the
// room keeps of their [SeatToken].
func KickMark(seatToken string) string {
	// A SeatToken is always hexadecimal.
	token, _ := hex.DecodeString(seatToken)
	sum := sha256.Sum256(token)
	return hex.EncodeToString(sum[:8])
}
