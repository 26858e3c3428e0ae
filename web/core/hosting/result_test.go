package hosting_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/signalling"
)

func TestResultIsTheJSONThatANodeSendsAndIsKeptUntilRecorded(t *testing.T) {
	const name = `"\</b> 名前`
	b := open(t, 0)
	ana, bo := b.join(1), b.join(2)
	ana.Request(wire.Request{Verb: wire.Switch, Text: "timed"})
	ana.Request(wire.Request{Verb: wire.Rename, Text: name})
	ana.Request(wire.Request{Verb: wire.SetBots, Value: 3})
	b.run(time.Second)
	bo.Request(wire.Request{Verb: wire.Command, Text: "shove", Value: 7})
	bo.Request(wire.Request{Verb: wire.Leave})
	ana.Request(wire.Request{Verb: wire.Command, Text: "award", Value: 1})
	b.run(32*time.Second + 500*time.Millisecond)
	require.Len(t, b.results, 1)
	assert.True(t, b.urgent)

	b.ResendResults()
	b.deliver()
	require.Len(t, b.results, 2)
	var result signalling.MatchResult
	for _, written := range b.results {
		require.NoError(t, json.Unmarshal(written, &result))
		canonical, err := json.Marshal(result)
		require.NoError(t, err)
		assert.JSONEq(t, string(canonical), string(written))
	}
	assert.Equal(t, []any{"timed", int64(33_000), 2}, []any{result.Game, result.LastedMs, len(result.TeamScores)}, "with sudden death")
	assert.Positive(t, result.AgoMs)
	byName := map[string]signalling.PlayerResult{}
	for _, p := range result.Players {
		byName[p.Name] = p
	}
	assert.EqualValues(t, 1, byName[name].Score)
	assert.Positive(t, byName[name].Points)
	assert.True(t, byName["Biscuit"].Bot)
	assert.True(t, byName["Ana 2"].Left)
	assert.Equal(t, "x", result.Figures[0])
	assert.InDelta(t, 7, byName["Ana 2"].Figures[0], 0, "metres, and not steps on the wire")
	assert.Equal(t, name, b.status["names"])

	b.Recorded(result.ID)
	b.ResendResults()
	b.deliver()
	assert.Len(t, b.results, 2)
}
