package signalling

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/gorilla/websocket"

	"github.com/volley-game/volley/internal/transport/nonblock"
)

const (
	dialTimeout  = 20 * time.Second
	maxErrorBody = 4 << 10
)

// ParseServer reads the address of a signalling server.
func ParseServer(address string) (*url.URL, error) {
	server, err := url.Parse(address)
	if err != nil || server.Host == "" || server.Scheme != "http" && server.Scheme != "https" {
		return nil, fmt.Errorf("%q is not a server's address, such as http://192.168.1.20:8080", address)
	}
	return server, nil
}

// DialPlayer opens a player's socket to a room.
func DialPlayer(ctx context.Context, server *url.URL, code string) (*Socket, error) {
	return dial(ctx, server.JoinPath("api/rooms", code, "socket"), nil, PlayerSocket, new(net.Dialer).DialContext)
}

// DialFunc opens a connection, as [net.Dialer.DialContext] does.
type DialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

// DialHost opens a host node's socket. A wrong token gives a [*Refusal].
func DialHost(ctx context.Context, server *url.URL, token string) (*Socket, error) {
	return DialHostBy(ctx, server, token, new(net.Dialer).DialContext)
}

// DialHostBy is [DialHost] over a connection that connect opens. No proxy is used and no redirect followed, so the
// token goes nowhere else.
func DialHostBy(ctx context.Context, server *url.URL, token string, connect DialFunc) (*Socket, error) {
	return dial(ctx, server.JoinPath(HostPath), http.Header{"Authorization": {"Bearer " + token}}, HostSocket, connect)
}

// Checked dials only those of a name's IP addresses that pass a check, and returns the check's error if none does.
// It asks before any packet is sent.
func Checked(check func(netip.Addr) error) DialFunc {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		var passed atomic.Bool
		var objection atomic.Pointer[error]
		dialer := net.Dialer{Control: func(_, resolved string, _ syscall.RawConn) error {
			// What cannot be read is checked as the zero address.
			to, _ := netip.ParseAddrPort(resolved)
			if err := check(to.Addr()); err != nil {
				objection.Store(&err)
				return errors.New("the address is not allowed")
			}
			passed.Store(true)
			return nil
		}}
		conn, err := dialer.DialContext(ctx, network, address)
		if why := objection.Load(); why != nil && !passed.Load() {
			return nil, *why
		}
		return conn, err
	}
}

func dial(ctx context.Context, address *url.URL, header http.Header, kind Kind, connect DialFunc) (*Socket, error) {
	address.Scheme = strings.Replace(address.Scheme, "http", "ws", 1)
	// Once connected, the library obeys a context's deadline but not its end.
	finished := func() bool { return false }
	defer func() { finished() }()
	dialer := websocket.Dialer{HandshakeTimeout: dialTimeout}
	dialer.NetDialContext = func(dialling context.Context, network, address string) (net.Conn, error) {
		conn, err := connect(dialling, network, address)
		if err != nil {
			return nil, err
		}
		finished = context.AfterFunc(ctx, func() { conn.Close() })
		return gatherFor(kind, nonblock.Wrap(conn)), nil
	}
	ws, response, err := dialer.DialContext(ctx, address.String(), header)
	if response == nil {
		return nil, err
	}
	defer response.Body.Close()
	switch {
	case err == nil:
		return NewSocket(ws, kind), nil
	case response.StatusCode == http.StatusUnauthorized:
		return nil, WrongPassword.Because(ReadProblem(response).Text)
	}
	return nil, fmt.Errorf("%s answered: %s", address.Redacted(), ReadProblem(response).Text)
}

// Problem is the body of an HTTP error.
type Problem struct {
	Error string `json:"error"`
	Code  Code   `json:"code,omitempty"`
}

// ReadProblem reads an HTTP error. Failing that, the text is its status.
func ReadProblem(response *http.Response) *Refusal {
	var problem Problem
	if json.NewDecoder(io.LimitReader(response.Body, maxErrorBody)).Decode(&problem) != nil || problem.Error == "" {
		return &Refusal{Text: response.Status}
	}
	return problem.Code.Because(problem.Error)
}
