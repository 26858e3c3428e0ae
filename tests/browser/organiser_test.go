package browser

import (
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

// keptDownloads keeps the text of a file that the page offers, and saves none.
const keptDownloads = `HTMLAnchorElement.prototype.click = () => {};
	URL.createObjectURL = blob => (window.downloaded = blob.text(), "blob:kept"); true`

// evening is a room of sums that Ana owns, and its one guest.
type evening struct {
	server    *rig.Server
	code, key string
	ana, ben  *rig.Browser
}

// guest is a name that a spreadsheet would run as a formula.
const guest = "=Ben"

func TestAnOrganisersEvening(t *testing.T) {
	t.Parallel()
	e := &evening{server: rig.Serve(t), ana: launch(t), ben: launch(t)}
	e.ana.Resize(rig.Window{Width: 390, Height: 664})
	e.ana.Open(e.server.URL + "/?game=sums&name=Ana&quality=low")
	require.True(t, e.ana.You().Owner)
	e.code = e.ana.Stats().Room

	e.setUpTheRoom(t)
	e.letInAKnock(t)
	e.replaceInvitationAndKey(t)
	e.muteTheGuest(t)
	e.readTheHistory(t)
	e.kickAndUndo(t)

	e.ana.OpenMenu("room")
	confirm(t, e.ana, rig.ID("delete-room")+" button", func() bool { return e.ana.Has(".front") })
	e.ben.Await(failure("ended"))
	status, _ := e.get(t, "")
	assert.Equal(t, http.StatusNotFound, status)
}

// get asks for one of the room's routes with the owner's key.
func (e *evening) get(t *testing.T, route string) (status int, body string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, e.server.URL+"/api/rooms/"+e.code+route, nil)
	require.NoError(t, err)
	request.Header.Set("Authorization", "Bearer "+e.key)
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	read, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, string(read)
}

func (e *evening) inspect(t *testing.T, page string) {
	t.Helper()
	assert.Empty(t, e.ana.Misfits(), page)
	assert.Empty(t, e.ana.Barriers(), page)
}

func (e *evening) revealKey() string {
	e.ana.Click(rig.ID("show-owner-link"))
	e.ana.Await(rig.ID("owner-link"))
	_, key, _ := strings.Cut(e.ana.Text(rig.ID("owner-link")), "#owner=")
	return key
}

// guestRow is the selector of the guest's row on the Players page.
func (e *evening) guestRow() string { return rig.ID(fmt.Sprint("member-", e.ben.You().ID)) }

func (e *evening) setUpTheRoom(t *testing.T) {
	t.Helper()
	e.ana.OpenMenu("room")
	tooLong := strings.Repeat("x", 81)
	e.ana.Click(rig.ID("room-title"))
	e.ana.Type(tooLong + "\r")
	e.ana.AwaitText(".menu "+rig.ID("problem"), "at most 80 characters")
	assert.Equal(t, tooLong, e.ana.Text(rig.ID("room-title")), "a refusal loses nothing typed")
	rig.Eval[bool](e.ana, rig.Query(rig.ID("room-title"))+".select(), true")
	e.ana.Type("<b>Friday</b>\r")
	e.ana.AwaitText(rig.ID("room-settings"), "Saved.")
	e.ana.Click(field("Keep this room"))
	e.ana.Click(rig.ID("room-password"))
	e.ana.Type(" sesame \r")
	e.ana.Await(rig.ID("remove-password"))
	assert.False(t, e.ana.Has(rig.ID("owner-link")), "the owner's link is hidden until asked for")
	e.key = e.revealKey()
	e.inspect(t, "the Room page")
	_, room := e.get(t, "")
	assert.Contains(t, room, `"keep":true`)

	e.ana.OpenMenu("match")
	e.ana.Click(field("Locked"))
	e.ana.OpenMenu("invite")
	e.ana.AwaitText(rig.ID("invite-title"), "<b>Friday</b>")
	e.ana.Await(rig.ID("invite-password"))
	e.ana.Await(rig.ID("invite-locked"))
	e.inspect(t, "the Invite page")
	e.ana.Click(rig.ID("play"))
}

func (e *evening) letInAKnock(t *testing.T) {
	t.Helper()
	e.ben.Open(e.server.Link(e.code, "name="+guest))
	e.ben.Click(rig.ID("password"))
	e.ben.Type("sesame\r")
	e.ben.Click(rig.ID("knock"))
	e.ana.AwaitText(rig.ID("knock-note"), guest)
	e.ana.Press("Escape")
	e.ana.Click(rig.ID("admit"))
	e.ana.Click(e.guestRow() + " " + rig.ID("helper"))
	e.ana.Await(e.guestRow() + " " + field("Helper"))
	e.inspect(t, "the Players page")
	e.ben.OpenMenu("invite")
	assert.NotContains(t, e.ben.MenuPages(), "room", "a helper does not own the room")
}

