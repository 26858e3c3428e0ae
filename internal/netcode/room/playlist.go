package room

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// MaxMinutes is the longest match of a playlist.
const MaxMinutes = int(game.MaxLength / game.Minute)

var (
	errNoEntry      = errors.New("that match is no longer in the playlist")
	errLongPlaylist = errors.New("a playlist has at most " + strconv.Itoa(wire.MaxPlaylist) + " matches")
)

// parseEntry reads a match of a playlist as the page writes it, a line for each part: the game, the
// map, the minutes, and then NAME=VALUE for each option.
func parseEntry(text string) (wire.Entry, error) {
	unreadable := errors.New("that match cannot be read")
	lines := strings.Split(text, "\n")
	if len(lines) < 3 {
		return wire.Entry{}, unreadable
	}
	minutes, err := strconv.Atoi(lines[2])
	if err != nil {
		return wire.Entry{}, unreadable
	}
	entry := wire.Entry{Game: lines[0], Map: lines[1], Minutes: minutes}
	for _, line := range lines[3:] {
		name, digits, _ := strings.Cut(line, "=")
		value, err := strconv.Atoi(digits)
		if err != nil {
			return wire.Entry{}, unreadable
		}
		entry.Options = append(entry.Options, wire.NamedOption{Name: name, Value: value})
	}
	return entry, nil
}

// newEntry is a match of a playlist. Minutes is 0 for the game's own length.
func newEntry(gameName, mapName string, options map[string]int, minutes int) wire.Entry {
	entry := wire.Entry{Game: gameName, Map: mapName, Minutes: minutes}
	for name, value := range options {
		entry.Options = append(entry.Options, wire.NamedOption{Name: name, Value: value})
	}
	slices.SortFunc(entry.Options, func(a, b wire.NamedOption) int { return strings.Compare(a.Name, b.Name) })
	return entry
}

// setupOf is the match that an entry stands for.
func setupOf(games game.Catalog, entry *wire.Entry, seed uint64) (game.Game, game.Setup, error) {
	g, mapIndex, err := findMap(games, entry.Game, entry.Map)
	if err != nil {
		return nil, game.Setup{}, err
	}
	setup := g.Info().DefaultSetup(seed)
	setup.Map = mapIndex
	for _, o := range entry.Options {
		if err := setOption(g.Info(), setup.Options, o.Name, o.Value); err != nil {
			return nil, setup, err
		}
	}
	if entry.Minutes != 0 {
		err = checkRange("minutes", entry.Minutes, 1, MaxMinutes)
	}
	setup.Length = game.Tick(entry.Minutes) * game.Minute
	return g, setup, err
}

// entryOf is the reverse of setupOf.
func entryOf(info *game.Info, setup game.Setup) wire.Entry {
	entry := wire.Entry{Game: info.Name, Map: info.Maps[setup.Map], Minutes: int(setup.Length / game.Minute)}
	for i, option := range info.Options {
		if setup.Options[i] != option.Default {
			entry.Options = append(entry.Options, wire.NamedOption{Name: option.Name, Value: int(setup.Options[i])})
		}
	}
	return entry
}

// alike reports whether two checked entries differ in nothing but their lengths and titles.
func alike(a, b *wire.Entry) bool {
	return a.Game == b.Game && a.Map == b.Map && slices.Equal(a.Options, b.Options)
}

// checkEntry returns an entry with its game and map named in full, and each option at most once.
func checkEntry(games game.Catalog, entry *wire.Entry) (wire.Entry, error) {
	g, setup, err := setupOf(games, entry, 0)
	if err != nil {
		return wire.Entry{}, err
	}
	checked := entryOf(g.Info(), setup)
	checked.Title = clean(entry.Title, wire.MaxChat)
	return checked, nil
}

// checkAsked is checkEntry for a match of a new room, where 0 minutes do not stand for none.
func checkAsked(games game.Catalog, asked *PlaylistEntry) (wire.Entry, error) {
	entry := newEntry(asked.Game, asked.Map, asked.Options, 0)
	if asked.Minutes != nil {
		entry.Minutes = *asked.Minutes
		if err := checkRange("minutes", entry.Minutes, 1, MaxMinutes); err != nil {
			return wire.Entry{}, err
		}
	}
	return checkEntry(games, &entry)
}

func checkPlaylist[E any](games game.Catalog, playlist []E, check func(game.Catalog, *E) (wire.Entry, error)) (checked []wire.Entry, err error) {
	if len(playlist) > wire.MaxPlaylist {
		return nil, errLongPlaylist
	}
	for i := range playlist {
		entry, err := check(games, &playlist[i])
		if err != nil {
			return nil, errors.New("in match " + strconv.Itoa(i+1) + " of the playlist, " + err.Error())
		}
		checked = append(checked, entry)
	}
	return checked, nil
}

// queueAt is the index in the playlist of the first match that is yet to start.
func (e *evening) queueAt() int { return e.At + int(game.OneIf(e.Current)) }

func (e *evening) queue() []wire.Entry { return e.Playlist[e.queueAt():] }

// passEntry is done with the playlist's match that is in play, if one is. Only a fixed list is played again.
func (e *evening) passEntry() {
	e.At, e.Current = e.queueAt(), false
	if !e.Fixed {
		e.Playlist, e.At = slices.Delete(e.Playlist, 0, e.At), 0
	}
}

// editQueue grants the leader's PutEntry, DropEntry or RaiseEntry.
func (r *Room) editQueue(q wire.Request) error {
	e := &r.evening
	i := e.queueAt() + int(q.Value)
	switch {
	case q.Value < 0, i > len(e.Playlist), i == len(e.Playlist) && q.Verb != wire.PutEntry:
		return errNoEntry
	case q.Verb == wire.DropEntry:
		e.Playlist = slices.Delete(e.Playlist, i, i+1)
	case q.Verb == wire.RaiseEntry:
		above := max(i-1, e.queueAt())
		e.Playlist[above], e.Playlist[i] = e.Playlist[i], e.Playlist[above]
	default:
		entry, err := parseEntry(q.Text)
		if err == nil {
			err = r.putEntry(i, min(i+1, len(e.Playlist)), &entry)
		}
		if err != nil {
			return err
		}
	}
	r.queueEdited()
	return nil
}

// putEntry replaces a range of the playlist, which may be empty.
func (r *Room) putEntry(from, to int, entry *wire.Entry) error {
	checked, err := checkEntry(r.games, entry)
	if err != nil {
		return err
	}
	if from == to && len(r.evening.Playlist) == wire.MaxPlaylist {
		return errLongPlaylist
	}
	r.evening.Playlist = slices.Replace(r.evening.Playlist, from, to, checked)
	return nil
}

// queueEdited follows the leader's change to what is to come. A list that is made before the
// evening's first match is the whole evening.
func (r *Room) queueEdited() {
	e := &r.evening
	if e.Plan = 0; e.Gathering && e.Played == 0 {
		e.Fixed = len(e.Playlist) > 0
	}
	if len(e.queue()) == 0 && !e.Current {
		r.round.match.PlayOn()
	}
	r.openPoll()
	r.news.evening = true
}
