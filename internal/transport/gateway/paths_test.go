package gateway_test

import (
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/session"
)

func say(p *player, text string) { p.client.Request(wire.Request{Verb: wire.Say, Text: text}) }

func TestPlayStartsOnTheSocketAndLeavesItUnseen(t *testing.T) {
	n := newNetwork(t, 1)
	p := n.dial(1, "secret")
	n.run(3 * 2 * oneWay)
	require.NotNil(t, p.client)
	assert.EqualValues(t, 1, p.client.Stats(n.now).Snapshots, "three round trips after dialling")

	p.forget()
	n.run(5 * time.Second)
	assert.Equal(t, []session.State{{Route: session.Direct}}, p.states)
	assert.Less(t, p.longestPause, 20*ms)
	assert.Equal(t, 1, p.sessions)
	assert.Zero(t, p.client.Stats(n.now).Mispredictions)

	p.forget()
	n.run(time.Minute)
	assert.Equal(t, []int{1, 0, 0}, []int{p.dials, p.offers, p.socketFrames}, "a working channel is left alone")
}

func TestNextPathCarriesTheGameWhenOneFailsAndTheBetterIsTakenBack(t *testing.T) {
	for name, fault := range map[string]route{
		"both ways":       {up: harm{loss: 1}, down: harm{loss: 1}},
		"on the way up":   {up: harm{loss: 1}},
		"on the way down": {down: harm{loss: 1}},
		"in part, up":     {up: harm{loss: 0.6}},
		"in part, down":   {down: harm{loss: 0.6}},
	} {
		t.Run(name, func(t *testing.T) {
			n := newNetwork(t, 1)
			p := n.settled(1)
			*p.direct = fault
			say(p, "one")
			n.untilRoute(p, session.Relay, 15*time.Second)
			assert.Less(t, p.longestPause, 250*ms)

			*p.direct = route{}
			say(p, "two")
			n.untilRoute(p, session.Direct, 30*time.Second)
			assert.Equal(t, []string{"one", "two"}, p.heard)
			assert.Equal(t, []int{1, 1}, []int{p.sessions, p.dials})
			assert.Zero(t, p.client.Stats(n.now).Mispredictions)
		})
	}
}

func TestDeadPathCostsAPlayerAtRestNoMoreThanOneWhoMoves(t *testing.T) {
	const trials = 20
	meanPause := func(controls game.Controls) (mean time.Duration) {
		for trial := range time.Duration(trials) {
			halfRate := games()
			halfRate[0].Info().SnapshotEvery = 2
			n := networkOf(t, halfRate, 1)
			n.controls = controls
			p := n.settled(1)
			n.run(trial * 37 * ms)
			p.direct.cut(true)
			n.run(time.Second)
			mean += p.longestPause / trials
		}
		return mean
	}
	assert.Less(t, meanPause(game.Controls{}), meanPause(game.Controls{Right: game.FullTilt})+5*ms)
}

func TestPlayerWithNoUDPStaysOnTheSocketIsToldSoAndTriesLessOften(t *testing.T) {
	n := newNetwork(t, 1)
	p := n.settled(1)
	p.direct.cut(true)
	p.relay.cut(true)
	n.run(4 * time.Second)
	assert.Equal(t, session.State{}, p.state())
	n.run(10 * time.Minute)
	assert.Equal(t, session.State{Stuck: true}, p.state())
	assert.Less(t, p.offers, 16)
	assert.Less(t, p.longestPause, 250*ms)

	p.direct.cut(false)
	p.session.NetworkChanged(n.now)
	n.untilRoute(p, session.Direct, 3*time.Second)
}

func TestNewAddressCostsUnderSevenTenthsOfASecondAndNoMessage(t *testing.T) {
	n := newNetwork(t, 1)
	p := n.settled(1)
	for i := range 3 {
		p.changeAddress()
		say(p, strconv.Itoa(i))
		n.run(10 * time.Second)
		assert.Equal(t, session.Direct, p.state().Route)
	}
	assert.Less(t, p.longestPause, 600*ms)
	assert.Equal(t, []string{"0", "1", "2"}, p.heard)
	assert.Equal(t, []int{1, 4}, []int{p.sessions, p.dials})
}

func TestShortBlackoutsCauseNoDialAndNoChangeOfRoute(t *testing.T) {
	n := newNetwork(t, 1)
	p := n.settled(1)
	for range 20 {
		for _, cut := range []bool{true, false} {
			p.tcp.cut(cut)
			p.direct.cut(cut)
			n.run(300 * ms)
		}
		n.run(1007 * ms)
	}
	assert.Equal(t, []int{1, 0, 1}, []int{p.dials, p.offers, len(p.states)})
}

