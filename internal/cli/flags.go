package cli

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"github.com/volley-game/volley/internal/broker"
)

// publicFlags are those of every command that advertises an address.
type publicFlags struct {
	PublicIP publicIP `placeholder:"IP" help:"The address to advertise, when players reach this machine by one that it does not have."`
}

type webFlags struct {
	Listen string `default:"${listen}" help:"The TCP address of the page and signalling. PORT sets the default's port."`
}

type hostFlags struct {
	UDPListen string `default:":7777" help:"The UDP address for the game's packets."`
	Name      string `help:"The host's name, which players see. The default is the machine's."`
	MaxRooms  int    `default:"500" help:"The most rooms to run at once."`
}

// Validate is called by kong.
func (f *hostFlags) Validate() error {
	if f.MaxRooms < 1 {
		return errors.New("--max-rooms must be at least 1")
	}
	return nil
}

type relayFlags struct {
	TurnListen string    `default:":3478" help:"The relay's address, on UDP and TCP."`
	RelayPorts portRange `default:"50000-51999" help:"The UDP ports from which the relay sends to hosts."`
}

// publicIP is an address that others can send to, or the zero value for none.
type publicIP struct{ address netip.Addr }

// UnmarshalText takes an empty text for none, as a blank variable gives.
func (p *publicIP) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return nil
	}
	address, err := netip.ParseAddr(string(text))
	if err != nil || address.IsUnspecified() || address.IsMulticast() {
		return fmt.Errorf("%q is not a machine's IP address, such as 203.0.113.7", text)
	}
	p.address = address.Unmap()
	return nil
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

// secret is a required flag that a blank variable must not satisfy.
type secret string

// UnmarshalText refuses an empty text.
func (s *secret) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return errors.New("it must not be empty")
	}
	*s = secret(text)
	return nil
}

// serverURL is the address of a signalling server.
type serverURL struct{ url *url.URL }

// UnmarshalText reads an http or https URL.
func (s *serverURL) UnmarshalText(text []byte) (err error) {
	s.url, err = broker.ParseServer(string(text))
	return err
}
