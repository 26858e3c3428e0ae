package cli

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/netip"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/volley-game/volley/internal/ops/lan"
	"github.com/volley-game/volley/internal/transport/ipclass"
)

// serverFlags are those of every command that listens.
type serverFlags struct {
	PublicIP      publicIP `placeholder:"IP" help:"The address to advertise, when players reach this machine by one that it does not have. A name is followed as it changes."`
	PortForward   bool     `help:"Ask the home router to forward the ports, by UPnP or NAT-PMP, until Volley stops."`
	MetricsListen string   `placeholder:"ADDRESS" help:"The TCP address of Prometheus metrics, such as 127.0.0.1:9100. Without it there are none."`
	CPUProfile    string   `name:"cpu-profile" placeholder:"FILE" help:"Write a CPU profile of the whole run to this file, for go tool pprof."`

	// impliedName may stand in for PublicIP.
	impliedName domain
}

// setup is what a command gathers while it configures its services.
type setup struct {
	console
	sockets
	// reach is where the machine is at the start, and locator follows it from there.
	reach   reach
	locator locator
	banner  banner
	metrics prometheus.Registerer
	// background services run beside the command's own, and stop after them.
	background []service
}

// run has configure make the services, and runs them if every listener opens.
func (f *serverFlags) run(ctx context.Context, console console, configure func(*setup) ([]service, error)) (err error) {
	stopProfile, err := profileCPU(f.CPUProfile)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, stopProfile()) }()
	s := &setup{console: console, locator: locator{lan: lan.Addresses, log: console.log}}
	defer s.close()
	if err := s.serveMetrics(f.MetricsListen); err != nil {
		return err
	}
	s.locate(ctx, f)
	services, err := configure(s)
	if err != nil {
		return err
	}
	if router := s.locator.router; router != nil {
		router.forward(ctx, &s.banner)
		s.background = append(s.background, router)
	}
	s.banner.show(console)
	return runTogether(ctx, append(services, s.background...)...)
}

func (s *setup) serveMetrics(address string) error {
	if address == "" {
		return nil
	}
	listener, err := s.tcp("--metrics-listen", address)
	if err != nil {
		return err
	}
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	// A relay and a host node have no other HTTP port to be asked on.
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	s.metrics, s.background = registry, append(s.background, sideServer{listener, routes, s.log})
	s.banner.add("Stats", pageURL(fromHere(ipclass.Endpoint(listener.Addr())))+"/metrics")
	return nil
}

// needsOpen notes a listener for whoever sets up the firewall.
func (s *setup) needsOpen(network string, bound netip.AddrPort, use string) {
	s.locator.router.wants(network, bound)
	list := &s.banner.ports
	if bound.Addr().IsLoopback() {
		list = &s.banner.inside
	}
	*list = append(*list, fmt.Sprintf("%s %d (%s)", network, bound.Port(), use))
}
