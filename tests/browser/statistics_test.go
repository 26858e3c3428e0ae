package browser

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

// statistic is one line of the menu's statistics.
type statistic struct{ Match, AllTime int }

// readStatistic leaves the menu open.
func readStatistic(b *rig.Browser, label string) statistic {
	b.OpenMenu("statistics")
	b.AwaitText(rig.ID("statistics"), label)
	return rig.Eval[statistic](b, fmt.Sprintf(`(row => {
		const [Match, AllTime] = [1, 2].map(cell => Number(row.cells[cell].textContent.replace(/\D/g, "")));
		return {Match, AllTime};
	})(Array.from(%s.rows).find(row => row.cells[0].textContent === %q))`, rig.Query(rig.ID("statistics")), label))
}

// stored is all that the browser has counted in a game.
func stored(b *rig.Browser, game string) map[string]int {
	return rig.Eval[map[string]int](b, fmt.Sprintf(`JSON.parse(localStorage["volley.statistics.%s"] ?? "{}").total ?? {}`, game))
}

// pastime is a way to raise one of a game's counts, which has a name in storage and a label in the menu.
type pastime struct {
	game, count, label string
	play               func(*rig.Browser)
}

// raise plays until the all-time figure has risen.
func (p pastime) raise(t *testing.T, b *rig.Browser) {
	t.Helper()
	if b.Has(rig.ID("menu")) {
		b.Click(rig.ID("play"))
	}
	before := stored(b, p.game)[p.count]
	rig.Until(t, p.label+" rises in "+p.game, func() bool {
		p.play(b)
		return stored(b, p.game)[p.count] > before
	})
}

func shoot(b *rig.Browser) {
	b.TakeMouse()
	b.MouseDown()
	b.AwaitTicks(6)
	b.MouseUp()
	b.AwaitTicks(60)
}

// pace goes to and fro, which also keeps a glider from dozing.
func pace(b *rig.Browser) {
	for _, key := range []string{"KeyA", "KeyD"} {
		b.KeyDown(key)
		b.AwaitTicks(20)
		b.KeyUp(key)
	}
}

// answer walks towards someone, and solves the problem that their company brings.
func answer(b *rig.Browser) {
	b.PlugInGamepad()
	defer b.UnplugGamepad()
	for _, other := range b.Players() {
		if !other.You && other.Position != nil {
			b.PointStick(other.Feet(), 1)
		}
	}
	b.AwaitTicks(15)
	if solution, ok := b.Answer(); ok {
		b.Press("ArrowLeft")
		b.TypeNumber("Digit", solution)
	}
	b.Press("Space")
}

// It runs alone. A page sends nothing while it builds a map, and a host hangs up after 15 s of that.
func TestEveryGameCountsAMatchOnceThroughReloadFailoverRestartAndSwitch(t *testing.T) {
	pastimes := []pastime{
		{"paintball", "shots", "Shots", shoot},
		{"skirmish", "shots", "Shots", shoot},
		{"flags", "metres", "Distance run", pace},
		{"glide", "metres", "Distance flown", pace},
		{"sums", "right", "Right answers", answer},
	}
	fleet, ana := rig.StartFleet(t, "127.0.0.1"), launch(t)
	host := fleet.AddHost()
	ana.Open(fleet.Link(fleet.CreateRoom(emptyRoom()), "name=Ana"))
	kept := map[string]map[string]int{}
	// A room whose hosts keep failing within ten seconds starts a new match, with new counts.
	const stableTicks = 11 * 60
	hostedSince := 0

	for n, p := range pastimes {
		ana.You()
		require.Equal(t, p.game, ana.Stats().Game)
		if p.game == "sums" {
			ana.FillWithBots(4)
		}
		var last statistic
		assertCountedOnce := func(after string) {
			t.Helper()
			ana.You()
			assert.GreaterOrEqual(t, readStatistic(ana, p.label).AllTime, last.AllTime, "%s after %s", p.game, after)
			p.raise(t, ana)
			last = readStatistic(ana, p.label)
			assert.Equal(t, last.Match, last.AllTime, "%s after %s", p.game, after)
		}
		assertCountedOnce("its start")

		ana.Reload()
		assertCountedOnce("a reload")

		rig.Until(t, "the host has lasted", func() bool { return ana.Stats().Tick > hostedSince+stableTicks })
		next, sessions := fleet.AddHost(), ana.Sessions()
		host.Signal(syscall.SIGKILL)
		host = next
		rig.Until(t, "the page is seated by the next host", func() bool { return ana.Sessions() > sessions })
		ana.You()
		hostedSince = ana.Stats().Tick
		assertCountedOnce("a failover")

		ana.OpenMenu("match")
		rig.Eval[bool](ana, `window.lastMenu = `+rig.Query(rig.ID("restart"))+`, true`)
		confirm(t, ana, rig.ID("restart")+" button", func() bool { return !rig.Eval[bool](ana, "lastMenu.isConnected") })
		ana.You()
		afresh := readStatistic(ana, p.label)
		assert.GreaterOrEqual(t, afresh.AllTime-afresh.Match, last.AllTime, "%s after a restart", p.game)

		ana.OpenMenu("match")
		ana.Click(gameChoices + " label:nth-child(" + strconv.Itoa((n+1)%len(pastimes)+1) + ")")
		confirm(t, ana, rig.ID("switch")+" [aria-live]", func() bool { return ana.Stats().Game != p.game })
		kept[p.game] = stored(ana, p.game)
		assert.GreaterOrEqual(t, kept[p.game][p.count], afresh.AllTime, "%s after a switch", p.game)
	}
	for _, p := range pastimes[1:] {
		assert.Equal(t, kept[p.game], stored(ana, p.game), "no other game is counted as %s", p.game)
	}
	ana.You()
	assert.Equal(t, statistic{AllTime: kept["paintball"]["shots"]}, readStatistic(ana, "Shots"))
}

func TestSkirmishsResultAgreesWithItsTableAndItsRematchIsCountedAfresh(t *testing.T) {
	t.Parallel()
	ana := seatAlone(t, rig.Serve(t), rig.Room{Game: "skirmish", Seed: seed, Bots: 8, Options: map[string]int{"kills": 3}})
	pastime{"skirmish", "shots", "Shots", shoot}.raise(t, ana)
	ana.ClickOnCard(rig.ID("hold"))
	first := rig.Eval[string](ana, rig.Query(rig.ID("standings")+" tbody bdi")+".textContent")
	assert.Regexp(t, "^Victory$|"+first+".* wins$", ana.Text(rig.ID("verdict")))

	ana.ClickOnCard(rig.ID("next"))
	ana.Await(rig.ID("countdown"))
	rig.Until(t, "the rematch begins", func() bool { return !ana.Has(rig.ID("countdown")) })
	shots := readStatistic(ana, "Shots")
	assert.Zero(t, shots.Match)
	assert.Positive(t, shots.AllTime)
}

func TestTheCoursesScoreboardShowsTimes(t *testing.T) {
	t.Parallel()
	ana := seatAlone(t, rig.Serve(t), rig.Room{Game: "flags", Map: "course", Seed: seed, Bots: 3})
	ana.TakeMouse()
	ana.KeyDown("Tab")
	board, lapTime := rig.ID("scoreboard"), regexp.MustCompile(`\d+\.\d\d s`)
	rig.Until(t, "a bot has a time", func() bool { return lapTime.MatchString(ana.Text(board + " tbody tr")) })
	assert.Contains(t, ana.Text(board), "Best time")
	assert.NotContains(t, strings.ToLower(ana.Text(board)), "kills")
}
