package cli

import (
	"fmt"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"golang.org/x/net/idna"

	"github.com/volley-game/volley/internal/transport/signalling"
)

// privateFlags are those of every command that sends where somebody else says.
type privateFlags struct {
	AllowPrivate ranges `placeholder:"RANGES" help:"Private ranges that the relay may reach hosts in, and a host may reach players in, such as 10.0.0.0/8."`
}

// portRange includes both ends.
type portRange struct{ first, last uint16 }

// UnmarshalText reads FIRST-LAST.
func (r *portRange) UnmarshalText(text []byte) error {
	from, to, _ := strings.Cut(string(text), "-")
	first, errFirst := strconv.ParseUint(from, 10, 16)
	last, errLast := strconv.ParseUint(to, 10, 16)
	if errFirst != nil || errLast != nil || first == 0 || first > last {
		return fmt.Errorf("%q is not a range of ports, such as 50000-51999", text)
	}
	r.first, r.last = uint16(first), uint16(last)
	return nil
}

// serverURL is the address of a signalling server.
type serverURL struct{ url *url.URL }

// UnmarshalText reads an http or https URL.
func (s *serverURL) UnmarshalText(text []byte) (err error) {
	s.url, err = signalling.ParseServer(string(text))
	return err
}

// publicURL is where players find the page, or the zero value for none.
type publicURL struct{ url *url.URL }

// UnmarshalText takes an empty text for none, and drops a final slash.
func (p *publicURL) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return nil
	}
	address, err := signalling.ParseServer(strings.TrimRight(string(text), "/"))
	if err != nil || address.User != nil || strings.ContainsAny(string(text), "?#") {
		return fmt.Errorf("%q is not a page's address, such as https://example.org/volley", text)
	}
	p.url = address
	return nil
}

// domain is a name in the DNS, in its ASCII form.
type domain string

// UnmarshalText takes an empty text for none.
func (d *domain) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return nil
	}
	name, err := idna.New(idna.MapForLookup(), idna.VerifyDNSLength(true)).ToASCII(strings.TrimSuffix(string(text), "."))
	if _, notIP := netip.ParseAddr(name); err != nil || notIP == nil || !strings.Contains(name, ".") {
		return fmt.Errorf("%q is not a bare name, such as play.example.org", text)
	}
	*d = domain(name)
	return nil
}

// ranges are networks. A single address stands for itself.
type ranges []netip.Prefix

// UnmarshalText reads a list with commas. A repeated flag adds to it.
func (r *ranges) UnmarshalText(text []byte) error {
	for item := range strings.FieldsSeq(strings.ReplaceAll(string(text), ",", " ")) {
		network, err := netip.ParsePrefix(item)
		if address, notIP := netip.ParseAddr(item); notIP == nil {
			network, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return fmt.Errorf("%q is not an address or a range, such as 10.0.0.0/8", item)
		}
		*r = append(*r, network.Masked())
	}
	return nil
}
