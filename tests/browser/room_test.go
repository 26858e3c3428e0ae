package browser

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/tests/browser/rig"
)

func failure(reason string) string { return fmt.Sprintf("[data-reason=%q]", reason) }

// The steps share two browsers, which take far longer to seat than any step takes.
func TestPeopleChatRenameRestartAndKick(t *testing.T) {
	t.Parallel()
	p := seatPair(t, emptyRoom())
	chatArrivesAsTextAndTypingMovesNobody(t, p)
	linesThatAreTooFastWaitTheirTurn(t, p)
	scoreboardShowsWhileTabIsHeld(t, p)
	newNameShowsAtOnce(t, p)
	onlyTheLeaderHasTheMatchControls(t, p)
	restartKeepsConnectionChatAndMode(t, p)
	kickedPlayerIsToldAndStaysOut(t, p)
}

func chatArrivesAsTextAndTypingMovesNobody(t *testing.T, p pair) {
	t.Helper()
	const said = "www sad <b>dad</b> 🎉 привет"
	before := p.ana.You().Feet()
	p.ana.Press("Enter")
	p.ana.Await(rig.ID("chat-input"))
	p.ana.KeyDown("KeyW")
	p.ana.AwaitTicks(20)
	p.ana.KeyUp("KeyW")
	p.ana.Type(said + "\r")

	p.ben.AwaitText(rig.ID("chat-log"), "Ana: "+said)
	assert.False(t, p.ben.Has(rig.ID("chat-log")+" b"))
	assert.False(t, p.ana.Has(rig.ID("chat-input")), "sending closes the box")
	assert.Less(t, p.ana.You().Feet().Distance(before), 0.01)
}

func linesThatAreTooFastWaitTheirTurn(t *testing.T, p pair) {
	t.Helper()
	lines := []string{"a", "b", "c", "d"}
	for _, line := range lines {
		p.ana.Say(line)
	}
	assert.Equal(t, lines, p.ben.AwaitSaid("d")[1:])
}

func scoreboardShowsWhileTabIsHeld(t *testing.T, p pair) {
	t.Helper()
	p.ana.AwaitPlayer("Ben", "reports his frame rate", func(ben rig.Player) bool { return ben.FPS > 0 })
	p.ana.KeyDown("Tab")
	p.ana.AwaitText(rig.ID("scoreboard"), "Ben")
	p.ana.KeyUp("Tab")
	assert.False(t, p.ana.Has(rig.ID("scoreboard")))
}

func newNameShowsAtOnce(t *testing.T, p pair) {
	t.Helper()
	p.ben.OpenMenu("options")
	p.ben.Click(rig.ID("name"))
	p.ben.Type("ji\r")
	assert.Equal(t, p.ben.You().ID, p.ana.Sees("Benji").ID)
}

func onlyTheLeaderHasTheMatchControls(t *testing.T, p pair) {
	t.Helper()
	p.ben.OpenMenu("match")
	p.ana.OpenMenu("match")
	assert.True(t, p.ben.Has("fieldset:disabled"))
	assert.True(t, p.ana.Has("fieldset:enabled"))
}

func restartKeepsConnectionChatAndMode(t *testing.T, p pair) {
	t.Helper()
	const peaceful = ".choices label:last-child input"
	p.ben.OpenMenu("game")
	p.ben.Click(peaceful)
	p.ben.AwaitText(".hud", "Peaceful")
	// A new match has a new view, which comes with a new HUD.
	rig.Eval[bool](p.ben, "window.oldHud = "+rig.Query(".hud-part")+", true")
	confirm(t, p.ana, rig.ID("restart")+" button", func() bool { return !rig.Eval[bool](p.ben, "oldHud.isConnected") })

	p.ben.AwaitText(".hud", "Peaceful")
	p.ana.Sees("Benji")
	assert.Contains(t, p.ben.Text(rig.ID("chat-log")), "привет")
	assert.Equal(t, 1, p.ben.Sessions())
}

func kickedPlayerIsToldAndStaysOut(t *testing.T, p pair) {
	t.Helper()
	kick := rig.ID(fmt.Sprint("member-", p.ben.You().ID)) + " button:last-child"
	p.ana.OpenMenu("players")
	confirm(t, p.ana, kick, func() bool { return len(p.ana.Players()) == 1 })

	p.ben.Await(failure("kicked"))
	assert.Equal(t, "/?quality=low", address(p.ben))
	p.ben.Open(p.server.Link(p.code, "name=Ben"))
	p.ben.Await(failure("kicked"))
	assert.Len(t, p.ana.Players(), 1)
}

// confirm presses a button twice, and again if the machine was too slow for the second press to count.
func confirm(t *testing.T, b *rig.Browser, button string, done func() bool) {
	t.Helper()
	b.Click(button)
	require.False(t, done(), "one press does nothing")
	rig.Until(t, "the second press is taken", func() bool {
		wasArmed := b.Has(button + ".armed")
		b.Click(button)
		return wasArmed && rig.Within(10*time.Second, done)
	})
}

func TestAReloadKeepsSeatAndScoreAndCountsTheMatchOnce(t *testing.T) {
	t.Parallel()
	room := emptyRoom()
	room.Options["targets"] = 24
	ana, arena := seatAlone(t, rig.Serve(t), room), rig.NewArena(seed)
	ana.TakeMouse()
	scoreOnATarget(t, ana, arena)
	ana.AwaitTicks(120)
	before := ana.You()
	require.Positive(t, before.Score)
	shots := func() int { return stored(ana, "paintball")["shots"] }

	ana.Reload()
	counted := shots()
	after := ana.You()
	ana.AwaitTicks(150)

	assert.Equal(t, before.ID, after.ID)
	assert.Equal(t, before.Score, after.Score)
	assert.Len(t, ana.Players(), 1)
	assert.Positive(t, counted)
	assert.Equal(t, counted, shots())
}

// scoreOnATarget taps the trigger at each target in turn until one breaks.
func scoreOnATarget(t *testing.T, b *rig.Browser, arena *rig.Arena) {
	t.Helper()
	tried := 0
	rig.Until(t, "a target breaks", func() bool {
		eye := b.You().Feet().Add(geom.V(0, arena.Constant("EyeHeight"), 0))
		targets := arena.Only(b.Poses(), "Target")
		if len(targets) == 0 {
			return false
		}
		slices.SortFunc(targets, func(a, b rig.Pose) int { return cmp.Compare(a.At().Distance(eye), b.At().Distance(eye)) })
		target := targets[tried%len(targets)].At()
		tried++
		pitch := math.Atan2(target.Y-eye.Y, target.Sub(eye).Flat().Len())
		b.Face(target)
		b.Nudge(0, pitch)
		b.MouseDown()
		b.MouseUp()
		b.AwaitTicks(75)
		b.Nudge(0, -pitch)
		return b.You().Score > 0
	})
}
