package headless

import (
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/pion/stun/v4"
	"github.com/pion/webrtc/v4"

	"github.com/volley-game/volley/internal/transport/credential"
	"github.com/volley-game/volley/internal/transport/rtc"
	"github.com/volley-game/volley/internal/transport/session"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// iceFor limits a peer connection to some routes.
func (c *Config) iceFor(routes session.Routes, servers []signalling.ICEServer) (config webrtc.Configuration) {
	switch {
	case routes == session.Relay:
		config.ICEServers, config.ICETransportPolicy = relaysOver(c.Transport, servers), webrtc.ICETransportPolicyRelay
	case routes != session.Direct:
		config.ICEServers = relaysOver(Any, servers)
	case c.Punch || c.Transport == Any:
		config.ICEServers = serversWhere(servers, func(url string) bool { return strings.HasPrefix(url, "stun:") })
	}
	return config
}

func newAPI(server string, transport Transport, relays []webrtc.ICEServer) *webrtc.API {
	ip := net.ParseIP(server)
	local := ip.IsLoopback()
	for _, relay := range relays {
		uri, err := stun.ParseURI(relay.URLs[0])
		local = local && err == nil && net.ParseIP(uri.Host).IsLoopback()
	}
	return rtc.NewAPI(slog.New(slog.DiscardHandler), func(settings *webrtc.SettingEngine) {
		settings.SetSrflxAcceptanceMinWait(0)
		settings.SetPrflxAcceptanceMinWait(0)
		// Any other transport allows one kind of path, so no better one is worth a wait.
		if transport != Any {
			settings.SetRelayAcceptanceMinWait(0)
		}
		// pion would ask for an allocation of the IP version by which it came to the relay.
		if len(relays) > 0 && TransportOf(relays[0].URLs[0]) != "" {
			settings.SetNetworkTypes([]webrtc.NetworkType{networkOf(relays[0])})
		}
		// Servers on loopback are no reason to open a socket to the network.
		if local {
			settings.SetIPFilter(ip.Equal)
		}
	})
}

// networkOf guesses the IP version of a relay's allocations, from the host that it
// leads to, or else from its own first address.
func networkOf(relay webrtc.ICEServer) webrtc.NetworkType {
	address := RelayedHost(relay.Username).Addr()
	if uri, err := stun.ParseURI(relay.URLs[0]); err == nil && !address.IsValid() {
		address, _ = netip.ParseAddr(uri.Host)
	}
	if address.Is6() {
		return webrtc.NetworkTypeUDP6
	}
	return webrtc.NetworkTypeUDP4
}

// RelayedHost is the address that a relay's username leads to. It is zero for a username that names none.
func RelayedHost(username string) netip.AddrPort {
	claim, _ := credential.Parse(username)
	return claim.Host
}

// TransportOf is the transport that a relay's URL stands for, or empty for any other URL.
func TransportOf(url string) Transport {
	switch uri, err := stun.ParseURI(url); {
	case err != nil:
	case uri.Scheme == stun.SchemeTypeTURNS && uri.Proto == stun.ProtoTypeTCP:
		return RelayTLS
	case uri.Scheme == stun.SchemeTypeTURN && uri.Proto == stun.ProtoTypeTCP:
		return RelayTCP
	case uri.Scheme == stun.SchemeTypeTURN:
		return RelayUDP
	}
	return ""
}

func relaysOver(transport Transport, servers []signalling.ICEServer) []webrtc.ICEServer {
	return serversWhere(servers, func(url string) bool {
		over := TransportOf(url)
		return over != "" && (over == transport || transport == Any)
	})
}

// serversWhere leaves out a URL that cannot be read, because pion would refuse all of them.
func serversWhere(servers []signalling.ICEServer, wanted func(url string) bool) (chosen []webrtc.ICEServer) {
	for _, server := range servers {
		urls := slices.DeleteFunc(slices.Clone(server.URLs), func(url string) bool {
			_, err := stun.ParseURI(url)
			return err != nil || !wanted(url)
		})
		if len(urls) > 0 {
			chosen = append(chosen, webrtc.ICEServer{URLs: urls, Username: server.Username, Credential: server.Credential})
		}
	}
	return chosen
}
