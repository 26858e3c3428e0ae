// Package issuer keeps the signalling server's key, and makes and checks what it signs: grants, tickets, password
// hashes and relay credentials. Of signal's parts it may import only record.
package issuer

import (
	"crypto/rand"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/volley-game/volley/internal/netcode/signed"
	"github.com/volley-game/volley/internal/ops/seal"
	"github.com/volley-game/volley/internal/transport/credential"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

// The purposes of the key. Each is part of what is signed and stored, so its text never changes.
const (
	ForGrant    = "grant"
	ForTab      = "tab"
	forTicket   = "ticket"
	forEntry    = "entry"
	forPassword = "password"
	forCreator  = "maker"
	forVisitor  = "visitor"
	forMarks    = "marks"
)

// credentialLife is how long a player may make new relay allocations.
const credentialLife = time.Hour

// Issuer makes and checks all that this server signs.
type Issuer struct {
	Key        seal.Key
	TURNSecret string
	turnURLs   atomic.Pointer[[]string]
}

// SetTURNURLs names the relay. It must be called before anything is issued, and may be again at any time.
func (i *Issuer) SetTURNURLs(urls []string) { i.turnURLs.Store(new(slices.Clone(urls))) }

// NewSpec describes a requested room, which has no code yet.
func (i *Issuer) NewSpec(request *signalling.RoomRequest, creator ipclass.Client) record.Spec {
	spec := record.Spec{
		ID: rand.Text(), Title: request.Title, Public: request.Public, Keep: request.Keep, TabHosted: request.Tab, Settings: request.Settings,
		Creator: i.Key.Mark(forCreator, netip.Addr(creator).String()),
	}
	i.SetPassword(&spec, request.Password)
	return spec
}

// SetPassword gives a room a password, or none if it is blank.
func (i *Issuer) SetPassword(spec *record.Spec, password string) {
	spec.Password = ""
	if password = CanonicalPassword(password); password != "" {
		spec.Password = i.Key.Mark(forPassword, spec.ID, password)
	}
}

// CanonicalPassword leaves out what people cannot see: white space around it, and how a keyboard composes an accent.
func CanonicalPassword(typed string) string { return norm.NFC.String(strings.TrimSpace(typed)) }

// IsPassword reports whether a password is a room's. Format 1 stored passwords just as they were typed.
func (i *Issuer) IsPassword(spec *record.Spec, typed string) bool {
	return i.Key.Marked(spec.Password, forPassword, spec.ID, CanonicalPassword(typed)) || i.Key.Marked(spec.Password, forPassword, spec.ID, typed)
}

// VisitorID lets a node count an address's sessions without learning the address.
func (i *Issuer) VisitorID(client ipclass.Client) string {
	return i.Key.Mark(forVisitor, netip.Addr(client).String())
}

// MarksKey is what a room's hosts sign pupils' passes with. Nobody could read the marks of a room with no
// owner, so that has none.
func (i *Issuer) MarksKey(spec *record.Spec) signed.Key {
	if spec.Owner == "" {
		return ""
	}
	return signed.Key(i.Key.Mark(forMarks, spec.ID))
}

// relayRoom names a room in relay credentials. The epoch keeps a former host from reaching the next.
func relayRoom(g *record.Grant) string { return fmt.Sprintf("%s-%d", g.Spec.Code, g.Epoch) }

// relays is never nil, so that a player with no relay is told so.
func (i *Issuer) relays(claim credential.Claim, now time.Time) []signalling.ICEServer {
	urls := *i.turnURLs.Load()
	if len(urls) == 0 {
		return []signalling.ICEServer{}
	}
	claim.Expires = now.Add(credentialLife)
	username := claim.Username()
	return []signalling.ICEServer{{URLs: urls, Username: username, Credential: credential.Password(i.TURNSecret, username)}}
}

// STUNServers names the relay's UDP addresses, at which a host learns its own.
func (i *Issuer) STUNServers() []signalling.ICEServer {
	var urls []string
	for _, url := range *i.turnURLs.Load() {
		if address, plain := strings.CutPrefix(strings.TrimSuffix(url, "?transport=udp"), "turn:"); plain && !strings.Contains(address, "?") {
			urls = append(urls, "stun:"+address)
		}
	}
	if urls == nil {
		return nil
	}
	return []signalling.ICEServer{{URLs: urls}}
}

// PlayerServers are the ICE servers for one player's connections in one room.
func (i *Issuer) PlayerServers(g *record.Grant, player string, now time.Time) []signalling.ICEServer {
	// A tab has no address here, so its players reach only the allocations of their room.
	return append(i.relays(credential.Claim{Room: relayRoom(g), Player: player, Host: g.Host.Address}, now), i.STUNServers()...)
}

// HostServers are the ICE servers for a host's connections in one room.
func (i *Issuer) HostServers(g *record.Grant, now time.Time) []signalling.ICEServer {
	return append(i.STUNServers(), i.relays(credential.Claim{Room: relayRoom(g), Player: credential.HostPlayer}, now)...)
}
