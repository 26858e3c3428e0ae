package room

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// presetsOf is a game's matches for so many people, or all of them for 0.
func presetsOf(games game.Catalog, info *game.Info, people int) (entries []wire.Entry) {
	presets := info.Presets
	if len(presets) == 0 {
		for _, name := range info.Maps {
			presets = append(presets, game.Preset{Map: name})
		}
	}
	for _, p := range presets {
		entry := newEntry(info.Name, p.Map, p.Options, cmp.Or(p.Minutes, usualMinutes))
		entry.Title = p.Title
		if checked, err := checkEntry(games, &entry); err == nil && (people == 0 || p.Suits(people) && people <= info.MaxPlayers) {
			entries = append(entries, checked)
		}
	}
	return entries
}

// suggest is up to count matches for the people in the room. They go through the games in turn,
// this one last, and through all of a game's presets before any comes again.
func (r *Room) suggest(seed uint64, count int) (entries []wire.Entry) {
	random := rand.New(rand.NewPCG(seed, 0))
	var byGame [][]wire.Entry
	for _, people := range []int{max(1, r.people()), 0} {
		for _, i := range random.Perm(len(r.games)) {
			if presets := presetsOf(r.games, r.games[i].Info(), people); len(presets) > 0 {
				random.Shuffle(len(presets), func(a, b int) { presets[a], presets[b] = presets[b], presets[a] })
				byGame = append(byGame, presets)
			}
		}
		if len(byGame) > 0 {
			break
		}
	}
	isThis := func(presets []wire.Entry) float64 { return game.OneIf(presets[0].Game == r.round.info.Name) }
	slices.SortStableFunc(byGame, func(a, b []wire.Entry) int { return cmp.Compare(isThis(a), isThis(b)) })
	for n := 0; n < count && len(byGame) > 0; n++ {
		presets := byGame[n%len(byGame)]
		entries = append(entries, presets[n/len(byGame)%len(presets)])
	}
	return entries
}

// plan replaces what is to come with a ready-made playlist of about so many minutes, or with votes for 0.
func (r *Room) plan(minutes int) error {
	e := &r.evening
	if e.Crowned {
		return errors.New("this evening is over: start another first")
	}
	if err := checkRange("minutes", minutes, 0, MaxMinutes); err != nil {
		return err
	}
	e.Playlist = e.Playlist[:e.queueAt()]
	left := game.Tick(minutes) * game.Minute
	// The seed is the match's, so that the list changes no more than it must as people arrive.
	for _, entry := range r.suggest(r.round.setup.Seed+uint64(minutes), wire.MaxPlaylist-len(e.Playlist)) {
		takes := game.Tick(entry.Minutes)*game.Minute + game.ResultTime
		if minutes == 0 || left < takes/2 && len(e.queue()) > 0 {
			break
		}
		e.Playlist, left = append(e.Playlist, entry), left-takes
	}
	if e.Fixed, e.Voted = minutes > 0, minutes == 0; e.Voted {
		e.Playlist, e.At = e.Playlist[e.At:], 0
	}
	r.queueEdited()
	e.Plan, e.plannedFor = minutes, r.people()
	return nil
}

// refitPlan keeps a ready-made playlist, or the vote on the first match, suited to those who have gathered.
func (r *Room) refitPlan() {
	e := &r.evening
	if !e.Gathering || e.plannedFor == r.people() {
		return
	}
	e.plannedFor = r.people()
	if e.Plan > 0 {
		// The length was checked when it was asked for, or restored.
		_ = r.plan(e.Plan)
	} else if slices.ContainsFunc(e.Poll.Choices, r.unsuited) {
		r.closePoll()
		r.openPoll()
	}
}

// unsuited reports whether a match is one that would not be suggested for so many people.
func (r *Room) unsuited(entry wire.Entry) bool {
	g, _, err := findMap(r.games, entry.Game, "")
	return err != nil || !slices.ContainsFunc(presetsOf(r.games, g.Info(), r.people()), func(p wire.Entry) bool { return alike(&p, &entry) })
}
