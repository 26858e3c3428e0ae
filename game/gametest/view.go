package gametest

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

func infoIsWellFormed(t *testing.T, info *game.Info) {
	t.Helper()
	assert.True(t, info.Allows(info.DefaultSetup(0)), "the defaults are in range")
	assert.Positive(t, info.SnapshotEvery)
	assert.LessOrEqual(t, info.DefaultBots, info.MaxPlayers)
	assert.LessOrEqual(t, info.MaxPlayers, min(info.Slots, wire.MaxMembers))
	assert.LessOrEqual(t, info.Slots, math.MaxUint16)
	assert.LessOrEqual(t, len(info.Buttons), 16)
	assert.Empty(t, info.Kinds[game.Empty].Fields)
	for i, name := range []string{"x", "y", "z", "yaw"} {
		assert.Equal(t, i, info.Kinds[game.Body].Index(name))
	}

	for _, kind := range info.Kinds[1:] {
		assert.LessOrEqual(t, len(kind.Fields), game.MaxFields, kind.Name)
		assert.Regexp(t, `^[A-Z]\w*$`, kind.Name, "it becomes a name in TypeScript")
		layoutIsWellFormed(t, kind)
	}
	layoutIsWellFormed(t, info.Self)
	layoutIsWellFormed(t, info.Figures)
	assert.LessOrEqual(t, info.ScoreboardFigures, len(info.Figures.Fields))
	countsAreWellFormed(t, info)
	assert.LessOrEqual(t, info.Teams, game.MaxTeams)
	assert.LessOrEqual(t, len(info.Self.Fields), 64, "the own player must leave room in a packet")
}

func layoutIsWellFormed(t *testing.T, layout game.Layout) {
	t.Helper()
	taken := map[string]bool{"kind": true}
	for _, f := range layout.Fields {
		assert.False(t, taken[f.Name], "%s.%s is taken", layout.Name, f.Name)
		assert.True(t, f.Bits >= 1 && f.Bits <= 31 && f.Step > 0, "%s.%s has no range", layout.Name, f.Name)
		taken[f.Name] = true
	}
}

// look reads all that a room would.
func (s suite) look(match game.Match, players int, entities []game.Entity) {
	for slot := range entities {
		entities[slot] = game.Entity{Values: game.Values{game.MaxFields - 1: -1}} // which must be overwritten
	}
	match.Entities(entities)
	self := make([]int32, len(s.info.Self.Fields))
	for p := game.Nobody; int(p) < players; p++ {
		for slot := range entities {
			if entities[slot].Kind != game.Empty {
				match.Priority(p, slot)
			}
		}
		if p != game.Nobody {
			match.Self(p, self)
			match.Standing(p)
			match.Figures(p)
		}
	}
}

func (s suite) viewFitsItsLayouts(t *testing.T) {
	script, entities := s.script(), make([]game.Entity, s.info.Slots)
	fits := func(kind game.Kind, values *game.Values) {
		var want game.Values
		for i, f := range s.info.Kinds[kind].Fields {
			want[i] = f.Wrap(values[i])
		}
		if want != *values {
			require.Equal(t, want, *values, "a value is outside the layout %s", s.info.Kinds[kind].Name)
		}
	}
	script.Run(30*game.Second, func() {
		s.look(script.Match, len(script.roams), entities)
		for slot := range entities {
			fits(entities[slot].Kind, &entities[slot].Values)
		}
		s.nearbyMissesNothing(t, script, entities)
		for _, e := range script.Match.TakeEvents() {
			fits(e.Kind, &e.Values)
		}
	})
	for p := range game.Player(len(script.roams)) {
		assert.Equal(t, game.Body, entities[p].Kind)
		assert.Equal(t, game.Hidden, script.Match.Priority(p, int(p)), "a player predicts their own body")
	}
}

func (s suite) nearbyMissesNothing(t *testing.T, script *Script, entities []game.Entity) {
	t.Helper()
	culler, ok := script.Match.(game.Culler)
	for viewer := game.Nobody; ok && int(viewer) < len(script.roams); viewer++ {
		near := game.NewSlotSet(s.info.Slots)
		culler.Nearby(viewer, near)
		for slot := range entities {
			if entities[slot].Kind != game.Empty && !near.Has(slot) && script.Match.Priority(viewer, slot) != game.Hidden {
				t.Fatalf("Nearby of viewer %d leaves out slot %d", viewer, slot)
			}
		}
	}
}

func (s suite) fullRoomKeepsToOnePacket(t *testing.T) {
	w := netsim.New(t, room.Config{
		Games: game.Catalog{s.game}, Map: s.info.Maps[s.setup.Map], Seed: s.setup.Seed, Bots: &s.info.MaxPlayers,
	})
	p := w.Join("Roamer", netsim.Conditions{Delay: 100 * time.Millisecond, Jitter: 10 * time.Millisecond, Loss: 0.1})
	p.Play = netsim.Roam(1, 0, ^game.Buttons(0))
	w.Run(10 * time.Second)

	assert.Len(t, p.Client.Members(), s.info.MaxPlayers)
	assert.NotNil(t, p.Body())
	assert.LessOrEqual(t, p.Largest, wire.MaxMessage)
	assert.Zero(t, p.Stats().Malformed)
	assert.Zero(t, w.Room.Status().Drops)
}
