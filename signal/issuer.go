package signal

import (
	"crypto/rand"
	"fmt"
	"net/netip"
	"strings"
	"time"

	"github.com/volley-game/volley/internal/ops/seal"
	"github.com/volley-game/volley/internal/transport/credential"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// What the key is used for.
const (
	forGrant    = "grant"
	forTab      = "tab"
	forTicket   = "ticket"
	forPassword = "password"
	forCreator  = "maker"
	forVisitor  = "visitor"
)

// credentialLife is how long a player may make new relay allocations.
const credentialLife = time.Hour

// issuer makes and checks all that this server signs.
type issuer struct {
	key        seal.Key
	turnURLs   []string
	turnSecret string
}

func (i *issuer) newSpec(request *signalling.RoomRequest, creator ipclass.Client) spec {
	c := spec{
		ID: rand.Text(), Public: request.Public, TabHosted: request.Tab, Settings: request.Settings,
		Creator: i.key.Mark(forCreator, netip.Addr(creator).String()),
	}
	if request.Password != "" {
		c.Password = i.key.Mark(forPassword, c.ID, request.Password)
	}
	return c
}

func (i *issuer) isPassword(c *spec, given string) bool {
	return i.key.Marked(c.Password, forPassword, c.ID, given)
}

// visitorID lets a node count an address's sessions without learning the address.
func (i *issuer) visitorID(client ipclass.Client) string {
	return i.key.Mark(forVisitor, netip.Addr(client).String())
}

// ticket takes the token that hosts get.
func (i *issuer) ticket(seatToken string) string { return i.key.Mark(forTicket, seatToken) }

func (i *issuer) hasTicket(code string, join *signalling.Message) bool {
	return i.key.Marked(join.Ticket, forTicket, signalling.SeatToken(code, join.Token))
}

// relayRoom names one placement, so that a former host has no part in the next.
func relayRoom(g *grant) string { return fmt.Sprintf("%s-%d", g.Spec.Code, g.Epoch) }

// relays is never nil, so that a player with no relay is told so.
func (i *issuer) relays(claim credential.Claim, now time.Time) []signalling.ICEServer {
	if len(i.turnURLs) == 0 {
		return []signalling.ICEServer{}
	}
	claim.Expires = now.Add(credentialLife)
	username := claim.Username()
	return []signalling.ICEServer{{URLs: i.turnURLs, Username: username, Credential: credential.Password(i.turnSecret, username)}}
}

// stun names the relay's UDP addresses, at which a host learns its own.
func (i *issuer) stun() []signalling.ICEServer {
	var urls []string
	for _, url := range i.turnURLs {
		if address, plain := strings.CutPrefix(strings.TrimSuffix(url, "?transport=udp"), "turn:"); plain && !strings.Contains(address, "?") {
			urls = append(urls, "stun:"+address)
		}
	}
	if urls == nil {
		return nil
	}
	return []signalling.ICEServer{{URLs: urls}}
}

// playerServers are the ICE servers for one player's connections in one room.
func (i *issuer) playerServers(g *grant, player string, now time.Time) []signalling.ICEServer {
	// A tab has no address here, so its players reach only the allocations of their room.
	return append(i.relays(credential.Claim{Room: relayRoom(g), Player: player, Host: g.Host.Address}, now), i.stun()...)
}

// hostServers are for a host's own end of its connections in one room.
func (i *issuer) hostServers(g *grant, now time.Time) []signalling.ICEServer {
	return append(i.stun(), i.relays(credential.Claim{Room: relayRoom(g), Player: credential.HostPlayer}, now)...)
}
