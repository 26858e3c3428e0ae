package doctor

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/pion/ice/v4"

	"github.com/volley-game/volley/internal/headless"
)

const privateAdvice = " Only a private address is advertised: for players outside its network, set --public-ip."

func (e *examination) direct(ctx context.Context) Finding {
	const path = "Direct"
	if e.seated.TunnelOnly {
		return Finding{Path: path, Verdict: NotOffered, Detail: "the server runs with --single-port"}
	}
	link, err := e.play(ctx, headless.Direct)
	if err == nil {
		return Finding{Path: path, Verdict: Works, Detail: link}
	}
	addresses := candidatesIn(e.answer.SDP)
	if len(addresses) == 0 {
		return failure(path, err, describe(err), "The host named no address. Read its log.")
	}
	advice := dialAdvice(nil, fmt.Sprintf("UDP port %d", addresses[0].Port()), "--udp-listen")
	if !slices.ContainsFunc(addresses, func(a netip.AddrPort) bool { return isPublic(a.Addr()) }) {
		advice += privateAdvice
	}
	return failure(path, err, "no answer from "+addresses[0].String(), advice)
}

func isPublic(address netip.Addr) bool { return address.IsGlobalUnicast() && !address.IsPrivate() }

// candidatesIn lists the addresses in a host's answer, best first.
func candidatesIn(answer string) (addresses []netip.AddrPort) {
	for line := range strings.Lines(answer) {
		text, ok := strings.CutPrefix(strings.TrimSpace(line), "a=candidate:")
		if !ok {
			continue
		}
		if candidate, err := ice.UnmarshalCandidate(text); err == nil {
			if ip, err := netip.ParseAddr(candidate.Address()); err == nil {
				addresses = append(addresses, netip.AddrPortFrom(ip, uint16(candidate.Port())))
			}
		}
	}
	return addresses
}
