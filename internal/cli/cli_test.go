package cli

import (
	"context"
	"errors"
	"net"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
)

// run runs a command that is stopped as soon as it has started.
func run(args ...string) (code int, stdout, stderr string) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	var out, errs strings.Builder
	code = volley.Run(ctx, args, &out, &errs)
	return code, out.String(), errs.String()
}

func onLoopback(t *testing.T) {
	t.Helper()
	for _, name := range []string{"VOLLEY_LISTEN", "VOLLEY_UDP_LISTEN", "VOLLEY_TURN_LISTEN", "VOLLEY_TURN_TLS_LISTEN", "VOLLEY_HTTP_LISTEN"} {
		t.Setenv(name, testkit.AnyPort)
	}
	t.Setenv("VOLLEY_STATE_DIR", t.TempDir())
}

func TestPortInUseNamesItsFlag(t *testing.T) {
	onLoopback(t)
	tcp, udp := testkit.TCP(t).Addr(), testkit.UDP(t).LocalAddr()
	cert, key := testkit.WriteCertificate(t, t.TempDir(), "127.0.0.1")
	secure := "serve --tls-cert " + cert + " --tls-key " + key
	for _, c := range []struct {
		command, flag string
		taken         net.Addr
	}{
		{"serve", "--listen", tcp},
		{"serve", "--udp-listen", udp},
		{"serve", "--turn-listen", udp},
		{"serve", "--turn-listen", tcp},
		{"serve", "--metrics-listen", tcp},
		{secure, "--http-listen", tcp},
		{secure, "--turn-tls-listen", tcp},
		{"signal --host-token t", "--listen", tcp},
		{"turn --turn-secret s", "--turn-listen", udp},
		{"host --host-token t --signal http://" + tcp.String(), "--udp-listen", udp},
	} {
		code, stdout, stderr := run(append(strings.Fields(c.command), c.flag, c.taken.String())...)
		assert.Equal(t, exitFailed, code)
		assert.Empty(t, stdout)
		assert.Regexp(t, `^volley: (tcp|udp) `+c.taken.String()+` is in use: stop the other program or set `+c.flag+`\n$`, stderr)
	}
}

func TestBadArgumentIsExplained(t *testing.T) {
	onLoopback(t)
	for args, want := range map[string]string{
		"--listen localhost":             "set --listen to :PORT or IP:PORT",
		"--udp-listen 127.0.0.1:99999":   "set --udp-listen to :PORT or IP:PORT",
		"--public-ip 203.0.113.777":      "--public-ip: \"203.0.113.777\" is not a machine's IP address",
		"--public-ip 0.0.0.0":            "is not a machine's IP address",
		"--relay-ports 9-8":              "--relay-ports: \"9-8\" is not a range of ports",
		"--relay-ports 50000":            "is not a range of ports",
		"--max-rooms 0":                  "--max-rooms must be at least 1",
		"--log-level loud":               "--log-level must be one of",
		"--lisen :1":                     "did you mean",
		"serv":                           "unexpected argument serv",
		"signal":                         "--host-token",
		"signal --host-token=":           "--host-token",
		"turn":                           "--turn-secret",
		"turn --turn-secret=":            "--turn-secret",
		"host --host-token t":            "--signal",
		"host --host-token t --signal x": "--signal: \"x\" is not a server's address",

		"signal --host-token t --turn-url turn:127.0.0.1":             "--turn-url and --turn-secret go together",
		"signal --host-token t --turn-url relay --turn-secret s":      "\"relay\" is not a relay's address",
		"host --host-token t --signal http://127.0.0.1 --max-rooms 0": "--max-rooms must be at least 1",

		"--tls-cert c":                         "--tls-cert and --tls-key go together",
		"turn --turn-secret s --tls-key k":     "--tls-cert and --tls-key go together",
		"--tls-cert absent --tls-key absent":   "cannot use --tls-cert and --tls-key: open absent",
		"--public-url example.org/volley":      "is not a page's address",
		"--public-url http://a.test/?x=1":      "is not a page's address",
		"--trusted-proxies 127.0.0.1,nginx":    "\"nginx\" is not an address or a range",
		"--allow-private 10.0.0.0/33":          "is not an address or a range",
		"doctor http://127.0.0.1 --timeout 0s": "--timeout must be",

		"load":                                    "<url>",
		"load localhost:8080":                     "is not a server's address",
		"load http://127.0.0.1 --players 0":       "--players must be from 1 to 1000",
		"load http://127.0.0.1 --for 0s":          "--for must be",
		"load http://127.0.0.1 --room A --game b": "cannot go with --room",
	} {
		code, _, stderr := run(strings.Fields(args)...)
		assert.NotEqual(t, exitOK, code, args)
		assert.Contains(t, stderr, want, args)
	}
}

func TestFlagBeatsItsVariableWhichBeatsPORT(t *testing.T) {
	listen := func(args ...string) string {
		var cli commands
		_, err := newParser(&cli).Parse(args)
		require.NoError(t, err)
		return cli.Serve.address(cli.Serve.secure())
	}
	t.Setenv("PORT", "")
	assert.Equal(t, ":443", listen("--tls-cert", "c", "--tls-key", "k"))
	assert.Equal(t, ":8080", listen())
	t.Setenv("PORT", "9000")
	assert.Equal(t, ":9000", listen())
	t.Setenv("VOLLEY_LISTEN", ":9001")
	assert.Equal(t, ":9001", listen("serve"))
	assert.Equal(t, ":9002", listen("--listen", ":9002"))
}

func TestHelpNamesTheVariablesAndStartsNothing(t *testing.T) {
	onLoopback(t)
	for command, variable := range map[string]string{
		"serve": "VOLLEY_PUBLIC_IP", "signal": "VOLLEY_TURN_URL", "turn": "VOLLEY_RELAY_PORTS", "host": "VOLLEY_SIGNAL", "load": "VOLLEY_PLAYERS",
		"doctor": "VOLLEY_CREATE_PASSWORD",
	} {
		code, stdout, stderr := run(command, "--help")
		assert.Equal(t, exitOK, code)
		assert.Contains(t, stdout, "$"+variable)
		assert.NotContains(t, stdout, "is running")
		assert.Empty(t, stderr)
	}
}

type serviceFunc func(context.Context) error

func (f serviceFunc) Run(ctx context.Context) error { return f(ctx) }

func TestOnePartFailingStopsTheOthersInOrder(t *testing.T) {
	var stopped []string
	waits := func(n int) service {
		return serviceFunc(func(ctx context.Context) error {
			<-ctx.Done()
			stopped = append(stopped, strconv.Itoa(n))
			return nil
		})
	}
	fault := errors.New("fault")
	err := runTogether(t.Context(), waits(1), serviceFunc(func(context.Context) error { return fault }), waits(2), waits(3))
	require.ErrorIs(t, err, fault)
	assert.Equal(t, []string{"1", "2", "3"}, stopped)
}
