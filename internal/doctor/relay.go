package doctor

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"strconv"
	"syscall"

	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/pionlog"
)

// door is one way into the relay.
type door struct {
	*stun.URI
	username, password string
	// host is where it leads.
	host netip.AddrPort
}

func (d door) address() string { return net.JoinHostPort(d.Host, strconv.Itoa(d.Port)) }

func (e *examination) relay(transport headless.Transport, protocol string) func(context.Context) Finding {
	path := "Relay over " + protocol
	return func(ctx context.Context) Finding {
		doors := doorsFor(transport, e.seated.ICEServers)
		if len(doors) == 0 {
			return Finding{Path: path, Verdict: NotOffered, Detail: e.whyNoDoor(transport)}
		}
		// ICE does not say which leg has failed, so the first is tried alone.
		d, err := e.tryDoors(ctx, doors)
		if err != nil {
			return failure(path, err, fmt.Sprintf("%s: %s", d.address(), describe(err)), d.advice(err))
		}
		if _, err := e.play(ctx, transport); err != nil {
			return failure(path, err, "the relay answers, but does not reach the host", d.hostLegAdvice())
		}
		return Finding{Path: path, Verdict: Works, Detail: "snapshots arrive through " + d.address()}
	}
}

func doorsFor(transport headless.Transport, servers []broker.ICEServer) (doors []door) {
	for _, server := range servers {
		for _, url := range server.URLs {
			if uri, err := stun.ParseURI(url); err == nil && headless.TransportOf(url) == transport {
				doors = append(doors, door{uri, server.Username, server.Credential, headless.RelayedHost(server.Username)})
			}
		}
	}
	return doors
}

func (e *examination) whyNoDoor(transport headless.Transport) string {
	switch {
	case e.seated.TunnelOnly:
		return "the server runs with --single-port"
	case transport == headless.RelayTLS:
		return "it needs --domain or --tls-cert, or a turns: --turn-url"
	}
	return "it needs a --turn-url for this transport"
}

// tryDoors is content with any door, as a browser is. If none opens, it blames the first
// that this machine has a route to, for it may lack a version of IP.
func (e *examination) tryDoors(ctx context.Context, doors []door) (blamed door, cause error) {
	for _, d := range doors {
		attempt, cancel := context.WithTimeout(ctx, e.Timeout)
		err := d.allocate(attempt)
		cancel()
		if err == nil {
			return d, nil
		}
		if cause == nil || errors.Is(cause, syscall.ENETUNREACH) {
			blamed, cause = d, err
		}
	}
	return blamed, cause
}

// allocate takes an allocation and gives it back.
func (d door) allocate(ctx context.Context) error {
	conn, err := d.dial(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	family := turn.RequestedAddressFamilyIPv4
	if d.host.Addr().Is6() {
		family = turn.RequestedAddressFamilyIPv6
	}
	client, err := turn.NewClient(&turn.ClientConfig{
		TURNServerAddr: conn.RemoteAddr().String(), Conn: packets(conn), Username: d.username, Password: d.password,
		RequestedAddressFamily: family, LoggerFactory: pionlog.Factory(slog.New(slog.DiscardHandler)),
	})
	if err != nil {
		return err
	}
	defer client.Close()
	if err := client.Listen(); err != nil {
		return err
	}
	allocation, err := client.AllocateWithContext(ctx)
	if _, refused := errors.AsType[*stun.TurnError](err); refused {
		return err
	}
	if err != nil {
		// pion has no name for running out of retransmissions.
		return context.DeadlineExceeded
	}
	// The relay drops the allocation by itself if it does not hear of this.
	_ = allocation.Close()
	return nil
}

func (d door) dial(ctx context.Context) (net.Conn, error) {
	if d.Scheme == stun.SchemeTypeTURNS {
		return new(tls.Dialer).DialContext(ctx, "tcp", d.address())
	}
	return new(net.Dialer).DialContext(ctx, d.Proto.String(), d.address())
}

// connected lets pion write to a UDP socket that has only one far end.
type connected struct{ *net.UDPConn }

func (c connected) WriteTo(packet []byte, _ net.Addr) (int, error) { return c.Write(packet) }

func packets(conn net.Conn) net.PacketConn {
	if udp, ok := conn.(*net.UDPConn); ok {
		return connected{udp}
	}
	return turn.NewSTUNConn(conn)
}

func (d door) advice(err error) string {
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

func (d door) hostLegAdvice() string {
	if !d.host.IsValid() {
		return "The host has no allocation of its own. Let it reach the relay, by UDP, TCP or TLS."
	}
	return fmt.Sprintf("Open UDP port %d of %s to the relay, and let replies in to its --relay-ports. "+
		"List a private host in the relay's --allow-private, or in coturn's allowed-peer-ip.", d.host.Port(), d.host.Addr())
}
