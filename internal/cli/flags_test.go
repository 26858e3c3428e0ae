package cli

import (
	"fmt"
	"net/url"
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDomainIsABareName(t *testing.T) {
	for text, want := range map[string]domain{"Play.Example.org.": "play.example.org", "bücher.example": "xn--bcher-kva.example", "": ""} {
		var got domain
		require.NoError(t, got.UnmarshalText([]byte(text)))
		assert.Equal(t, want, got)
	}
	for _, text := range []string{"https://a.test", "a.test:443", "a.test/volley", "*.a.test", "a..test", "a.test,b.test", "localhost", "203.0.113.7"} {
		assert.ErrorContains(t, new(domain).UnmarshalText([]byte(text)), "is not a bare name", text)
	}
}

func TestRangesComeFromListsAndRepeats(t *testing.T) {
	var cli commands
	_, err := newParser(&cli).Parse([]string{"--trusted-proxies", "10.1.2.3/8, ::1", "--trusted-proxies", "::ffff:127.0.0.1"})
	require.NoError(t, err)
	assert.Equal(t, "[10.0.0.0/8 ::1/128 127.0.0.1/32]", fmt.Sprint(cli.Serve.TrustedProxies))
}

func TestBlankVariablesAreAsGoodAsNone(t *testing.T) {
	for _, name := range []string{"DOMAIN", "PUBLIC_IP", "PUBLIC_URL", "TRUSTED_PROXIES", "ALLOW_PRIVATE", "CREATE_PASSWORD", "METRICS_LISTEN"} {
		t.Setenv("VOLLEY_"+name, "")
	}
	var cli commands
	_, err := newParser(&cli).Parse(nil)
	require.NoError(t, err)
	assert.False(t, cli.Serve.secure())
	assert.Empty(t, cli.Serve.TrustedProxies)
}

func TestRoomsLinkGivesItsServerAndCode(t *testing.T) {
	for link, want := range map[string][2]string{
		"https://a.test":                          {"https://a.test", ""},
		"https://a.test/volley/":                  {"https://a.test/volley/", ""},
		"https://a.test/r/K7M2P":                  {"https://a.test", "K7M2P"},
		"https://a.test/volley/r/K7M2P/?name=Ana": {"https://a.test/volley", "K7M2P"},
	} {
		address, err := url.Parse(link)
		require.NoError(t, err)
		server, code := splitInvite(address)
		assert.Equal(t, want, [2]string{server.String(), code})
	}
}

func TestManualNamesEveryFlagAndExamplesSetOnlyRealVariables(t *testing.T) {
	manual, err := os.ReadFile("../../docs/server/command.md")
	require.NoError(t, err)
	var variables []string
	for _, command := range newParser(&commands{}).Model.Children {
		for _, flag := range command.Flags {
			assert.Contains(t, string(manual), "`--"+flag.Name+"`")
			variables = append(variables, flag.Envs...)
		}
	}
	for _, name := range []string{"Dockerfile", "compose.yaml", "single-port.yaml", "debian/volley.env", "debian/volley.service"} {
		example, err := os.ReadFile("../../deploy/" + name)
		require.NoError(t, err)
		assert.Subset(t, variables, regexp.MustCompile(`VOLLEY_\w+`).FindAllString(string(example), -1), name)
	}
}
