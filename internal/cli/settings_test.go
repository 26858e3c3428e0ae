package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

func fileOf(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func parse(args ...string) (*commands, error) {
	var cli commands
	_, err := newParser(&cli).Parse(args)
	return &cli, err
}

func utf16(t *testing.T, text string) string {
	t.Helper()
	encoded, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	return encoded
}

func TestSecretsAreTrimmedWhereverTheyComeFrom(t *testing.T) {
	t.Setenv("VOLLEY_CREATE_PASSWORD", " open sesame\r\n")
	t.Setenv("VOLLEY_HOST_TOKEN", "")
	t.Setenv("VOLLEY_HOST_TOKEN_FILE", fileOf(t, "\ufefftoken\r\n"))
	cli, err := parse("signal", "--turn-url", "turn:127.0.0.1:1", "--turn-secret-file", fileOf(t, utf16(t, "sécret\r\n")))
	require.NoError(t, err)
	assert.Equal(t, []secret{"open sesame", "token", "sécret"}, []secret{cli.Signal.CreatePassword, cli.Signal.HostToken, cli.Signal.TurnSecret})
}

func TestCommandLineOverridesEitherVariableOfASecret(t *testing.T) {
	t.Setenv("VOLLEY_CREATE_PASSWORD", "variable")
	t.Setenv("VOLLEY_HOST_TOKEN_FILE", "absent")
	cli, err := parse("--create-password-file", fileOf(t, "file"), "--host-token", "flag")
	require.NoError(t, err)
	assert.Equal(t, []secret{"file", "flag"}, []secret{cli.Serve.CreatePassword, cli.Serve.HostToken})
}

func TestSecretsFileThatCannotBeUsedStopsTheStart(t *testing.T) {
	for path, want := range map[string]string{
		"absent": "open absent", fileOf(t, " \n"): "is empty", fileOf(t, "a\nb"): "several lines", fileOf(t, "s\xe9cret"): "not UTF-8",
	} {
		_, err := parse("--create-password-file", path)
		require.ErrorContains(t, err, want)
	}
	_, err := parse("--create-password-file", fileOf(t, "a"), "--create-password", "b")
	require.ErrorContains(t, err, "not both")
	t.Setenv("VOLLEY_CREATE_PASSWORD", "b")
	t.Setenv("VOLLEY_CREATE_PASSWORD_FILE", fileOf(t, "a"))
	_, err = parse()
	require.ErrorContains(t, err, "set VOLLEY_CREATE_PASSWORD or VOLLEY_CREATE_PASSWORD_FILE, not both")
}

func TestEnvFileIsReadHoweverItWasSaved(t *testing.T) {
	installed, err := os.ReadFile("../../deploy/debian/volley.env")
	require.NoError(t, err)
	const password = "pä$$#1; 100%"
	plain := strings.Replace(string(installed), "#VOLLEY_CREATE_PASSWORD=", "VOLLEY_CREATE_PASSWORD="+password, 1) + "VOLLEY_NAME=file\nVOLLEY_MAX_ROOMS=\n"
	windows := strings.ReplaceAll(plain, "\n", " \r\n")
	for form, content := range map[string]string{
		"plain": plain, "CR": strings.ReplaceAll(plain, "\n", "\r"), "CRLF and a BOM": "\ufeff" + windows, "UTF-16": utf16(t, windows), "a Latin-1 comment": "# caf\xe9\n" + plain,
		"quoted": `VOLLEY_CREATE_PASSWORD = "` + password + `"`, "for a shell": "export VOLLEY_CREATE_PASSWORD='" + password + "'",
	} {
		t.Setenv("VOLLEY_CREATE_PASSWORD", "")
		t.Setenv("VOLLEY_NAME", "environment")
		cli, err := parse("--env-file", fileOf(t, content))
		require.NoError(t, err, form)
		assert.Equal(t, secret(password), cli.Serve.CreatePassword, form)
		assert.Equal(t, "environment", cli.Serve.Name, form)
	}
}

func TestBadEnvFileIsRefusedWithoutQuotingIt(t *testing.T) {
	for content, want := range map[string]string{
		"# A comment\nVOLLEY_CREATE_PASSWORD hunter2\n": "line 2 is not NAME=value",
		"VOLLEY_CREATE_PASSWORD=hunter2 # for friends":  "line 1 has a # after its value",
		"VOLLEY_CREATE_PASSWORD: hunter2=\n":            "line 1 is not NAME=value",
		"VOLLEY_CREATE_PASSWORD=hunter2\xe9":            "VOLLEY_CREATE_PASSWORD is not UTF-8",
	} {
		_, err := parse("--env-file", fileOf(t, content))
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}

func TestNearMissStopsTheStartAndAnyOtherUnknownVariableIsWarnedOf(t *testing.T) {
	known := variablesOf(newParser(&commands{}).Model.Node)
	for slip, meant := range map[string]string{
		"VOLLEY_CREATE_PASWORD": "VOLLEY_CREATE_PASSWORD", "VOLLEY_CREATE_PASS": "VOLLEY_CREATE_PASSWORD", "volley_domain": "VOLLEY_DOMAIN",
		"VOLLEY_LISTNE": "VOLLEY_LISTEN", "VOLLEY_HOST_TOKEN_FLIE": "VOLLEY_HOST_TOKEN_FILE", "VOLLEY_TRUSTED_PROXY": "VOLLEY_TRUSTED_PROXIES",
	} {
		_, err := checkVariables([]string{slip + "=x"}, known)
		require.ErrorContains(t, err, "did you mean "+meant+"?")
	}
	unknown, err := checkVariables(strings.Fields(`VOLLEY_COLOUR=red VOLLEY_PORT=8080 HOME=/ VOLLEY_PLAYERS=3 VOLLEY_LONG=1
		VOLLEY_SERVICE_HOST=10.0.0.1 VOLLEY_SERVICE_PORT_HTTP=80 VOLLEY_PORT=tcp://10.0.0.1:80 VOLLEY_PORT_80_TCP_ADDR=10.0.0.1
		VOLLEY_TURN_PORT=udp://10.0.0.2:3478 VOLLEY_ENV_VOLLEY_DOMAIN=a.test`), known)
	require.NoError(t, err)
	assert.Equal(t, []string{"VOLLEY_COLOUR", "VOLLEY_PORT"}, unknown)

	onLoopback(t)
	t.Setenv("VOLLEY_COLOUR", "red")
	code, _, stderr := run()
	assert.Equal(t, exitOK, code)
	assert.Contains(t, stderr, "VOLLEY_COLOUR")
	t.Setenv("VOLLEY_CREATE_PASWORD", "x")
	code, _, _ = run()
	assert.Equal(t, exitUsage, code)
}

func TestBannerSaysWhoMayMakeRooms(t *testing.T) {
	onLoopback(t)
	_, open, _ := run()
	assert.Regexp(t, `Rooms +anybody`, open)
	_, closed, _ := run("--create-password", "hunter2")
	assert.Regexp(t, `Rooms +only`, closed)
	assert.NotContains(t, closed, "hunter2")
}

func TestWordsThatPeopleTryDoWhatTheySeemTo(t *testing.T) {
	for args, want := range map[string]string{"help": "Commands:", "help host": "--signal=URL", "version": ", protocol "} {
		code, stdout, _ := run(strings.Fields(args)...)
		assert.Equal(t, exitOK, code, args)
		assert.Contains(t, stdout, want)
	}
	cli, err := parse("--listen", "8114")
	require.NoError(t, err)
	assert.Equal(t, ":8114", cli.Serve.address(false))

	cli, err = parse("load", "https://a.test/volley/r/K7M2-PCDF?name=Ana")
	require.NoError(t, err)
	assert.Equal(t, [2]string{"https://a.test/volley", "K7M2-PCDF"}, [2]string{cli.Load.URL.url.String(), cli.Load.Room})
}

func FuzzEnvFile(f *testing.F) {
	f.Add("# a\nA=b\nexport C='d'\n[e]\nF=\"g\\\n")
	f.Fuzz(func(t *testing.T, text string) {
		variables, _ := parseEnvFile(text)
		for name, value := range variables {
			assert.NotContains(t, name+value, "\x00")
		}
	})
}
