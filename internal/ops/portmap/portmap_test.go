package portmap

import (
	"context"
	"net"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/huin/goupnp/soap"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// fakeWAN is a router's table of ports. Its leases run out, and it refuses a port that another machine has.
type fakeWAN struct {
	permanentOnly bool

	mu      sync.Mutex // guards the fields below
	address string
	until   map[uint16]time.Time
}

const takenPort = 443

func fault(code int, text string) error {
	refusal := &soap.SOAPFaultError{}
	refusal.Detail.UPnPError.Errorcode, refusal.Detail.UPnPError.ErrorDescription = code, text
	return refusal
}

func (w *fakeWAN) GetExternalIPAddressCtx(context.Context) (string, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.address, nil
}

func (w *fakeWAN) AddPortMappingCtx(_ context.Context, _ string, port uint16, _ string, _ uint16, _ string, _ bool, _ string, seconds uint32) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case port == takenPort:
		return fault(718, "ConflictInMappingEntry")
	case seconds == 0:
		w.until[port] = time.Now().AddDate(100, 0, 0)
	case w.permanentOnly:
		return fault(onlyPermanentLeases, "OnlyPermanentLeasesSupported")
	default:
		w.until[port] = time.Now().Add(time.Duration(seconds) * time.Second)
	}
	return nil
}

func (w *fakeWAN) DeletePortMappingCtx(_ context.Context, _ string, port uint16, _ string) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.until, port)
	return nil
}

func (w *fakeWAN) forwards(port uint16) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return time.Now().Before(w.until[port])
}

func (w *fakeWAN) restart(address string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.address, w.until = address, map[uint16]time.Time{takenPort: time.Now().AddDate(1, 0, 0)}
}

func TestLeasesOutlastTheirTimeAndTheRoutersRestartsAndAreGivenBack(t *testing.T) {
	for _, permanentOnly := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			wan, ports := &fakeWAN{permanentOnly: permanentOnly}, []Port{{"tcp", takenPort}, {"udp", 7777}}
			wan.restart("203.0.113.7")
			f := &Forwarder{held: map[Port]bool{}, discover: func(context.Context) (router, error) {
				return upnpRouter{wan, net.IPv4(10, 0, 0, 1), net.IPv4(10, 0, 0, 5)}, nil
			}}
			f.find(t.Context())
			f.Forward(t.Context(), ports)
			require.EqualError(t, f.Status().Ports[ports[0]], `error 718, "ConflictInMappingEntry"`)

			ctx, stop := context.WithCancel(t.Context())
			var keeper sync.WaitGroup
			var last Status
			keeper.Go(func() { f.Keep(ctx, ports, func(s Status) { last = s }) })
			time.Sleep(5 * lease)
			assert.True(t, wan.forwards(7777))
			wan.restart("203.0.113.7")
			time.Sleep(renewEvery + time.Second)
			assert.True(t, wan.forwards(7777))
			wan.restart("203.0.113.8")
			time.Sleep(checkEvery + time.Second)
			assert.True(t, wan.forwards(7777))
			stop()
			keeper.Wait()
			assert.Equal(t, "203.0.113.8", last.External.String())

			require.NoError(t, f.Release(ctx))
			assert.False(t, wan.forwards(7777))
			assert.True(t, wan.forwards(takenPort), "another machine's port is left alone")
		})
	}
}
