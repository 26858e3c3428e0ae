// Package credential is the relay credential that the signalling server signs
// and the relay checks. It must not import either of them.
//
// The form is the usual shared-secret one (draft-uberti-behave-turn-rest), with
// the host's address in the part that the draft leaves to the application:
//
//	username  EXPIRY:ROOM:PLAYER:IP:PORT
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

// Claim is what a username says: that one player may reach one host.
type Claim struct {
	// Expires is the end of the time in which an allocation may be made.
	Expires time.Time
	// Room and Player hold no colon.
	Room, Player string
	Host         netip.AddrPort
}

var errMalformed = errors.New("a relay username has the form EXPIRY:ROOM:PLAYER:IP:PORT")

// Username writes the claim.
func (c Claim) Username() string {
	return strings.Join([]string{strconv.FormatInt(c.Expires.Unix(), 10), c.Room, c.Player, c.Host.String()}, ":")
}

// Parse reads a username. Only the password shows that it is genuine.
func Parse(username string) (Claim, error) {
	parts := strings.SplitN(username, ":", 4)
	if len(parts) != 4 || parts[1] == "" || parts[2] == "" {
		return Claim{}, errMalformed
	}
	expiry, err := strconv.ParseInt(parts[0], 10, 64)
	if err != nil {
		return Claim{}, errMalformed
	}
	host, err := netip.ParseAddrPort(parts[3])
	if err != nil || host.Port() == 0 || host.Addr().IsUnspecified() {
		return Claim{}, errMalformed
	}
	return Claim{Expires: time.Unix(expiry, 0), Room: parts[1], Player: parts[2], Host: host}, nil
}

// Password signs a username.
func Password(secret, username string) string {
	mac := hmac.New(sha1.New, []byte(secret))
	mac.Write([]byte(username))
	return base64.StdEncoding.EncodeToString(mac.Sum(nil))
}
