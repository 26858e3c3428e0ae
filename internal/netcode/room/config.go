package room

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// Config is what a room starts with. Only Games is required.
type Config struct {
	Games game.Catalog
	// Game and Map are names; empty means the first.
	Game, Map string
	// Bots is the size that bots fill the room to; nil means the game's default.
	Bots    *int
	Seed    uint64
	Options map[string]int
	// Playlist is an evening's matches, in place of Game, Map and Options.
	Playlist []PlaylistEntry
	// Wait begins each evening with a warm-up, which lasts until the leader starts.
	Wait bool
	// Class makes the room a teacher's. Game is then a quiz, by default the first, and Bots are by default none.
	Class bool
	// Nonce is random, so that the results of this host's matches have IDs of their own whatever the Seed.
	Nonce uint64
	// Tick is the tick that the room counts on from.
	Tick game.Tick
	// SnapshotEvery and MaxPeople are as in [Room.Constrain].
	SnapshotEvery game.Tick
	MaxPeople     int
}

// PlaylistEntry is a match as a room's maker asks for it. Hosts pass it on as it came, so that all refuse the same.
type PlaylistEntry struct {
	Game, Map string
	Options   map[string]int
	// Minutes is nil for the game's own length.
	Minutes *int
}

// New starts a room. Its errors are fit to show to whoever asked for the room.
func New(cfg Config, now time.Duration) (*Room, error) {
	if cfg.Class {
		var err error
		if cfg, err = cfg.asClass(); err != nil {
			return nil, err
		}
	}
	playlist, err := checkPlaylist(cfg.Games, cfg.Playlist, checkAsked)
	if err != nil {
		return nil, err
	}
	first := newEntry(cfg.Game, cfg.Map, cfg.Options, 0)
	if len(playlist) > 0 {
		if cfg.Game != "" || cfg.Map != "" || len(cfg.Options) > 0 {
			return nil, errors.New("a playlist takes the place of game, map and options: put those in its matches")
		}
		first = playlist[0]
	}
	g, setup, err := setupOf(cfg.Games, &first, cfg.Seed)
	if err != nil {
		return nil, err
	}
	info := g.Info()
	bots := info.DefaultBots
	if cfg.Bots != nil {
		bots = *cfg.Bots
	}
	if err := checkRange("bots", bots, 0, info.MaxPlayers); err != nil {
		return nil, err
	}

	r := &Room{games: cfg.Games, random: geom.Random{State: ^cfg.Seed}, nonce: cfg.Nonce, now: now, tick: cfg.Tick}
	r.settings.Bots, r.settings.BotSkill, r.settings.Limit = bots, wire.AdaptiveSkill, info.MaxPlayers
	r.settings.AimAssist = true
	if cfg.Class {
		r.class, r.settings.ChatOff = new(class), true
	}
	r.Constrain(cfg.SnapshotEvery, cfg.MaxPeople)
	r.setTime(now)
	r.evening.SavedEvening = wire.SavedEvening{Playlist: playlist, Fixed: len(playlist) > 0, Waits: cfg.Wait, Gathering: cfg.Wait}
	r.beginEvening(g, setup)
	return r, nil
}

// findMap looks a game and one of its maps up by name.
func findMap(games game.Catalog, gameName, mapName string) (game.Game, int, error) {
	g, err := choose("game", games, gameName, func(g game.Game) string { return g.Info().Name })
	if err != nil {
		return nil, 0, err
	}
	m, err := choose("map", games[g].Info().Maps, mapName, func(name string) string { return name })
	return games[g], m, err
}

func setOption(info *game.Info, options []int32, name string, value int) error {
	n, err := find("option", info.Options, name, func(o game.Option) string { return o.Name })
	if err != nil {
		return err
	}
	if err := checkRange(name, value, int(info.Options[n].Min), int(info.Options[n].Max)); err != nil {
		return err
	}
	options[n] = int32(value)
	return nil
}

// choose is find, with the first item as the default.
func choose[T any](what string, items []T, name string, nameOf func(T) string) (int, error) {
	if name == "" && len(items) > 0 {
		return 0, nil
	}
	return find(what, items, name, nameOf)
}

// find is the index of the named item, or an error that lists the names.
func find[T any](what string, items []T, name string, nameOf func(T) string) (int, error) {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = nameOf(item)
		if names[i] == name {
			return i, nil
		}
	}
	const longestEcho = 32
	return 0, errors.New("there is no " + what + ` "` + clean(name, longestEcho) + `": choose from ` + strings.Join(names, ", "))
}

func checkRange(what string, value, lo, hi int) error {
	if value < lo || value > hi {
		return errors.New(what + " must be from " + strconv.Itoa(lo) + " to " + strconv.Itoa(hi))
	}
	return nil
}
