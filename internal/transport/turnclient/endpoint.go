// Package turnclient takes an allocation on a relay, for a host node that players
// cannot reach and for the doctor. It must not import turn, hostnode or signal.
package turnclient

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"slices"
	"strconv"
	"time"

	"github.com/pion/stun/v4"

	"github.com/volley-game/volley/internal/transport/signalling"
)

// headStart is how long each endpoint is tried alone before the next is tried as well.
const headStart = 400 * time.Millisecond

// Endpoint is one URL of a STUN server or a relay, with its credential.
type Endpoint struct {
	*stun.URI
	Username, Password string
	// IPv6 asks for an allocation of that version. Without it, the relay chooses.
	IPv6 bool
}

// Endpoints lists the URLs that can be read: those over UDP, then TCP, then TLS.
func Endpoints(servers []signalling.ICEServer) (endpoints []Endpoint) {
	for _, server := range servers {
		for _, url := range server.URLs {
			if uri, err := stun.ParseURI(url); err == nil && (!uri.IsSecure() || uri.Proto == stun.ProtoTypeTCP) {
				endpoints = append(endpoints, Endpoint{URI: uri, Username: server.Username, Password: server.Credential})
			}
		}
	}
	slices.SortStableFunc(endpoints, func(a, b Endpoint) int { return cmp.Or(cmp.Compare(a.Proto, b.Proto), cmp.Compare(a.Scheme, b.Scheme)) })
	return endpoints
}

// Address is the endpoint's host and port.
func (e Endpoint) Address() string { return net.JoinHostPort(e.Host, strconv.Itoa(e.Port)) }

// Relays reports whether the endpoint offers TURN, and not only STUN.
func (e Endpoint) Relays() bool {
	return e.Scheme == stun.SchemeTypeTURN || e.Scheme == stun.SchemeTypeTURNS
}

// Transport is udp, tcp or tls.
func (e Endpoint) Transport() string {
	if e.IsSecure() {
		return "tls"
	}
	return e.Proto.String()
}

func (e Endpoint) dial(ctx context.Context) (net.Conn, error) {
	if e.IsSecure() {
		return new(tls.Dialer).DialContext(ctx, "tcp", e.Address())
	}
	return new(net.Dialer).DialContext(ctx, e.Proto.String(), e.Address())
}

// AllocateByAny returns the first allocation that any endpoint gives. A firewall may drop packets silently, so it
// does not wait for one endpoint to fail before it tries the next.
func AllocateByAny(ctx context.Context, endpoints []Endpoint, log *slog.Logger) (first *Allocation, _ error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	type attempt struct {
		allocation *Allocation
		err        error
	}
	attempts := make(chan attempt)
	failures := []error{errors.New("no relay gives an allocation")}
	for running := 0; running > 0 || len(endpoints) > 0; {
		var next <-chan time.Time
		if len(endpoints) > 0 {
			go func(e Endpoint) {
				allocation, err := e.Allocate(ctx, log)
				attempts <- attempt{allocation, err}
			}(endpoints[0])
			endpoints, running, next = endpoints[1:], running+1, time.After(headStart)
		}
		select {
		case <-next:
		case a := <-attempts:
			running--
			switch {
			case a.err != nil:
				failures = append(failures, a.err)
			case first != nil:
				a.allocation.Close()
			default:
				first, endpoints = a.allocation, nil
				cancel()
			}
		}
	}
	if first == nil {
		return nil, errors.Join(failures...)
	}
	return first, nil
}
