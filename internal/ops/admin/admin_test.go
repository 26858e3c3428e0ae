package admin

import (
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTokenIsMadeOnceAndOnlyItsOwnerCanReadIt(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "state")
	first, err := EnsureToken(folder)
	require.NoError(t, err)
	assert.GreaterOrEqual(t, len(first), MinToken)
	again, err := EnsureToken(folder)
	require.NoError(t, err)
	assert.Equal(t, first, again)
	path := filepath.Join(folder, "admin-token")
	if info, err := os.Stat(path); assert.NoError(t, err) && runtime.GOOS != "windows" {
		assert.Equal(t, os.FileMode(0o600), info.Mode().Perm())
	}

	require.NoError(t, os.WriteFile(path, nil, 0o600))
	_, err = EnsureToken(folder)
	assert.ErrorContains(t, err, "is damaged")
}

func TestPlainTextCannotSteerATerminal(t *testing.T) {
	assert.Equal(t, "Ana [2J x y", Plain("Ana\x1b[2J\r\nx\u202ey\t"))
	assert.Equal(t, strings.Repeat("é", MaxText), Plain(strings.Repeat("é", 1000)))
}

func TestTokenGoesInTheClearOnlyToAPrivateAddress(t *testing.T) {
	plain, secure := Client{Server: &url.URL{Scheme: "http"}}, Client{Server: &url.URL{Scheme: "https"}}
	assert.NoError(t, plain.checkDestination("tcp", "192.168.1.20:80", nil))
	assert.NoError(t, secure.checkDestination("tcp", "203.0.113.7:443", nil))
	assert.ErrorContains(t, plain.checkDestination("tcp", "203.0.113.7:80", nil), "--allow-plain-http")
}

func FuzzAddressReadsWhatItWrites(f *testing.F) {
	for _, seed := range []string{"203.0.113.7", " ::ffff:203.0.113.7\n", "2001:db8::1", "2001:db8::/64", "10.0.0.0/8", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if client, err := ParseAddress(text); err == nil {
			again, err := ParseAddress(FormatAddress(client))
			require.NoError(t, err)
			assert.Equal(t, client, again)
		}
	})
}
