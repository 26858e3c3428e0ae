package testkit

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/client"
)

// TryJoin adds a headless player, who is dropped when the test ends.
func (s Site) TryJoin(t *testing.T, config headless.Config) (*headless.Player, error) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), Patience)
	defer cancel()
	config.Server = s.URL
	player, err := headless.Join(ctx, config)
	if err == nil {
		t.Cleanup(player.Drop)
	}
	return player, err
}

// PlaysOn waits for a player to get more snapshots than could be on their way.
func PlaysOn(t *testing.T, player *headless.Player) {
	t.Helper()
	before := player.Stats().Snapshots
	Until(t, "snapshots come", func() bool {
		require.NoError(t, player.Err())
		return player.Stats().Snapshots > before+10
	})
}

// Self is a player's own line of the roster, once that has come.
func Self(t *testing.T, player *headless.Player) (self client.Member) {
	t.Helper()
	Until(t, "the roster comes", func() bool {
		for _, member := range player.Members() {
			if member.You {
				self = member
			}
		}
		return self.You
	})
	return self
}
