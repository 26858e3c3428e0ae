//go:build hosting

package hosting

import (
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

const ready = `(ready for rooms)`

var smallWindow = rig.Window{Width: 480, Height: 300}

func launch(t *testing.T, options ...chromedp.ExecAllocatorOption) *rig.Browser {
	t.Helper()
	b := rig.Launch(t, smallWindow, options...)
	b.SkipPainting()
	return b
}

// trusting has Chromium accept the chains that hold a PEM certificate's key.
func trusting(t *testing.T, certificate string) chromedp.ExecAllocatorOption {
	t.Helper()
	block, _ := pem.Decode([]byte(certificate))
	require.NotNil(t, block)
	parsed, err := x509.ParseCertificate(block.Bytes)
	require.NoError(t, err)
	hash := sha256.Sum256(parsed.RawSubjectPublicKeyInfo)
	return chromedp.Flag("ignore-certificate-errors-spki-list", base64.StdEncoding.EncodeToString(hash[:]))
}

// join opens a room's link. Parameters are written "name=value".
func join(b *rig.Browser, link string, parameters ...string) {
	b.Open(link + "?quality=low&" + strings.Join(parameters, "&"))
	b.You()
}

// playsBy checks the route, and then both directions: the host's own tick goes on, and a
// line of chat shows only once it has come back.
func playsBy(t *testing.T, b *rig.Browser, transport string) {
	t.Helper()
	b.AwaitTransport(transport)
	b.TakeMouse()
	b.Chat("hello by " + transport)
	b.AwaitTicks(30)
	b.AwaitTransport(transport)
}

// walksInSightOf checks that one player's keys move them on another's screen.
func walksInSightOf(t *testing.T, walker, watcher *rig.Browser) {
	t.Helper()
	name := walker.You().Name
	from := watcher.Sees(name).Feet()
	walker.TakeMouse()
	walker.KeyDown("KeyW")
	defer walker.KeyUp("KeyW")
	watcher.AwaitPlayer(name, "has walked", func(p rig.Player) bool { return p.Position != nil && p.Feet().Distance(from) > 0.5 })
}

// report is what the doctor prints, with one space between columns.
type report string

func doctor(t *testing.T, args ...string) (_ report, passed bool) {
	t.Helper()
	output, err := exec.Command(rig.Binary(t), append([]string{"doctor"}, args...)...).CombinedOutput()
	return report(regexp.MustCompile(` +`).ReplaceAllString(string(output), " ")), err == nil
}

// healthy has the doctor pass, by the WebSocket, directly and by the relay over these protocols.
func healthy(t *testing.T, protocols string, args ...string) report {
	t.Helper()
	r, passed := doctor(t, append(args, "--timeout", "1m")...)
	require.True(t, passed, "%s", r)
	require.Regexp(t, `WebSocket ok.*\nDirect ok`, r)
	for protocol := range strings.FieldsSeq(protocols) {
		require.Contains(t, r, "Relay over "+protocol+" ok")
	}
	return r
}

// room is the link to the room that the doctor has made.
func (r report) room(t *testing.T) string {
	t.Helper()
	match := regexp.MustCompile(`made (\S+)`).FindStringSubmatch(string(r))
	require.NotNil(t, match, "%s", r)
	return match[1]
}

// check runs the page's check to its end, and gives each path's verdict.
func check(b *rig.Browser) (verdicts []string) {
	b.Click(rig.ID("check"))
	b.Await(rig.ID("path-relay-tls") + "[data-verdict]")
	b.AwaitText(rig.ID("summary"), "You can")
	return rig.Eval[[]string](b, `Array.from(document.body.shadowRoot.querySelectorAll("[data-verdict]"), row => row.dataset.verdict)`)
}