func TestLongStallOfTheWholeLinkKeepsTheChannelAndDialsLittle(t *testing.T) {
	n := newNetwork(t, 1)
	p := n.settled(1)
	for _, cut := range []bool{true, false} {
		p.tcp.cut(cut)
		p.direct.cut(cut)
		n.run(10 * time.Second)
	}
	assert.Equal(t, []int{1, 0, 1}, []int{p.sessions, p.offers, len(p.states)})
	assert.LessOrEqual(t, p.dials, 4)
}

func TestLossOnTheWholeLinkIsNoReasonToLeaveTheChannel(t *testing.T) {
	n := newNetwork(t, 1)
	p := n.settled(1)
	lossy := route{up: harm{loss: 0.2}, down: harm{loss: 0.2}}
	*p.direct, *p.tcp = lossy, lossy
	n.run(5 * time.Minute)
	assert.Len(t, p.states, 1)
}

func TestPathThatComesAndGoesDoesNotTakeTheGameBackAndForth(t *testing.T) {
	n := newNetwork(t, 1)
	p := n.settled(1)
	p.relay.cut(true)
	for range 30 {
		p.direct.cut(true)
		n.run(time.Second)
		p.direct.cut(false)
		n.run(3 * time.Second)
	}
	changes := 0
	for i, state := range p.states[1:] {
		if state.Route != p.states[i].Route {
			changes++
		}
	}
	assert.LessOrEqual(t, changes, 4)
	assert.Less(t, p.longestPause, 250*ms)
	n.untilRoute(p, session.Direct, time.Minute)
}

func TestPageThatStallsDoesNotBlameItsLink(t *testing.T) {
	n := newNetwork(t, 1)
	p := n.settled(1)
	for _, stall := range []time.Duration{100 * ms, 400 * ms, 3 * time.Second} {
		p.asleep = true
		n.run(stall)
		p.asleep = false
		n.run(time.Second)
	}
	assert.Equal(t, []int{1, 0, 0}, []int{p.dials, p.offers, p.socketFrames})
}

func TestMessageThatIsTooLargeForAPathGoesByAnother(t *testing.T) {
	n := newNetwork(t, 1)
	p := n.settled(1)
	p.direct.up.largest, p.direct.down.largest = 100, 100
	long := strings.Repeat("x", 110)
	say(p, long)
	say(p, "short")
	n.run(3 * time.Second)
	assert.Equal(t, []string{long, "short"}, p.heard)
}

func TestRelaysCredentialsAreRenewedBeforeALateTry(t *testing.T) {
	n := newNetwork(t, 1)
	p := n.settled(1)
	n.run(46 * time.Minute)
	require.Equal(t, 1, p.dials)
	p.direct.cut(true)
	n.untilRoute(p, session.Relay, 10*time.Second)
	assert.Equal(t, []int{1, 2}, []int{p.sessions, p.dials})
}

func TestSessionThatTheHostHasGivenUpIsFollowedByANewOneInTheSameSeat(t *testing.T) {
	n := newNetwork(t, 1)
	p := n.settled(1)
	for _, cut := range []bool{true, false} {
		p.tcp.cut(cut)
		p.direct.cut(cut)
		n.run(30 * time.Second)
	}
	assert.Equal(t, []int{2, 1, 1}, []int{p.sessions, n.room.Status().People, n.room.Status().Seats})
	assert.Equal(t, session.Direct, p.state().Route)

	p.tcp.cut(true)
	p.direct.cut(true)
	n.run(11 * time.Minute)
	assert.Equal(t, "lost", p.failure)
}

func TestMessagesArriveOnceAndInOrderWhateverThePathsDo(t *testing.T) {
	seeds := uint64(5)
	if os.Getenv("VOLLEY_LONG") == "1" {
		seeds = 300
	}
	for seed := range seeds {
		n := newNetwork(t, seed)
		ana, ben := n.settled(1), n.settled(2)
		var said []string
		for i := range 60 {
			p := []*player{ana, ben}[n.random.IntN(2)]
			harms := []harm{{}, {}, {loss: 1}, {loss: 0.5}, {loss: 0.1}, {largest: 40}}
			*p.direct = route{harms[n.random.IntN(len(harms))], harms[n.random.IntN(len(harms))]}
			p.relay.cut(n.random.IntN(2) == 0)
			if n.random.IntN(5) == 0 {
				p.changeAddress()
			}
			n.run(time.Duration(n.random.IntN(300)) * ms)
			said = append(said, strconv.Itoa(i))
			say(ana, said[i])
			n.run(4 * time.Second)
		}
		n.run(10 * time.Second)
		for _, p := range []*player{ana, ben} {
			assert.Equal(t, said, p.heard, "seed %d", seed)
			assert.Equal(t, 1, p.sessions, "seed %d", seed)
		}
	}
}
