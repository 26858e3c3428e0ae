package credential

import (
	"net/netip"
	"strings"
	"testing"
	"time"

	pion "github.com/pion/turn/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestUsernameCarriesItsClaim(t *testing.T) {
	for host, want := range map[netip.AddrPort]string{
		{}: "1800000000:K7MPX:ab12",
		netip.MustParseAddrPort("192.168.1.20:7777"):  "1800000000:K7MPX:ab12:192.168.1.20:7777",
		netip.MustParseAddrPort("[2001:db8::1]:7777"): "1800000000:K7MPX:ab12:[2001:db8::1]:7777",
	} {
		claim := Claim{Expires: time.Unix(1_800_000_000, 0), Room: "K7MPX", Player: "ab12", Host: host}
		assert.Equal(t, want, claim.Username())
		parsed, err := Parse(want)
		require.NoError(t, err)
		assert.Equal(t, claim, parsed)
	}
}

func TestUsernameWithAPartMissingOrAVagueHostIsRefused(t *testing.T) {
	for _, username := range []string{
		"", "1:K", "1:K:", "1:K:p:", "x:K:p:10.0.0.1:1", "1::p:10.0.0.1:1", "1:K::10.0.0.1:1",
		"1:K:p:10.0.0.1", "1:K:p:10.0.0.1:0", "1:K:p:0.0.0.0:7777", "1:K:p:example.org:7777",
	} {
		_, err := Parse(username)
		assert.Error(t, err, username)
	}
}

func TestPasswordIsTheUsualSharedSecretOne(t *testing.T) {
	username, password, err := pion.GenerateLongTermTURNRESTCredentials("secret", "K7MPX:ab12:10.0.0.1:7777", time.Hour)
	require.NoError(t, err)
	assert.Equal(t, password, Password("secret", username))
	assert.NotEqual(t, password, Password("secret", strings.Replace(username, "7777", "7778", 1)))
}

func FuzzParse(f *testing.F) {
	f.Add("1800000000:K7MPX:ab12:192.168.1.20:7777")
	f.Add("-1:a:b:[::ffff:1.2.3.4%x]:1")
	f.Fuzz(func(t *testing.T, username string) {
		claim, err := Parse(username)
		if err != nil {
			return
		}
		again, err := Parse(claim.Username())
		require.NoError(t, err)
		assert.Equal(t, claim, again)
	})
}
