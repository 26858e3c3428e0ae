// Package credential is the relay credential that the signalling server signs
// and the relay checks. It must not import either of them.
//
// The form is the usual shared-secret one (draft-uberti-behave-turn-rest), with
// the host's address in the part that the draft leaves to the application:
//
//	username  EXPIRY:ROOM:PLAYER[:IP:PORT]
//	password  base64(HMAC-SHA1(secret, username))
package credential

import (
	"crypto/hmac"
	"crypto/sha1"
	"encoding/base64"
	"errors"
	"net/netip"
	"strconv"
	"strings"
	"time"
)

// HostPlayer is the Player of a credential for a room's host, which takes allocations
// when it is behind NAT or in a tab. No player's hash looks like it.
const HostPlayer = "host"

// Claim is what a username says: that one player may reach one host, and the other allocations of one room.
type Claim struct {
	// Expires is the end of the time in which an allocation may be made.
	Expires time.Time
	// Room and Player hold no colon.
	Room, Player string
	// Host is zero when the host is reached only through an allocation of its own.
	Host netip.AddrPort
}

var errMalformed = errors.New("a relay username has the form EXPIRY:ROOM:PLAYER or EXPIRY:ROOM:PLAYER:IP:PORT")

// Username writes the claim.
func (c Claim) Username() string {
	parts := []string{strconv.FormatInt(c.Expires.Unix(), 10), c.Room, c.Player}
	if c.Host.IsValid() {
		parts = append(parts, c.Host.String())
	}
	return strings.Join(parts, ":")
}

// Parse reads a username. Only the password shows that it is genuine.
func Parse(username string) (Claim, error) {
	parts := strings.SplitN(username, ":", 4)
	if len(parts) < 3 || parts[1] == "" || parts[2] == "" {
		return Claim{}, errMalformed
	}
	expiry, err := strconv.ParseInt(parts[0], 10, 64)
	if err != nil {
		return Claim{}, errMalformed
	}
	claim := Claim{Expires: time.Unix(expiry, 0), Room: parts[1], Player: parts[2]}
	if len(parts) == 3 {
		return claim, nil
	}
	if claim.Host, err = netip.ParseAddrPort(parts[3]); err != nil || claim.Host.Port() == 0 || claim.Host.Addr().IsUnspecified() {
		return Claim{}, errMalformed
	}
	return claim, nil
}

// Password signs a username.
func Password(secret, username string) string {
	mac := hmac.New(sha1.New, []byte(secret))
	mac.Write([]byte(username))
	return base64.StdEncoding.EncodeToString(mac.Sum(nil))
}
