package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

func TestAGameNightGoesFromTheFrontPageToAPodium(t *testing.T) {
	t.Parallel()
	server, ana, ben := rig.Serve(t), launch(t), launch(t)
	ana.Open(server.URL + "/?name=Ana&quality=low")
	ana.Click(rig.ID("game-night"))
	ana.Await(rig.ID("queue") + " li:nth-child(5)")
	ben.BecomePhone(rig.Upright())
	ben.Open(server.Link(ana.Stats().Room, "name=Ben", "quality=low"))
	ana.AwaitText(rig.ID("gathered"), "Ben")
	ben.AwaitText(rig.ID("lobby"), "Waiting for Ana")
	assert.False(t, ben.Has(rig.ID("start")))
	assert.Empty(t, ana.Barriers())

	ana.Click(rig.ID("lobby") + " .choices label:last-child")
	ben.Tap(rig.ID("vote-1"))
	ana.AwaitText(rig.ID("vote-1"), "1 vote")
	chosen := rig.Eval[string](ana, rig.Query(rig.ID("vote-1")+" .entry b")+".textContent.toLowerCase()")
	ana.Click(rig.ID("start"))
	rig.Until(t, "the chosen game is on", func() bool { return ben.Stats().Game == chosen && ana.Stats().Game == chosen })
	ben.You()
	ana.You()

	ana.EndMatch()
	ana.ClickOnCard(rig.ID("hold"))
	ben.AwaitText(rig.ID("match-result"), "Waiting for the leader")
	points := ben.You().Points
	require.Positive(t, points)
	assert.Empty(t, ana.Barriers())
	ben.Reload()
	ben.AwaitText(rig.ID("standings"), "Ana")
	assert.Equal(t, points, ben.You().Points)

	confirm(t, ana, rig.ID("crown")+" button", func() bool { return ana.Has(rig.ID("podium")) })
	ben.AwaitText(rig.ID("podium"), "the evening")
	ana.ClickOnCard(rig.ID("all-time"))
	ana.AwaitText(rig.ID("all-time-table"), "1 match · 2 players")
}
