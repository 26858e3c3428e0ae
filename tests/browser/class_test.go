package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/tests/browser/rig"
)

func TestATeacherRunsALessonFromTheClassPage(t *testing.T) {
	t.Parallel()
	server, teacher, pupil := rig.Serve(t), launch(t), launch(t)
	teacher.Open(server.URL + "/class?quality=low")
	teacher.Click(rig.ID("desk") + " > .choices label:nth-child(3)")
	code := teacher.Stats().Room
	teacher.Click(rig.ID("list-names") + " textarea")
	teacher.Type("Surname;First name\rSilva;Ana\rLi;Bo")
	teacher.AwaitText(rig.ID("list-preview"), "Bo Li")
	teacher.Click(rig.ID("use-list"))
	teacher.Await(rig.ID("list-kept"))

	pupil.Open(server.Link(code, "name=Rex"))
	pupil.ClickOnCard(rig.ID("names") + " button")
	pupil.AwaitText(rig.ID("own-name"), "Ana Silva")
	teacher.Click(rig.ID("start"))
	teacher.Await(rig.ID("extend"))
	teacher.Click(rig.ID("pause"))
	pupil.Await(rig.ID("paused"))
	pupil.Reload()
	pupil.Await(rig.ID("paused"))
	assert.Len(t, pupil.Players(), 1, "the teacher is no player")

	teacher.Open(server.URL + "/class?quality=low")
	teacher.Click(rig.ID("open-class"))
	teacher.AwaitText(rig.ID("register"), "Ana Silva")
	assert.Equal(t, code, teacher.Stats().Room)
	assert.Empty(t, teacher.Barriers())
	confirm(t, teacher, rig.ID("end")+" button", func() bool { return teacher.Has(rig.ID("gather")) })
	pupil.AwaitText(rig.ID("match-result"), "Waiting for your teacher")

	projector := teacher.NewTab(rig.Window{Width: 480, Height: 300})
	projector.Open(server.Link(code, "projector"))
	projector.AwaitText(rig.ID("projector"), "Well done")
}