func (e *evening) replaceInvitationAndKey(t *testing.T) {
	t.Helper()
	replace := func(what string) {
		row := rig.ID("replace-" + what)
		confirm(t, e.ana, row+" button", func() bool { return strings.Contains(e.ana.Text(row), "is new") })
	}
	e.ana.OpenMenu("room")
	replace("invitation")
	rig.Until(t, "the room has another code", func() bool { return e.ana.Stats().Room != e.code })
	e.code = e.ana.Stats().Room
	e.ben.AwaitText(rig.ID("invite"), e.code)
	e.ben.AwaitText(rig.ID("big-code"), e.code)

	replace("key")
	status, _ := e.get(t, "")
	assert.Equal(t, http.StatusUnauthorized, status, "the old key")
	e.key = e.revealKey()
}

func (e *evening) muteTheGuest(t *testing.T) {
	t.Helper()
	e.ben.Click(rig.ID("play"))
	e.ben.Chat("boo")
	e.ana.AwaitSaid("boo")
	e.ana.OpenMenu("players")
	e.ana.Click(e.guestRow() + " " + rig.ID("mute"))
	e.ana.Reload()
	assert.True(t, e.ana.You().Owner, "the new key is kept")
	e.ben.Chat("hiss")
	e.ana.Chat("quiet at last")
	assert.Equal(t, []string{"quiet at last"}, e.ana.AwaitSaid("quiet at last"))
}

func (e *evening) readTheHistory(t *testing.T) {
	t.Helper()
	e.ana.OpenMenu("history")
	e.ana.AwaitText(rig.ID("history"), "No match has finished")
	e.ana.Click(rig.ID("play"))
	e.ana.EndMatch()
	e.ana.OpenMenu("history")
	e.ana.AwaitText(rig.ID("result")+" tbody", guest)
	e.inspect(t, "the History page")

	download := func(format string) string {
		e.ana.Click(rig.ID("download-" + format))
		return rig.Eval[string](e.ana, "downloaded")
	}
	rig.Eval[bool](e.ana, keptDownloads)
	_, matches := e.get(t, "/results")
	assert.JSONEq(t, matches, download("json"))
	_, table := e.get(t, "/results.csv")
	assert.Contains(t, table, ",'"+guest+",")
	// The browser drops the byte-order mark as it reads the file.
	assert.Equal(t, table, "\ufeff"+download("csv"))
}

func (e *evening) kickAndUndo(t *testing.T) {
	t.Helper()
	e.ana.OpenMenu("players")
	confirm(t, e.ana, e.guestRow()+" button:last-child", func() bool { return e.ana.Has(rig.ID("kicked")) })
	e.ben.Await(failure("kicked"))
	e.ana.Click(rig.ID("unkick"))
	rig.Until(t, "the kick is undone", func() bool { return !e.ana.Has(rig.ID("kicked")) })
	e.ben.Open(e.server.Link(e.code, "name="+guest))
	// Sums draws only those who are near.
	e.ben.AwaitPlayer("Ana", "is in the roster", func(rig.Player) bool { return true })
}

func TestAnOwnerIsToldInPlayThatNothingIsStoredAndOfflinePlayHasAHistory(t *testing.T) {
	t.Parallel()
	// A server on port 0 stores nothing in the default folder.
	const free = "127.0.0.1:0"
	home := t.TempDir()
	server := rig.Start(t, exec.Command("env", "-u", "VOLLEY_STATE_DIR", "HOME="+home, "XDG_CONFIG_HOME="+home,
		rig.Binary(t), "serve", "--listen", free, "--udp-listen", free, "--turn-listen", free))
	link, ana := server.Await(`Local +(\S+)\n`)+"/?game=sums&name=Ana&quality=low", launch(t)
	ana.Open(link)
	ana.Await(rig.ID("storage-note"))
	ana.You()
	ana.OpenMenu("room")
	ana.AwaitText(rig.ID("storage-warning"), "nowhere to store")
	rig.Until(t, "the note has gone", func() bool { return !ana.Has(rig.ID("storage-note")) })

	ana.Open(link + "&offline")
	ana.You()
	ana.EndMatch()
	ana.OpenMenu("history")
	ana.AwaitText(rig.ID("result")+" tbody", "Ana")
}
