//go:build hosting

package hosting

import (
	"debug/elf"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

const version = "1.2.3"

func runIn(t *testing.T, folder, name string, args ...string) string {
	t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Dir = folder
	return succeed(t, cmd)
}

// TestInstalls builds from a clone of the last commit, which is gone before anything is started.
func TestInstalls(t *testing.T) {
	clone, out := t.TempDir(), t.TempDir()
	plain, prefix, dist := filepath.Join(out, "plain"), filepath.Join(out, "prefix"), filepath.Join(out, "dist")
	runIn(t, "../..", "git", "clone", "--quiet", ".", clone)
	// With -trimpath, the build cache serves a clone as it does the original.
	runIn(t, clone, "env", "CGO_ENABLED=0", "go", "build", "-trimpath", "-o", plain)
	runIn(t, clone, "make", "install", "dist", "PREFIX="+prefix, "DIST="+dist, "VERSION=v"+version,
		"TARGETS=linux/"+runtime.GOARCH, "NFPM="+os.Getenv("VOLLEY_NFPM"))
	require.NoError(t, os.RemoveAll(clone))

	t.Run("MakeInstallServesARoom", func(t *testing.T) { servesARoom(t, filepath.Join(prefix, "bin/volley")) })
	t.Run("ArchiveServesARoom", func(t *testing.T) { archiveServesARoom(t, dist) })
	t.Run("DebServesARoomAndPurgesCleanly", func(t *testing.T) { debServesARoom(t, dist) })
	t.Run("PlainBuildHostsAndSaysHowToGetThePage", func(t *testing.T) { plainBuildHosts(t, plain) })
	t.Run("ChecksumsAndNoticesCoverTheRelease", func(t *testing.T) {
		assert.Equal(t, 5, strings.Count(runIn(t, dist, "env", "LC_ALL=C", "sha256sum", "--check", "SHA256SUMS"), ": OK"))
		notices := read(t, filepath.Join(dist, "THIRD-PARTY-NOTICES.txt"))
		for _, shipped := range []string{"The Go standard library", "github.com/pion/webrtc/v4", "github.com/caddyserver/certmagic", "three", "preact"} {
			assert.Contains(t, notices, "=\n"+shipped+" ")
		}
		assert.NotContains(t, notices, "chromedp")
	})
}

func servesARoom(t *testing.T, binary string) {
	t.Helper()
	t.Chdir(t.TempDir())
	t.Setenv("VOLLEY_BINARY", binary)
	assert.Contains(t, runIn(t, ".", binary, "--version"), "volley "+version+",")
	server, ana := rig.Serve(t), launch(t)
	join(ana, server.URL+"/r/"+server.CreateRoom(rig.Room{}), "name=Ana")
	playsBy(t, ana, "direct")
}

func archiveServesARoom(t *testing.T, dist string) {
	t.Helper()
	folder, name := t.TempDir(), "volley_"+version+"_linux_"+runtime.GOARCH
	runIn(t, folder, "tar", "-xzf", filepath.Join(dist, name+".tar.gz"))
	binary := filepath.Join(folder, name, "volley")
	program, err := elf.Open(binary)
	require.NoError(t, err)
	defer program.Close()
	assert.Nil(t, program.Section(".interp"), "it is static")
	assert.FileExists(t, filepath.Join(folder, name, "THIRD-PARTY-NOTICES.txt"))
	servesARoom(t, binary)
}

func debServesARoom(t *testing.T, dist string) {
	t.Helper()
	root := t.TempDir()
	require.NoError(t, os.MkdirAll(filepath.Join(root, "var/lib/dpkg"), 0o755))
	dpkg := func(args ...string) string {
		options := []string{"--root", root, "--log", filepath.Join(root, "log"), "--force-script-chrootless", "--force-not-root"}
		return machine{t: t}.run("dpkg", append(options, args...)...)
	}
	assert.Contains(t, dpkg("--install", filepath.Join(dist, "volley_"+version+"_"+runtime.GOARCH+".deb")), "systemctl enable --now volley")
	settings, err := os.Stat(filepath.Join(root, "etc/default/volley"))
	require.NoError(t, err)
	assert.EqualValues(t, 0o600, settings.Mode(), "it holds passwords")

	command := regexp.MustCompile(`ExecStart=(\S+)`).FindStringSubmatch(read(t, filepath.Join(root, "usr/lib/systemd/system/volley.service")))
	require.NotNil(t, command)
	servesARoom(t, filepath.Join(root, command[1]))

	dpkg("--purge", "volley")
	assert.NoDirExists(t, filepath.Join(root, "usr"))
	assert.NoDirExists(t, filepath.Join(root, "etc"))
}

func plainBuildHosts(t *testing.T, plain string) {
	t.Helper()
	const free = "127.0.0.1:0"
	signal := rig.Start(t, exec.Command(rig.Binary(t), "signal", "--listen", free, "--host-token", "token"))
	url := signal.Await(`Local +(\S+)\n`)
	rig.Start(t, exec.Command(plain, "host", "--signal", url, "--host-token", "token", "--udp-listen", free)).Await(ready)
	healthy(t, "", url)

	t.Setenv("VOLLEY_BINARY", plain)
	server, ana := rig.Serve(t), launch(t)
	assert.Contains(t, server.Await(`(This build has no page.*)\n`), "make build")
	ana.Open(server.URL)
	assert.Contains(t, rig.Eval[string](ana, "document.body.textContent"), "make build")
}
