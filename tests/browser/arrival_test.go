package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

// misread is a code as somebody might copy it from a friend's screen.
func misread(code string) string {
	spaced := code[:2] + "-" + code[2:4] + " " + code[4:]
	return strings.ToLower(strings.NewReplacer("D", "0", "J", "I", "2", "Z", "5", "S", "6", "G", "8", "B", "V", "U").Replace(spaced))
}

// The steps share a room and two browsers, on plain HTTP under a name other than localhost.
func TestAGuestFindsTheRoomHoweverItIsWrittenOrIsToldWhyNot(t *testing.T) {
	t.Parallel()
	server := rig.Serve(t)
	ana, ben := seatAlone(t, server, emptyRoom()), launch(t, onLAN())
	code, home := ana.Stats().Room, lanURL(server.URL)

	ben.Open(home + "/r/" + misread(code) + "?quality=low")
	require.False(t, rig.Eval[bool](ben, "isSecureContext"))
	ben.AwaitText(rig.ID("invitation"), code[:4]+"-"+code[4:]+"Paintball · 1 playing")
	ben.Await(".poster")

	ana.OpenMenu("match")
	setRoom(t, ana, "Locked", "input.click()", "room.locked")
	ben.Click(rig.ID("play"))
	ben.AwaitText(failure("locked"), "That room is locked")
	setRoom(t, ana, "Most people", "input.value = 1", "room.capacity === 1")
	ben.Press("Enter")
	ben.Await(rig.ID("knocking"))
	setRoom(t, ana, "Locked", "input.click()", "!room.locked")
	ben.AwaitText(failure("full"), "Start a new room")
	setRoom(t, ana, "Most people", "input.value = input.max", "room.capacity > 1")
	ben.Press("Enter")
	ben.Sees("Ana")
	assert.False(t, fetched(ben, `host-.*wasm`), "a guest has no use for the host's core")
	copiedInviteLeadsBack(t, ben, code)

	ben.Open(home + "/r/" + home + "/r/22222")
	ben.AwaitText(failure("unknown_room"), "Room 22222")
	ben.Press("Enter")
	ben.Click(rig.ID("code"))
	ben.Type(code[:4] + "\r")
	ben.AwaitText(rig.ID("code-hint"), "8 letters")
	ben.Type(" " + misread(code)[6:] + "\r")
	ben.Sees("Ana")
}

// setRoom works one of the leader's controls, and waits until the server lists the room as changed.
func setRoom(t *testing.T, leader *rig.Browser, label, change, changed string) {
	t.Helper()
	rig.Eval[bool](leader, fmt.Sprintf(`{
		const input = [...%s.querySelectorAll("label")].find(row => row.textContent.startsWith(%q)).control;
		%s;
		input.type !== "range" || input.dispatchEvent(new Event("change"));
	}`, rig.Query(rig.ID("menu")), label, change))
	listing := `fetch("api/rooms/" + volley.stats().room).then(answer => answer.json()).then(room => ` + changed + ")"
	rig.Until(t, changed, func() bool { return rig.Eval[bool](leader, listing) })
}

// copiedInviteLeadsBack goes through the real clipboard.
func copiedInviteLeadsBack(t *testing.T, b *rig.Browser, code string) {
	t.Helper()
	b.OpenMenu("invite")
	b.Click(rig.ID("copy"))
	b.AwaitText(rig.ID("menu"), "Copied")
	b.Click(rig.ID("leave"))
	b.Click(rig.ID("code"))
	b.Paste()
	rig.Until(t, "the pasted link is read as its code", func() bool { return b.Text(rig.ID("code")) == code[:4]+"-"+code[4:] })
}

func TestABrowserWithoutWebAssemblyIsToldSoAtOnce(t *testing.T) {
	t.Parallel()
	server, ana := rig.Serve(t), launch(t)
	ana.BeforeEachPage("delete window.WebAssembly")
	ana.Open(server.URL)
	ana.AwaitText(rig.ID("lack"), "needs WebAssembly")
	ana.Click(rig.ID("play"))
	ana.AwaitText(failure("webassembly"), "needs WebAssembly")
}

func TestAnEmbeddingPageCarriesTheGameOverASocketOfItsOwn(t *testing.T) {
	t.Parallel()
	server, ana := rig.Serve(t), launch(t)
	code := server.CreateRoom(emptyRoom())
	ana.Open(server.URL + "/healthz")
	rig.Eval[bool](ana, fmt.Sprintf(`import("/embed.js").then(({mount}) => {
		document.body.style.height = "300px";
		window.lines = [];
		const socket = room => lines[lines.push(new WebSocket("ws://" + location.host + "/api/rooms/" + room + "/socket")) - 1];
		window.volley = mount(document.body, {server: null, socket, room: %q, name: "Ana", quality: "low"});
		return true;
	})`, code))
	seat := ana.You().ID
	assert.Equal(t, "websocket", ana.Stats().Transport)

	rig.Eval[bool](ana, "lines[0].close(), true")
	rig.Until(t, "another socket is asked for", func() bool { return rig.Eval[int](ana, "lines.length") == 2 })
	rig.Until(t, "the notice has gone", func() bool { return !strings.Contains(ana.Text(rig.ID("notices")), "Reconnecting") })
	assertHostHears(t, ana)
	assert.Equal(t, seat, ana.You().ID)
	assert.Empty(t, ana.Peers())
}
