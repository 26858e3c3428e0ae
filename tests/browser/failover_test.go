package browser

import (
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/tests/browser/rig"
)

// standing is what a player must keep when the room moves.
type standing struct {
	ID, Team int
	Color    any
	Score    int
	level    int
}

func standingOf(b *rig.Browser, arena *rig.Arena) standing {
	b.You()
	s := rig.Eval[standing](b, `(({id, team, color, score}) => ({ID: id, Team: team, Color: color, Score: score}))(volley.players().find(p => p.you))`)
	if levels := arena.Only(b.Poses(), "Level"); len(levels) > 0 {
		s.level = int(levels[0].Values[0])
	}
	return s
}

func TestFightOutlivesAHostThatIsKilledOneThatFreezesAndOneThatDrains(t *testing.T) {
	t.Parallel()
	fleet, arena := rig.StartFleet(t, "127.0.0.1"), rig.NewArena(seed)
	host := fleet.AddHost()
	p := pair{server: fleet.Server, code: fleet.CreateRoom(rig.TargetRoom()), ana: launch(t), ben: launch(t)}
	marksman := fleet.Marksman(p.code, headless.Direct)
	p.ana.Open(fleet.Link(p.code, "name=Ana"))
	p.ben.Open(fleet.Link(p.code, "name=Ben", "transport=relay"))
	browsers := []*rig.Browser{p.ana, p.ben}
	for _, b := range browsers {
		b.TakeMouse()
	}
	marksman.Hunt()
	for _, b := range browsers {
		rig.Until(t, "a level is cleared", func() bool { s := standingOf(b, arena); return s.Score > 0 && s.level > 1 })
	}
	marksman.Request(wire.Request{Verb: wire.Command, Text: "addHunters", Value: 1})

	var lines []string
	for _, loss := range []struct {
		signal  syscall.Signal
		mayLose game.Tick
	}{{syscall.SIGKILL, game.Second}, {syscall.SIGSTOP, game.Second}, {syscall.SIGTERM, 0}} {
		next := fleet.AddHost()
		before, tick := []standing{standingOf(p.ana, arena), standingOf(p.ben, arena)}, p.ana.Stats().Tick
		p.ana.AwaitTicks(int(loss.mayLose))
		sessions := []int{p.ana.Sessions(), p.ben.Sessions()}
		host.Signal(loss.signal)
		lines = append(lines, loss.signal.String())
		p.ana.Say(loss.signal.String())

		assert.GreaterOrEqual(t, next.RestoredAt(p.code), tick, loss.signal)
		for i, b := range browsers {
			rig.Until(t, "the page is seated by the next host", func() bool { return b.Sessions() > sessions[i] })
			b.AwaitTicks(30)
			was, is := before[i], standingOf(b, arena)
			assert.Equal(t, []any{was.ID, was.Team, was.Color}, []any{is.ID, is.Team, is.Color}, loss.signal)
			assert.GreaterOrEqual(t, is.Score, was.Score, loss.signal)
			assert.GreaterOrEqual(t, is.level, was.level, loss.signal)
			assert.True(t, b.Locked(), "the player has nothing to click")
			assert.Equal(t, lines, b.AwaitSaid(loss.signal.String()), "a line sent to a host that is going arrives once")
			rig.Until(t, "the notice has gone", func() bool { return !strings.Contains(b.Text(rig.ID("notices")), "host") })
		}
		seesTheOtherTurn(t, p.ana, p.ben)
		seesTheOtherTurn(t, p.ben, p.ana)
		if loss.signal == syscall.SIGSTOP {
			host.Signal(syscall.SIGCONT)
			assert.Equal(t, "moved", host.Await(`room closed" .* reason=(\w+)`))
			assert.Zero(t, host.Terminate())
		}
		assert.Same(t, next, fleet.HostOf(p.code))
		host = next
	}
	p.ben.AwaitTransport("relay")
	assertHostHears(t, p.ana)
}

// seesTheOtherTurn checks that one page's inputs reach the host, and its snapshots the other page.
func seesTheOtherTurn(t *testing.T, watcher, turner *rig.Browser) {
	t.Helper()
	name := turner.You().Name
	from := watcher.Sees(name).Yaw
	rig.Until(t, name+" is seen to turn", func() bool {
		turner.Nudge(0.3, 0)
		return watcher.Sees(name).Yaw != from
	})
}
