package doctor

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/transport/signalling"
)

const certificateAdvice = "Check that --domain or --tls-cert is for this name, and read the server's log. " +
	"To trust a private authority, name its root in SSL_CERT_FILE."

func (e *examination) server(ctx context.Context) Finding {
	const path = "Server"
	ctx, cancel := context.WithTimeout(ctx, e.Timeout)
	defer cancel()
	address := e.Server.JoinPath("healthz")
	status, body, err := get(ctx, address)
	if cause, ok := errors.AsType[*url.Error](err); ok {
		err = cause.Err
	}
	switch {
	case errors.Is(err, http.ErrSchemeMismatch):
		return failure(path, err, err.Error(), "Use http:// in the URL, or start the server with --domain.")
	case err != nil:
		port := cmp.Or(e.Server.Port(), map[string]string{"http": "80", "https": "443"}[e.Server.Scheme])
		return failure(path, err, describe(err), dialAdvice(err, "TCP port "+port, "--listen"))
	case body != "ok\n":
		return failure(path, nil, fmt.Sprintf("%s answers %s, not as Volley does", address.Redacted(), status),
			"Use the URL that Volley prints at its start. Behind a proxy, it must match --public-url.")
	}
	return Finding{Path: path, Verdict: Works, Detail: e.Server.Redacted()}
}

// get follows no redirect, as a WebSocket would not.
func get(ctx context.Context, address *url.URL) (status, body string, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return "", "", err
	}
	request.Close = true
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if err != nil {
		return "", "", err
	}
	defer response.Body.Close()
	start, err := io.ReadAll(io.LimitReader(response.Body, 16))
	return response.Status, string(start), err
}

func describe(err error) string {
	if errors.Is(err, context.DeadlineExceeded) {
		return "no answer"
	}
	return err.Error()
}

// dialAdvice is for a listener that a flag sets, and that could not be reached.
func dialAdvice(err error, port, flag string) string {
	_, unnamed := errors.AsType[*net.DNSError](err)
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	// A server that has no certificate yet ends the handshake with an alert.
	operation, _ := errors.AsType[*net.OpError](err)
	switch {
	case unnamed:
		return "Give the name an A or AAAA record with the server's address."
	case untrusted, operation != nil && operation.Op == "remote error":
		return certificateAdvice
	}
	return fmt.Sprintf("Open %s in the firewall, and forward it if the server is behind NAT. %s sets it.", port, flag)
}

func (e *examination) room(ctx context.Context) Finding {
	const path = "Room"
	if e.Room != "" {
		return Finding{Path: path, Verdict: Works, Detail: "using " + e.Room}
	}
	ctx, cancel := context.WithTimeout(ctx, e.Timeout)
	defer cancel()
	request := signalling.RoomRequest{Settings: signalling.Settings{Bots: new(0)}, Password: e.Password, CreatePassword: e.CreatePassword}
	room, err := signalling.CreateRoom(ctx, e.Server, request)
	if err != nil {
		return failure(path, err, describe(err), "Read the server's log, or give the code of a room with --room.")
	}
	e.Room = room.Code
	return Finding{Path: path, Verdict: Works, Detail: "made " + room.URL}
}

func (e *examination) webSocket(ctx context.Context) Finding {
	const path = "WebSocket"
	link, err := e.play(ctx, headless.WebSocket)
	if err != nil {
		return failure(path, err, describe(err), "Every path starts with this one. A proxy must pass on the Upgrade and Connection headers.")
	}
	return Finding{Path: path, Verdict: Works, Detail: link}
}
