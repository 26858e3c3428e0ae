package record

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// Spec is what a room's maker has set.
type Spec struct {
	// Code names the room to hosts and in storage for all its life, even once its invitation has another.
	Code string `json:"code"`
	// ID is random, and tells apart two rooms that have had one code.
	ID string `json:"id"`
	// Creator is a keyed hash of the address that made the room.
	Creator string `json:"maker"`
	// TabHosted says that the room began in a tab, and so may move to another.
	TabHosted bool                `json:"tabs,omitempty"`
	Settings  signalling.Settings `json:"settings"`

	// Revision counts the owner's changes to the fields below. The highest wins.
	Revision uint64 `json:"revision,omitempty"`
	Title    string `json:"title,omitempty"`
	Public   bool   `json:"public,omitempty"`
	// Keep says that the room sleeps when it is empty, and does not end.
	Keep bool `json:"keep,omitempty"`
	// Password is a keyed hash.
	Password string `json:"password,omitempty"`
	// Owner is the [OwnerHash] of the owner's key. A room of format 1 has none.
	Owner string `json:"owner,omitempty"`
	// Invites are the last few codes that have replaced the invitation, the present one last.
	Invites []string `json:"invites,omitempty"`
	// Erasures are the pupils whom the owner has deleted.
	Erasures wire.Erasures `json:"erasures,omitzero"`
}

// InviteCode is the code that people are shown, and the only one that admits a newcomer.
func (s *Spec) InviteCode() string {
	if len(s.Invites) == 0 {
		return s.Code
	}
	return s.Invites[len(s.Invites)-1]
}

// OwnerHash is all that is kept of an owner's key. That is random, so the hash needs no salt.
func OwnerHash(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:])
}

// IsOwner reports whether a key is the owner's.
func (s *Spec) IsOwner(key string) bool {
	return subtle.ConstantTimeCompare([]byte(s.Owner), []byte(OwnerHash(key))) == 1
}
