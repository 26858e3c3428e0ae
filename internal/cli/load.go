package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/transport/signalling"
)

const (
	maxLoadPlayers = 1000
	// joinsAtOnce keeps handshakes from being what the load measures.
	joinsAtOnce = 8
	joinTimeout = 30 * time.Second
)

type loadCommand struct {
	URL            serverURL          `arg:"" help:"The server, such as http://localhost:8080, or the link to one of its rooms."`
	Room           string             `placeholder:"CODE" help:"The room to join. Without it, a room with no bots is made."`
	Players        int                `default:"8" help:"How many players join."`
	For            time.Duration      `default:"30s" help:"How long they play, once all have joined."`
	Game           string             `help:"The game of the room that is made."`
	Password       secret             `help:"The room's password."`
	CreatePassword secret             `placeholder:"PASSWORD" help:"The server's password for making rooms."`
	Transport      headless.Transport `default:"direct" enum:"direct,relay,relay-tcp,relay-tls,websocket,any" help:"How packets travel: direct, relay, relay-tcp, relay-tls, websocket, or any, which is the best that works."`
}

// Validate is called by kong.
func (c *loadCommand) Validate() error {
	if c.URL.url != nil {
		server, linked := splitInvite(c.URL.url)
		c.URL.url, c.Room = server, cmp.Or(c.Room, linked)
	}
	switch {
	case c.Players < 1 || c.Players > maxLoadPlayers:
		return fmt.Errorf("--players must be from 1 to %d", maxLoadPlayers)
	case c.For <= 0:
		return errors.New("--for must be a time to come, such as 30s")
	case c.Room != "" && c.Game != "":
		return errors.New("--game is for a new room, so it cannot go with --room or a room's link")
	}
	return nil
}

// loadPlayer is one player of a load test.
type loadPlayer struct {
	player        *headless.Player
	err           error
	before, after client.Stats
}

func (c *loadCommand) Run(ctx context.Context, console console) error {
	// People are shown a code as two groups of four.
	c.Room = strings.NewReplacer("-", "", " ", "").Replace(strings.ToUpper(c.Room))
	if c.Room == "" {
		request := signalling.RoomRequest{Settings: signalling.Settings{Game: c.Game, Bots: new(0)}, Password: string(c.Password), CreatePassword: string(c.CreatePassword)}
		asking, cancel := context.WithTimeout(ctx, joinTimeout)
		defer cancel()
		room, err := signalling.CreateRoom(asking, c.URL.url, request)
		if err != nil {
			return fmt.Errorf("cannot make a room: %w", err)
		}
		c.Room = room.Code
		fmt.Fprintf(console.out, "Made room %s: %s\n", room.Code, room.URL)
	}
	players := c.join(ctx, console.program.Games)
	joined := slices.DeleteFunc(slices.Clone(players), func(t *loadPlayer) bool { return t.err != nil })
	if len(joined) > 0 {
		fmt.Fprintf(console.out, "%d of %d players joined room %s (%s).\n", len(joined), len(players), c.Room, c.Transport)
		summarise(console.out, joined, c.play(ctx, joined))
	}
	failed := slices.DeleteFunc(players, func(t *loadPlayer) bool { return t.err == nil })
	if len(failed) > 0 {
		return fmt.Errorf("%d of %d players failed: %w", len(failed), c.Players, failed[0].err)
	}
	return nil
}

func (c *loadCommand) join(ctx context.Context, games game.Catalog) []*loadPlayer {
	players := make([]*loadPlayer, c.Players)
	turns := make(chan struct{}, joinsAtOnce)
	var joining sync.WaitGroup
	for i := range players {
		turns <- struct{}{}
		joining.Go(func() {
			defer func() { <-turns }()
			ctx, cancel := context.WithTimeout(ctx, joinTimeout)
			defer cancel()
			player, err := headless.Join(ctx, headless.Config{
				Server: c.URL.url, Room: c.Room, Name: "Load " + strconv.Itoa(i+1), Password: string(c.Password),
				Games: games, Transport: c.Transport, Punch: true, Controls: headless.Roam(uint64(i)),
			})
			players[i] = &loadPlayer{player: player, err: err}
		})
	}
	joining.Wait()
	return players
}

// play lasts until the time is up, the context ends or every player has stopped, and returns how long that was.
func (c *loadCommand) play(ctx context.Context, players []*loadPlayer) time.Duration {
	ctx, cancel := context.WithTimeout(ctx, c.For)
	defer cancel()
	began := time.Now()
	var playing, leaving sync.WaitGroup
	for _, t := range players {
		playing.Go(func() {
			t.before = t.player.Stats()
			select {
			case <-ctx.Done():
			case <-t.player.Done():
			}
			t.after, t.err = t.player.Stats(), t.player.Err()
		})
	}
	playing.Wait()
	lasted := time.Since(began)
	for _, t := range players {
		leaving.Go(t.player.Leave)
	}
	leaving.Wait()
	return lasted
}

func summarise(out io.Writer, players []*loadPlayer, lasted time.Duration) {
	var snapshots, in, sent, mispredictions uint64
	var rtts []time.Duration
	for _, t := range players {
		snapshots += t.after.Snapshots - t.before.Snapshots
		in += t.after.BytesIn - t.before.BytesIn
		sent += t.after.BytesOut - t.before.BytesOut
		mispredictions += t.after.Mispredictions - t.before.Mispredictions
		rtts = append(rtts, t.after.RTT)
	}
	slices.Sort(rtts)
	each := func(total uint64) float64 { return float64(total) / float64(len(players)) / lasted.Seconds() }
	ms := func(d time.Duration) float64 { return d.Seconds() * 1000 }
	fmt.Fprintf(out, "Over %.1f s, for each player:\n", lasted.Seconds())
	fmt.Fprintf(out, "  snapshots       %.1f a second\n", each(snapshots))
	fmt.Fprintf(out, "  payload         %.2f KB/s down, %.2f KB/s up\n", each(in)/1000, each(sent)/1000)
	fmt.Fprintf(out, "  round trip      %.1f ms median, %.1f ms worst\n", ms(rtts[len(rtts)/2]), ms(rtts[len(rtts)-1]))
	fmt.Fprintf(out, "  mispredictions  %.2f a second\n", each(mispredictions))
}
