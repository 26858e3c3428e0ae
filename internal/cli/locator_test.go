package cli

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
)

func addressesIn(text string) (addresses []netip.Addr) {
	for field := range strings.FieldsSeq(text) {
		addresses = append(addresses, netip.MustParseAddr(field))
	}
	return addresses
}

// resolve has a name give these addresses, or fail for none.
func resolve(t *testing.T, name *followedName, answer string) {
	t.Helper()
	name.lookUp = func(context.Context, string, string) ([]netip.Addr, error) {
		if answer == "" {
			return nil, errors.New("no such host")
		}
		return addressesIn(answer), nil
	}
	name.refresh(t.Context())
}

func TestDomainAddsItsAddressAndNeverTakesAWorkingOneAway(t *testing.T) {
	for name, c := range map[string]struct{ flag, named, lan, bound, want string }{
		"behind NAT":               {"", "11.0.0.7", "10.0.0.5", "::", "[11.0.0.7 10.0.0.5]"},
		"bound to one address":     {"", "11.0.0.7", "10.0.0.5", "10.0.0.5", "[11.0.0.7 10.0.0.5]"},
		"bound to loopback":        {"", "11.0.0.7", "10.0.0.5", "127.0.0.1", "[127.0.0.1]"},
		"a CDN, of a public host":  {"", "11.0.0.7", "12.0.0.5", "::", "[12.0.0.5]"},
		"a CDN, of an IPv6 host":   {"", "11.0.0.7", "2a00::5", "::", "[2a00::5]"},
		"a floating address":       {"", "11.0.0.7", "12.0.0.5 11.0.0.7", "::", "[11.0.0.7 12.0.0.5]"},
		"a proxy on the LAN":       {"", "10.0.0.1", "10.0.0.5", "::", "[10.0.0.5]"},
		"the machine's hosts file": {"", "127.0.1.1", "10.0.0.5", "::", "[10.0.0.5]"},
		"a name given outright":    {"home.example.org", "2a00::7 11.0.0.7", "12.0.0.5", "::", "[11.0.0.7 12.0.0.5]"},
		"a name with no address":   {"home.example.org", "", "10.0.0.5", "::", "[10.0.0.5]"},
	} {
		l := locator{named: newFollowedName("home.example.org", testkit.Quiet()), lan: func() []netip.Addr { return addressesIn(c.lan) }}
		require.NoError(t, l.given.UnmarshalText([]byte(c.flag)))
		resolve(t, l.named, c.named)
		assert.Equal(t, c.want, fmt.Sprint(l.locate().all(netip.MustParseAddr(c.bound))), name)
	}
}

func TestNameKeepsItsAddressThroughAFailureAndARotation(t *testing.T) {
	name := newFollowedName("home.example.org", testkit.Quiet())
	for _, step := range [][2]string{{"11.0.0.7", "11.0.0.7"}, {"", "11.0.0.7"}, {"11.0.0.8 11.0.0.7", "11.0.0.7"}, {"11.0.0.8", "11.0.0.8"}} {
		resolve(t, name, step[0])
		assert.Equal(t, step[1], name.address().String())
	}
}
