// Package doctor joins a room by each path in turn, as a player would, and says what
// to change where one fails. It must not import signal, turn, hostnode or room.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"net/url"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// Verdict is how a path fared.
type Verdict string

// Verdicts.
const (
	Works      Verdict = "ok"
	Fails      Verdict = "FAILED"
	NotOffered Verdict = "not offered"
)

// Finding is the result for one path.
type Finding struct {
	Path    string
	Verdict Verdict
	// Detail is what was seen, and Advice what to do about it.
	Detail, Advice string
}

// Config describes an examination.
type Config struct {
	Server *url.URL
	// Room is the code to join, and Password its password. Without a code, a room is made.
	Room, Password string
	CreatePassword string
	Games          game.Catalog
	// Timeout bounds each attempt.
	Timeout time.Duration
}

// examination holds what earlier steps have learnt.
type examination struct {
	Config
	// token is the same for every attempt, so that one that fails takes no further seat.
	token    string
	seatHeld bool
	// seated and answer are the latest such messages.
	seated, answer signalling.Message
}

// Examine yields each finding as it is made. It holds one seat at a time, and stops
// at a failure that every later path would share.
func Examine(ctx context.Context, config Config) iter.Seq[Finding] {
	return func(yield func(Finding) bool) {
		e := &examination{Config: config, token: headless.NewToken()}
		for _, essential := range []func(context.Context) Finding{e.server, e.room, e.webSocket} {
			if finding := essential(ctx); ctx.Err() != nil || !yield(finding) || finding.Verdict == Fails {
				return
			}
		}
		defer e.freeSeat(ctx)
		for _, path := range []func(context.Context) Finding{
			e.direct, e.relay(headless.RelayUDP, "UDP"), e.relay(headless.RelayTCP, "TCP"), e.relay(headless.RelayTLS, "TLS"),
		} {
			if finding := path(ctx); ctx.Err() != nil || !yield(finding) {
				return
			}
		}
	}
}

// play joins, waits for a snapshot and leaves. It describes the link that it had.
func (e *examination) play(ctx context.Context, transport headless.Transport) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, e.Timeout)
	defer cancel()
	player, err := headless.Join(ctx, headless.Config{
		Server: e.Server, Room: e.Room, Name: "Doctor", Password: e.Password, Token: e.token,
		Games: e.Games, Transport: transport, Punch: true, Overhear: e.onSignal,
	})
	e.seatHeld = err != nil
	if e.seatHeld {
		return "", err
	}
	defer player.Leave()
	if address := player.HostAddress(); address != "" {
		return "snapshots arrive from " + address, nil
	}
	return "snapshots arrive", nil
}

// freeSeat leaves by the path that is known to work, because a room holds the seat of a
// player who never got through.
func (e *examination) freeSeat(ctx context.Context) {
	if e.seatHeld {
		// Failing this, the seat lapses by itself.
		_, _ = e.play(ctx, headless.WebSocket)
	}
}

func (e *examination) onSignal(m signalling.Message) {
	switch m.Type {
	case signalling.Seated:
		e.seated = m
	case signalling.Answer:
		e.answer = m
	}
}

// failure gives advice on a path, unless the server's own words explain the error.
func failure(path string, err error, detail, advice string) Finding {
	if refusal, ok := errors.AsType[*signalling.Refusal](err); ok {
		detail, advice = fmt.Sprintf("refused: %s", refusal.Text), adviceOn(refusal.Code)
	}
	return Finding{Path: path, Verdict: Fails, Detail: detail, Advice: advice}
}

func adviceOn(code signalling.Code) string {
	return map[signalling.Code]string{
		signalling.CreatePassword: "Give the server's --create-password, or the code of a room with --room.",
		signalling.WrongPassword:  "Give the room's --password.",
		signalling.UnknownRoom:    "Give the code of a running room with --room, or leave it out.",
		signalling.NoHost:         "Start `volley host` with this server as its --signal, and the server's --host-token.",
		signalling.WrongVersion:   "Run the doctor from the same version of Volley as the server.",
	}[code]
}
