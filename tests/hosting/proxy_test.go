//go:build hosting

package hosting

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/tests/browser/rig"
)

// nginx runs the example with only its certificate's paths changed, and Volley with the
// command line that the example gives. It returns the certificate.
func (m machine) nginx(moreFlags ...string) string {
	t, folder := m.t, m.t.TempDir()
	cert, key := testkit.WriteCertificate(t, folder, "example.org")
	t.Setenv("SSL_CERT_FILE", cert)
	example := read(t, "../../deploy/nginx.conf")
	site := strings.NewReplacer("/etc/letsencrypt/live/example.org/fullchain.pem", cert, "/etc/letsencrypt/live/example.org/privkey.pem", key).Replace(example)
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		site += fmt.Sprintf("%s_temp_path %s;\n", kind, folder)
	}
	config := filepath.Join(folder, "nginx.conf")
	require.NoError(t, os.WriteFile(config, fmt.Appendf(nil,
		"daemon off; master_process off; user root; pid %s/pid; events {} http { access_log off;\n%s}", folder, site), 0o600))
	m.start("nginx", "-e", "stderr", "-c", config)
	m.awaitListener(443)

	command := regexp.MustCompile(`# +volley (--.*)`).FindStringSubmatch(example)
	require.NotNil(t, command)
	m.volley(append(strings.Fields(command[1]), moreFlags...)...).Await(ready)
	return read(t, cert)
}

func TestTwoBrowsersPlayBehindNginxUnderASubPath(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		const url, password = "https://example.org/volley", "swordfish"
		trust := trusting(t, n.server().nginx("--create-password", password))
		healthy(t, "UDP TCP", url, "--create-password", password)

		ana, ben := launch(t, trust), launch(t, trust)
		ana.Open(url + "?quality=low&name=Ana")
		rig.Until(t, "the card's picture has loaded", func() bool { return rig.Eval[bool](ana, rig.Query(".card img")+"?.naturalWidth > 0") })
		ana.Click(rig.ID("play"))
		ana.Await(rig.ID("password"))
		ana.Type(password + "\r")
		playsBy(t, ana, "direct")
		link := url + "/r/" + ana.Stats().Room
		assert.Equal(t, link, rig.Eval[string](ana, "location.origin + location.pathname"))
		ana.OpenMenu("invite")
		assert.Equal(t, link, ana.Text(rig.ID("invite")))

		join(ben, link, "name=Ben", "transport=websocket")
		playsBy(t, ben, "websocket")
		walksInSightOf(t, ben, ana)

		ben.Open(url + "/check?room=" + ana.Stats().Room)
		assert.Equal(t, []string{"works", "works", "works", "works", "not-offered"}, check(ben))
	})
}
