package portmap

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/huin/goupnp"
	igd "github.com/huin/goupnp/dcps/internetgateway2"
	"github.com/huin/goupnp/soap"
)

// gatewayDevice is the first version, to which later ones answer too.
const gatewayDevice = "urn:schemas-upnp-org:device:InternetGatewayDevice:1"

// onlyPermanentLeases is the error of a router that keeps no time (WANIPConnection:1, section 2.4.16).
const onlyPermanentLeases = 725

// wanConnection is what a router's three kinds of connection service have in common.
type wanConnection interface {
	GetExternalIPAddressCtx(context.Context) (string, error)
	AddPortMappingCtx(ctx context.Context, remote string, external uint16, protocol string, internal uint16, client string, enabled bool, name string, seconds uint32) error
	DeletePortMappingCtx(ctx context.Context, remote string, external uint16, protocol string) error
}

// upnpRouter speaks to an Internet Gateway Device.
type upnpRouter struct {
	wan          wanConnection
	gateway, own net.IP
}

// findUPnP is nil if the gateway does not answer. Any device on the network may, but replies leave by the gateway.
func findUPnP(ctx context.Context, gateway, own net.IP) (found router) {
	// A search that cannot be sent is as good as one that nobody answers.
	devices, _ := goupnp.DiscoverDevicesCtx(ctx, gatewayDevice)
	for _, device := range devices {
		if device.Err != nil || !gateway.Equal(net.ParseIP(device.Location.Hostname())) {
			continue
		}
		// A router may list a connection for each kind of line, of which one is up.
		for _, wan := range connectionsOf(device) {
			r := upnpRouter{wan, gateway, own}
			if external, _ := r.external(ctx); external.IsValid() {
				return r
			}
			found = r
		}
	}
	return found
}

func connectionsOf(device goupnp.MaybeRootDevice) []wanConnection {
	return slices.Concat(
		connections(igd.NewWANIPConnection2ClientsFromRootDevice(device.Root, device.Location)),
		connections(igd.NewWANIPConnection1ClientsFromRootDevice(device.Root, device.Location)),
		connections(igd.NewWANPPPConnection1ClientsFromRootDevice(device.Root, device.Location)),
	)
}

// connections drops the error, which says only that the device has none of that kind.
func connections[T wanConnection](clients []T, _ error) (all []wanConnection) {
	for _, client := range clients {
		all = append(all, client)
	}
	return all
}

func (r upnpRouter) String() string { return r.gateway.String() + " by UPnP" }

func (r upnpRouter) external(ctx context.Context) (netip.Addr, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	text, err := r.wan.GetExternalIPAddressCtx(ctx)
	if address, notIP := netip.ParseAddr(text); notIP == nil && !address.IsUnspecified() {
		return address, nil
	}
	return netip.Addr{}, err
}

func (r upnpRouter) forward(ctx context.Context, port Port) (time.Duration, error) {
	ask := func(life time.Duration) error {
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		defer cancel()
		return r.wan.AddPortMappingCtx(ctx, "", port.Number, strings.ToUpper(port.Network), port.Number, r.own.String(), true, "Volley", uint32(life.Seconds()))
	}
	err := ask(lease)
	if fault, ok := errors.AsType[*soap.SOAPFaultError](err); ok && fault.Detail.UPnPError.Errorcode == onlyPermanentLeases {
		err = ask(0)
	}
	return lease, plainly(err)
}

func (r upnpRouter) release(ctx context.Context, port Port) error {
	return plainly(r.wan.DeletePortMappingCtx(ctx, "", port.Number, strings.ToUpper(port.Network)))
}

// plainly leaves the XML out of a router's refusal.
func plainly(err error) error {
	if fault, ok := errors.AsType[*soap.SOAPFaultError](err); ok {
		return fmt.Errorf("error %d, %.80q", fault.Detail.UPnPError.Errorcode, fault.Detail.UPnPError.ErrorDescription)
	}
	return err
}
