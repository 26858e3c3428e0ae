package doctor

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"syscall"

	"github.com/pion/stun/v4"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/internal/transport/turnclient"
)

// relayEndpoint is one URL of the relay.
type relayEndpoint struct {
	turnclient.Endpoint
	// host is the address that its credential leads to.
	host netip.AddrPort
}

func (e *examination) relay(transport headless.Transport, protocol string) func(context.Context) Finding {
	path := "Relay over " + protocol
	return func(ctx context.Context) Finding {
		endpoints := endpointsFor(transport, e.seated.ICEServers)
		if len(endpoints) == 0 {
			return Finding{Path: path, Verdict: NotOffered, Detail: e.whyNoEndpoint(transport)}
		}
		// ICE does not say which leg has failed, so the first is tried alone.
		d, err := e.tryEndpoints(ctx, endpoints)
		if err != nil {
			return failure(path, err, fmt.Sprintf("%s: %s", d.Address(), describe(err)), d.advice(err))
		}
		if _, err := e.play(ctx, transport); err != nil {
			return failure(path, err, "the relay answers, but does not reach the host", d.hostLegAdvice())
		}
		return Finding{Path: path, Verdict: Works, Detail: "snapshots arrive through " + d.Address()}
	}
}

func endpointsFor(transport headless.Transport, servers []signalling.ICEServer) (endpoints []relayEndpoint) {
	for _, d := range turnclient.Endpoints(servers) {
		if headless.TransportOf(d.String()) == transport {
			host := headless.RelayedHost(d.Username)
			d.IPv6 = host.Addr().Is6()
			endpoints = append(endpoints, relayEndpoint{d, host})
		}
	}
	return endpoints
}

func (e *examination) whyNoEndpoint(transport headless.Transport) string {
	switch {
	case e.seated.TunnelOnly:
		return "the server runs with --single-port"
	case transport == headless.RelayTLS:
		return "it needs --domain or --tls-cert, or a turns: --turn-url"
	}
	return "it needs a --turn-url for this transport"
}

// tryEndpoints succeeds if any endpoint allocates, as a browser does. Otherwise it reports the first that this
// machine has a route to, because the machine may lack IPv4 or IPv6.
func (e *examination) tryEndpoints(ctx context.Context, endpoints []relayEndpoint) (reported relayEndpoint, cause error) {
	for _, d := range endpoints {
		attempt, cancel := context.WithTimeout(ctx, e.Timeout)
		allocation, err := d.Allocate(attempt, slog.New(slog.DiscardHandler))
		cancel()
		if err == nil {
			allocation.Close()
			return d, nil
		}
		if cause == nil || errors.Is(cause, syscall.ENETUNREACH) {
			reported, cause = d, err
		}
	}
	return reported, cause
}

func (d relayEndpoint) advice(err error) string {
	if refusal, ok := errors.AsType[*stun.TurnError](err); ok {
		switch refusal.ErrorCodeAttr.Code {
		case stun.CodeBadRequest, stun.CodeUnauthorized:
			return "Give the relay and the signalling server the same --turn-secret, and check their clocks."
		case stun.CodeAllocQuotaReached:
			return "The relay has reached a quota. Try again later."
		}
		return "The relay has no port free, or none of this version of IP. Widen its --relay-ports."
	}
	port, flag := fmt.Sprintf("TCP port %d", d.Port), "--turn-listen"
	if d.Scheme == stun.SchemeTypeTURNS {
		flag = "--turn-tls-listen"
	} else if d.Proto == stun.ProtoTypeUDP {
		port = fmt.Sprintf("UDP port %d", d.Port)
	}
	advice := dialAdvice(err, port, flag)
	if ip, err := netip.ParseAddr(d.Host); err == nil && !isPublic(ip) {
		advice += privateAdvice
	}
	return advice
}

func (d relayEndpoint) hostLegAdvice() string {
	if !d.host.IsValid() {
		return "The host has no allocation of its own. Let it reach the relay, by UDP, TCP or TLS."
	}
	return fmt.Sprintf("Open UDP port %d of %s to the relay, and let replies in to its --relay-ports. "+
		"List a private host in the relay's --allow-private, or in coturn's allowed-peer-ip.", d.host.Port(), d.host.Addr())
}
