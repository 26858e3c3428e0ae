//go:build hosting

package hosting

import (
	"strings"
	"testing"

	"github.com/volley-game/volley/tests/browser/rig"
)

// witnessScript notes what a test's polling could miss.
const witnessScript = `{
	const witness = window.witness = {paths: [], resets: 0, notices: []};
	let snapshots = 0;
	setInterval(() => {
		const stats = window.volley?.stats();
		if (!stats) return;
		if (stats.snapshots < snapshots) witness.resets++;
		snapshots = stats.snapshots;
		if (snapshots > 0 && witness.paths.at(-1) !== stats.transport) witness.paths.push(stats.transport);
		const notice = document.body.shadowRoot.querySelector("[data-testid=notices]")?.textContent;
		if (notice && !witness.notices.includes(notice)) witness.notices.push(notice);
	}, 10);
}`

// pagePlayer is the page in Chromium.
type pagePlayer struct {
	*rig.Browser
	t    *testing.T
	link string
}

// openPage returns at once, and the page joins meanwhile.
func openPage(t *testing.T, tab *rig.Browser, link, name string) pagePlayer {
	t.Helper()
	tab.BeforeEachPage(connectDirectly + witnessScript)
	link += "?quality=low&name=" + name
	tab.Open(link)
	return pagePlayer{tab, t, link}
}

func (p pagePlayer) status() status {
	return rig.Eval[status](p.Browser, `(({transport, snapshots}) =>
		({path: transport, snapshots, firstPath: witness.paths[0], resets: witness.resets}))(volley.stats())`)
}

// notices is all that the page has ever shown beside the room's code.
func (p pagePlayer) notices() string {
	return strings.Join(rig.Eval[[]string](p.Browser, "witness.notices"), "\n")
}

func (p pagePlayer) turn() {
	p.TakeMouse()
	p.Nudge(0.3, 0)
}

func (p pagePlayer) draft(line string) (send func()) {
	p.Press("Enter")
	p.Await(rig.ID("chat-input"))
	p.Type(line)
	return func() {
		// What the page cannot send yet stays in the box.
		rig.Until(p.t, "the page takes the line", func() bool {
			p.Press("Enter")
			p.AwaitFrame()
			return !p.Has(rig.ID("chat-input"))
		})
	}
}

func (p pagePlayer) heard() []string {
	return rig.Eval[[]string](p.Browser, `Array.from(document.body.shadowRoot.querySelectorAll(".chat-log .said span"), text => text.textContent)`)
}

func (p pagePlayer) leave() { rig.Eval[bool](p.Browser, "volley.destroy(), true") }

func (p pagePlayer) ending() string {
	return rig.Eval[string](p.Browser, rig.Query(rig.ID("failure"))+`?.dataset.reason ?? ""`)
}

func (p pagePlayer) comeBack() (answer string) {
	p.Open(p.link)
	rig.Until(p.t, "the page has an answer", func() bool {
		answer = p.ending()
		switch rig.Eval[string](p.Browser, `window.witness.paths[0] ?? ""`) {
		case "":
		case "local":
			answer = "hosting"
		default:
			answer = "seated"
		}
		return answer != ""
	})
	return answer
}
