package browser

import (
	"fmt"
	"os/exec"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
	"github.com/volley-game/volley/tests/pupil"
)

// reportRows is each pupil's name, answers, right answers and place, as the report shows them.
func reportRows(b *rig.Browser) string {
	return rig.Eval[string](b, fmt.Sprintf(`[...%s?.tBodies[0].rows ?? []].map(row => [0, 1, 2, 5].map(at => row.cells[at].textContent).join(" ")).join(", ")`,
		rig.Query(rig.ID("report-pupils"))))
}

// It runs alone, as Chromium gives a hidden page so low a priority that other tests' browsers can starve it.
func TestTheReportHasWhatWasAnsweredWhileTheTeachersTabWasHidden(t *testing.T) {
	server, teacher := rig.Serve(t), launch(t, rig.Throttled()...)
	teacher.Open(server.URL + "/class?quality=low")
	teacher.Await(rig.ID("start"))
	scripts := map[string]*pupil.Script{"Ana": pupil.NewScript(1), "=Bo": pupil.NewScript(2), "美咲": pupil.NewScript(3)}
	for name, script := range scripts {
		server.SeatScript(teacher.Stats().Room, name, script)
	}
	teacher.Click(rig.ID("start"))
	teacher.AwaitTicks(240) // The countdown is over, and the page has nothing left to load.
	teacher.SetHidden(true)
	scripts["Ana"].Add(true, true)
	scripts["=Bo"].Add(true, false)
	scripts["美咲"].Add(true, true)
	for name, script := range scripts {
		rig.Until(t, name+" has answered", script.Done)
	}
	teacher.SetHidden(false)

	teacher.Click(rig.ID("desk") + " > .choices label:nth-child(4)")
	rig.Until(t, "the report has every answer", func() bool { return reportRows(teacher) == "=Bo 2 1 3, Ana 2 2 1, 美咲 2 2 1" })
	missed := scripts["=Bo"].Answers()[1]
	assert.Contains(t, teacher.Text(rig.ID("report-missed")), missed.Asked.Text)
	assert.Empty(t, teacher.Barriers())
	printed := string(teacher.Print())
	assert.Regexp(t, `/Count 1\b`, printed, "it prints on one page")
	assert.Contains(t, printed, "/Font", "the page has text")

	rig.Eval[bool](teacher, keptDownloads)
	teacher.Click(rig.ID("download-pupils"))
	rig.Until(t, "the file comes", func() bool { return rig.Eval[bool](teacher, "!!window.downloaded") })
	assert.Contains(t, rig.Eval[string](teacher, "downloaded"), "'=Bo,3,1,2,1,1,50,")

	teacher.Click(rig.ID("report-pupils") + " tbody button")
	teacher.AwaitText(rig.ID("delete-marks"), "Delete =Bo")
	confirm(t, teacher, rig.ID("delete-marks")+" button", func() bool { return reportRows(teacher) == "Ana 2 2 1, 美咲 2 2 1" })
	require.NotContains(t, teacher.Text(rig.ID("desk")), "=Bo")
}

func TestARoomInATabKeepsItsMarksAndForgetsADeletedPupil(t *testing.T) {
	t.Parallel()
	process := rig.Start(t, exec.Command(rig.Binary(t), "signal", "--listen", "127.0.0.1:0", "--host-token", "nobody has this token"))
	server, ana := &rig.Server{Process: process, URL: process.Await(`Local +(\S+)\n`)}, launch(t)
	ana.Resize(rig.Window{Width: 667, Height: 331})
	ana.Open(server.URL + "/?game=sums&name=Ana&quality=low")
	ana.Click(rig.ID("host-here"))
	ana.You()
	server.SeatScript(ana.Stats().Room, "Bo", pupil.NewScript(1, true, false))
	server.SeatScript(ana.Stats().Room, "Cy", pupil.NewScript(2, true, true))

	ana.OpenMenu("history")
	ana.Click(rig.ID("history") + " .choices label:nth-child(2)")
	rig.Until(t, "the report has every answer", func() bool { return reportRows(ana) == "Bo 2 1 2, Cy 2 2 1" })
	assert.Empty(t, ana.Misfits())
	assert.Empty(t, ana.Barriers())
	ana.Click(rig.ID("report-pupils") + " tbody button")
	ana.AwaitText(rig.ID("delete-marks"), "Delete Bo")
	confirm(t, ana, rig.ID("delete-marks")+" button", func() bool { return reportRows(ana) == "Cy 2 2 1" })
	rig.Until(t, "the room sends Bo out", func() bool {
		return !slices.ContainsFunc(ana.Players(), func(p rig.Player) bool { return p.Name == "Bo" })
	})
}

// countedCheckpoints counts those that a hosting tab sends, and loses them once the count is negative.
const countedCheckpoints = `{
	window.checkpoints = 0;
	const {send} = WebSocket.prototype;
	WebSocket.prototype.send = function (data) {
		if (typeof data === "string" && data.includes('"type":"checkpoint"')) {
			if (checkpoints < 0) return;
			checkpoints++;
		}
		send.call(this, data);
	};
}`

func TestATabThatTakesOverARoundOfSumsCountsTheAnswersSinceItsCheckpoint(t *testing.T) {
	t.Parallel()
	url := signalAlone(t)
	ana := openTab(launch(t), url+"/?game=sums&name=Ana&quality=low", hostInTab(endlessSums()), countedCheckpoints)
	ana.Click(rig.ID("host-here"))
	ana.You()
	ben := openTab(launch(t), url+"/r/"+ana.Stats().Room+"?quality=low&name=Ben")
	ben.AwaitAnswer()
	rig.Eval[int](ana, "checkpoints = 0")
	rig.Until(t, "Ben is in a checkpoint", func() bool { return rig.Eval[bool](ana, "checkpoints > 1") })
	rig.Eval[int](ana, "checkpoints = -1")
	answer := func() {
		ben.TypeNumber("Digit", ben.AwaitAnswer())
		ben.Press("Space")
	}
	awaitStored := func(answers string) {
		ben.OpenMenu("marks")
		rig.Until(t, "Ben's marks count "+answers, func() bool { return ben.Text(rig.ID("report-summary")+" dd") == answers })
		ben.Click(rig.ID("play"))
	}
	answer()
	ben.AwaitPlayer("Ben", "has scored", func(p rig.Player) bool { return p.Score > 0 })
	awaitStored("1")

	ana.CloseTab()
	ben.AwaitText(rig.ID("notices"), "Hosted in this tab")
	ben.AwaitPlayer("Ana", "is away", func(p rig.Player) bool { return p.Away && p.Position == nil })
	awaitFigure(t, ben, "score", "20")
	answer()
	awaitFigure(t, ben, "score", "40")
	awaitStored("2")
}
