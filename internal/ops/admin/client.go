package admin

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"syscall"
	"time"
)

const (
	requestTimeout = 30 * time.Second
	maxAnswer      = 16 << 20
)

// Client calls the API of one server. It uses no proxy and follows no redirect, so its token goes nowhere else.
type Client struct {
	Server *url.URL
	Token  string
	// AllowPlainHTTP lets the token go to an http:// server whose address is neither loopback nor private.
	AllowPlainHTTP bool
}

// Overview describes the server. With a code, it lists only that room.
func (c *Client) Overview(ctx context.Context, code string) (overview Overview, err error) {
	path := "overview"
	if code != "" {
		path += "?room=" + url.QueryEscape(code)
	}
	err = c.call(ctx, http.MethodGet, path, nil, &overview)
	return overview, err
}

// CloseRoom sends a room's players away. With erase, the room and its results are deleted too.
func (c *Client) CloseRoom(ctx context.Context, code string, erase bool) error {
	if erase {
		return c.call(ctx, http.MethodDelete, "rooms/"+url.PathEscape(code), nil, nil)
	}
	return c.call(ctx, http.MethodPost, "rooms/"+url.PathEscape(code)+"/close", nil, nil)
}

// RemovePlayer takes a [Player.ID].
func (c *Client) RemovePlayer(ctx context.Context, code, id string) error {
	return c.call(ctx, http.MethodDelete, "rooms/"+url.PathEscape(code)+"/players/"+url.PathEscape(id), nil, nil)
}

// Ban adds a ban, or changes its end.
func (c *Client) Ban(ctx context.Context, request BanRequest) (ban Ban, err error) {
	err = c.call(ctx, http.MethodPost, "bans", request, &ban)
	return ban, err
}

// Unban lifts a ban.
func (c *Client) Unban(ctx context.Context, address string) error {
	return c.call(ctx, http.MethodDelete, "bans?address="+url.QueryEscape(address), nil, nil)
}

// SetDrained has the node with a [Host.ID] hand its rooms over and take no more, or take rooms again.
func (c *Client) SetDrained(ctx context.Context, id string, drained bool) error {
	method := http.MethodDelete
	if drained {
		method = http.MethodPut
	}
	return c.call(ctx, method, "hosts/"+url.PathEscape(id)+"/drain", nil, nil)
}

// AnnounceRestart tells every player.
func (c *Client) AnnounceRestart(ctx context.Context, request RestartRequest) error {
	return c.call(ctx, http.MethodPut, "restart", request, nil)
}

// CancelRestart takes the announcement down.
func (c *Client) CancelRestart(ctx context.Context) error {
	return c.call(ctx, http.MethodDelete, "restart", nil, nil)
}

// call takes a path that is already escaped. The body and the answer may be nil.
func (c *Client) call(ctx context.Context, method, path string, body, answer any) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	var content bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&content).Encode(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.Server.JoinPath("api/admin").String()+"/"+path, &content)
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+c.Token)
	dialer := net.Dialer{Control: c.checkDestination}
	response, err := (&http.Transport{DialContext: dialer.DialContext, DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return fmt.Errorf("cannot reach %s (%w): see that the server runs, or set --url", c.Server.Redacted(), err)
	}
	defer response.Body.Close()
	decoder := json.NewDecoder(io.LimitReader(response.Body, maxAnswer))
	if response.StatusCode >= http.StatusMultipleChoices {
		var problem struct{ Error string }
		if decoder.Decode(&problem) != nil || problem.Error == "" {
			return fmt.Errorf("%s answered %d: set --url to the address of Volley's page", c.Server.Redacted(), response.StatusCode)
		}
		return errors.New(problem.Error)
	}
	if answer != nil && decoder.Decode(answer) != nil {
		return fmt.Errorf("%s does not answer as Volley does: set --url to the address of its page", c.Server.Redacted())
	}
	return nil
}

// checkDestination runs after a name is resolved, and before any packet is sent.
func (c *Client) checkDestination(_, resolved string, _ syscall.RawConn) error {
	// What cannot be read is checked as the zero address.
	to, _ := netip.ParseAddrPort(resolved)
	if c.Server.Scheme == "https" || c.AllowPlainHTTP || to.Addr().IsLoopback() || to.Addr().IsPrivate() {
		return nil
	}
	return errors.New("others could read the token on its way: use https://, or give --allow-plain-http")
}
