package headless

import (
	"log/slog"
	"net"
	"net/netip"
	"slices"

	"github.com/pion/stun/v4"
	"github.com/pion/webrtc/v4"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/credential"
	"github.com/volley-game/volley/internal/rtc"
	"github.com/volley-game/volley/internal/turnclient"
)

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
		if len(relays) > 0 && transport != Direct {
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

// RelayedHost is the address that a relay's username leads to. It is zero for a
// username that names none.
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

func relaysOver(transport Transport, relays []broker.ICEServer) (chosen []webrtc.ICEServer) {
	for _, relay := range relays {
		urls := slices.DeleteFunc(slices.Clone(relay.URLs), func(url string) bool { return transport != Any && TransportOf(url) != transport })
		if len(urls) > 0 {
			chosen = append(chosen, webrtc.ICEServer{URLs: urls, Username: relay.Username, Credential: relay.Credential})
		}
	}
	return chosen
}

// stunServers asks each relay over UDP for STUN alone.
func stunServers(relays []broker.ICEServer) (servers []webrtc.ICEServer) {
	for _, door := range turnclient.Doors(relays) {
		if door.Proto == stun.ProtoTypeUDP {
			servers = append(servers, webrtc.ICEServer{URLs: []string{"stun:" + door.Address()}})
		}
	}
	return servers
}
