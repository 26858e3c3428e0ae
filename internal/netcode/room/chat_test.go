package room_test

import (
	"math"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

const family = "👨‍👩‍👧‍👦"

func said(p *netsim.Player) []string {
	var texts []string
	for _, line := range netsim.Received[*wire.Line](p) {
		if line.Kind == wire.Said {
			texts = append(texts, line.Text)
		}
	}
	return texts
}

func TestChatIsCleanedAndStaysText(t *testing.T) {
	for typed, want := range map[string][]string{
		"  two\n\tlines \x00\x1b here ":     {"two lines here"},
		"<img src=x onerror=alert(1)>":      {"<img src=x onerror=alert(1)>"},
		"مرحبا שלום こんにちは " + family:        {"مرحبا שלום こんにちは " + family},
		"left\u202eright\xff":               {"leftright"},
		"z" + strings.Repeat("\u0301", 200): {"z"},
		strings.Repeat("é", 130):            {strings.Repeat("é", 120)},
		strings.Repeat("e\u0301", 130):      {strings.Repeat("e\u0301", 120)},
		" \u200b\u3164 ":                    nil,
	} {
		w, p := gather(t, room.Config{}, "Ana", "Bo")
		ask(w, p[0], wire.Request{Verb: wire.Say, Text: typed})
		assert.Equal(t, want, said(p[1]))
	}
}

func TestChatAllowsABurstOfThreeThenOneEveryTwoSeconds(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	say := func(texts ...string) {
		for _, text := range texts {
			p[0].Client.Request(wire.Request{Verb: wire.Say, Text: text})
		}
	}
	say("1", "2", "3", "no")
	w.Run(1900 * time.Millisecond)
	say("no")
	w.Run(200 * time.Millisecond)
	say("4", "no")
	w.Run(time.Second)

	assert.Equal(t, []string{"1", "2", "3", "4"}, said(p[1]))
	assert.Len(t, netsim.Received[*wire.Refused](p[0]), 3)
}

func TestEveryLineIsAnsweredUnderItsNumber(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	say := func(number int32, text string) { ask(w, p[1], wire.Request{Verb: wire.Say, Text: text, Value: number}) }
	assertRefused := func(number int32, passing bool) {
		t.Helper()
		refusal := last[*wire.Refused](t, p[1])
		assert.Equal(t, []any{number, passing}, []any{refusal.Line, refusal.Passing}, refusal.Text)
	}
	say(math.MaxInt32, "hello")
	for _, reader := range p {
		assert.EqualValues(t, math.MaxInt32, last[*wire.Line](t, reader).Number)
	}

	say(2, "\u200b")
	assertRefused(2, false)
	for range 3 {
		p[1].Client.Request(wire.Request{Verb: wire.Say, Text: "again"})
	}
	say(3, "too fast")
	assertRefused(3, true)
	ask(w, p[0], wire.Request{Verb: wire.Chat})
	say(4, "psst")
	assertRefused(4, false)
}

func TestARepeatedLineIsAnsweredAgainAndSaidOnce(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	for range 4 {
		assert.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Say, Text: "gg", Value: 7}), "a repeat is not chatting too fast")
	}
	ask(w, p[1], wire.Request{Verb: wire.Say, Text: "wp", Value: 7})
	assert.Equal(t, []string{"gg", "gg", "gg", "gg", "wp"}, said(p[0]))
	assert.Equal(t, []string{"gg", "wp"}, said(p[1]))
}

func TestSomeoneWhoWasAwayIsToldTheLatestLinesAndANewcomerIsNot(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	p[1].Drop()
	var lines []string
	for number := range int32(20) {
		lines = append(lines, strconv.Itoa(int(number)))
		ask(w, p[0], wire.Request{Verb: wire.Say, Text: lines[number], Value: 1 + number})
		w.Run(2 * time.Second)
	}
	comeBack := func() []string {
		bo, err := w.JoinWith(p[1].Token, "Bo", netsim.Conditions{})
		require.NoError(t, err)
		w.Run(time.Second)
		return said(bo)
	}
	newcomer := w.Join("Cy", netsim.Conditions{})
	assert.Equal(t, lines[4:], comeBack())
	assert.Empty(t, said(newcomer))
	w.Run(time.Minute)
	assert.Empty(t, comeBack())
}

func TestOnlyTheLeaderWritesWhileTheChatIsOff(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	assert.NotEmpty(t, ask(w, p[1], wire.Request{Verb: wire.Chat}), "it is the leader's to turn off")
	ask(w, p[0], wire.Request{Verb: wire.Chat})
	lines := len(netsim.Received[*wire.Line](p[0]))

	assert.Contains(t, ask(w, p[1], wire.Request{Verb: wire.Say, Text: "psst"}), "turned the chat off")
	ask(w, p[1], wire.Request{Verb: wire.Rename, Text: "psst"})
	assert.Len(t, netsim.Received[*wire.Line](p[0]), lines)
	ask(w, p[0], wire.Request{Verb: wire.Say, Text: "two more minutes"})
	ask(w, p[0], wire.Request{Verb: wire.Chat, Value: 1})
	ask(w, p[1], wire.Request{Verb: wire.Say, Text: "thanks"})
	assert.Equal(t, []string{"two more minutes", "thanks"}, said(p[1]))
}

func TestNamesAreCutNumberedAndChangedAtOnce(t *testing.T) {
	long := strings.Repeat(family, 20)
	w, p := gather(t, room.Config{Game: "teams"}, "Ana", "ana", "Ana", long, long, " \t")
	for i, want := range []string{"Ana", "ana 2", "Ana 3", strings.Repeat(family, 16), strings.Repeat(family, 14) + " 2", "Player"} {
		assert.Equal(t, want, member(t, p[0], p[i].ID).Name)
	}

	for _, name := range []string{"A", "B", "C", "D", "Zoë"} {
		ask(w, p[1], wire.Request{Verb: wire.Rename, Text: name})
		assert.Equal(t, name, member(t, p[0], p[1].ID).Name)
	}
	assert.Equal(t, &wire.Line{Kind: wire.Renamed, ID: p[1].ID, Name: "C", Text: "B"}, last[*wire.Line](t, p[0]), "names cannot flood the chat")
	assert.Contains(t, ask(w, p[1], wire.Request{Verb: wire.Rename, Text: "E"})+ask(w, p[1], wire.Request{Verb: wire.Rename, Text: "F"}), "too fast")
}

func TestScoreboardIsInTheHostsOrderWithFrameRateAndRoundTrip(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	p[1].Play = func() game.Controls { return game.Controls{Buttons: toy.Ring} }
	p[1].Client.Request(wire.Request{Verb: wire.ReportFPS, Value: 144})
	w.Run(2 * time.Second)

	best := p[0].Client.Members()[0]
	assert.Equal(t, "Bo", best.Name)
	assert.False(t, best.You)
	assert.EqualValues(t, 144, best.Score.FPS)
	assert.InDelta(t, 2*link.Delay.Milliseconds(), best.Score.RTTMs, 18)
}
