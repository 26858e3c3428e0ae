//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// chatEvery is as often as a room lets one player talk.
const chatEvery = 2100 * time.Millisecond

// join connects a headless player, and returns once it has moved to the data channels.
func join(server, code, name string, controls func(*game.Info, *game.Frame) game.Controls) (*headless.Player, error) {
	return joinAs(server, headless.Config{Room: code, Name: name, Controls: controls})
}

func joinAs(server string, config headless.Config) (p *headless.Player, err error) {
	if config.Server, err = signalling.ParseServer(server); err != nil {
		return nil, err
	}
	config.Games = catalog.Games()
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	return headless.Join(ctx, config)
}

// playCrowd takes a server, a room and a number of players, who run, fire and chat.
func playCrowd(args []string) error {
	count, err := strconv.Atoi(args[2])
	if err != nil {
		return err
	}
	players := make([]*headless.Player, count)
	for n := range players {
		if players[n], err = join(args[0], args[1], "Crowd", headless.Roam(uint64(n))); err != nil {
			return err
		}
	}
	fmt.Println("ready")
	line := wire.Request{Verb: wire.Say, Text: strings.Repeat("well played ", wire.MaxChat/12)}
	for n := 0; players[n].Err() == nil; n = (n + 1) % count {
		time.Sleep(chatEvery / time.Duration(count))
		players[n].Request(line)
	}
	return errors.New("a player of the crowd has stopped")
}
