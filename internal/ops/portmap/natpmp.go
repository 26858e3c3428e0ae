package portmap

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"time"

	natpmp "github.com/jackpal/go-nat-pmp"
)

// pmpRouter speaks NAT-PMP (RFC 6886). Its library takes no context, so a timeout bounds each request.
type pmpRouter struct {
	gateway net.IP
	client  *natpmp.Client
}

func newNATPMP(gateway net.IP) pmpRouter {
	return pmpRouter{gateway, natpmp.NewClientWithTimeout(gateway, requestTimeout)}
}

func (r pmpRouter) String() string { return r.gateway.String() + " by NAT-PMP" }

func (r pmpRouter) external(context.Context) (netip.Addr, error) {
	answer, err := r.client.GetExternalAddress()
	if err != nil {
		return netip.Addr{}, err
	}
	return netip.AddrFrom4(answer.ExternalIPAddress), nil
}

func (r pmpRouter) forward(ctx context.Context, port Port) (time.Duration, error) {
	answer, err := r.client.AddPortMapping(port.Network, int(port.Number), int(port.Number), int(lease.Seconds()))
	if err != nil {
		return 0, err
	}
	if answer.MappedExternalPort != port.Number {
		return 0, errors.Join(fmt.Errorf("it offers only port %d", answer.MappedExternalPort), r.release(ctx, port))
	}
	return time.Duration(answer.PortMappingLifetimeInSeconds) * time.Second, nil
}

func (r pmpRouter) release(_ context.Context, port Port) error {
	_, err := r.client.AddPortMapping(port.Network, int(port.Number), 0, 0)
	return err
}
