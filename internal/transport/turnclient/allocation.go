package turnclient

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"syscall"
	"time"

	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"

	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/transport/datagram"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/pionlog"
)

const (
	// renewEvery keeps a NAT's mapping open, and soon finds a relay that has restarted.
	renewEvery = 15 * time.Second
	// maxQueued is a twentieth of a second for a room of 100. Older snapshots are of no use.
	maxQueued    = 512
	closeTimeout = time.Second
)

// Allocation is an address on a relay. It talks to other allocations of that relay.
type Allocation struct {
	// Endpoint is how the relay was reached, and Address is what it gave.
	Endpoint Endpoint
	Address  netip.AddrPort

	conn    net.Conn
	client  *turn.Client
	relayed net.PacketConn
	queue   chan []byte

	// alive ends when the connection fails or is closed.
	alive   context.Context
	fail    context.CancelCauseFunc
	workers sync.WaitGroup
}

// Allocate takes an allocation. The context bounds only that. A relay's refusal is a [*stun.TurnError], and its
// silence is [context.DeadlineExceeded].
func (e Endpoint) Allocate(ctx context.Context, log *slog.Logger) (*Allocation, error) {
	conn, err := e.dial(ctx)
	if err != nil {
		return nil, err
	}
	config := &turn.ClientConfig{
		TURNServerAddr: conn.RemoteAddr().String(), Conn: packets(conn), Username: e.Username, Password: e.Password,
		RequestedAddressFamily: turn.RequestedAddressFamilyIPv4, LoggerFactory: pionlog.Factory(log),
	}
	if e.IPv6 {
		config.RequestedAddressFamily = turn.RequestedAddressFamilyIPv6
	}
	a := &Allocation{Endpoint: e, conn: conn, queue: make(chan []byte, maxQueued)}
	if a.client, err = turn.NewClient(config); err != nil {
		conn.Close()
		return nil, err
	}
	a.alive, a.fail = context.WithCancelCause(context.Background())
	a.workers.Go(func() { a.fail(a.listen(config.Conn)) })
	if err := a.allocate(ctx); err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

func (a *Allocation) allocate(ctx context.Context) (err error) {
	defer context.AfterFunc(ctx, func() { a.fail(context.DeadlineExceeded) })()
	a.relayed, err = a.client.AllocateWithContext(a.alive)
	switch _, refused := errors.AsType[*stun.TurnError](err); {
	case refused:
		return err
	case a.alive.Err() != nil:
		return context.Cause(a.alive)
	case err != nil:
		// pion has no name for running out of retransmissions.
		return context.DeadlineExceeded
	}
	a.Address = ipclass.Endpoint(a.relayed.LocalAddr())
	return nil
}

// listen stands in for pion's own loop, which tells nobody when a connection ends.
func (a *Allocation) listen(conn net.PacketConn) error {
	frame := make([]byte, datagram.MaxSize)
	var failures datagram.Failures
	for answered := false; ; answered = true {
		n, from, err := conn.ReadFrom(frame)
		// Over UDP, an error says why a relay has not answered, or that its port has closed. Any other is one packet's.
		if answered && a.Endpoint.Proto == stun.ProtoTypeUDP && !errors.Is(err, syscall.ECONNREFUSED) && failures.Retry(err) {
			continue
		}
		if err != nil {
			return err
		}
		// A frame that cannot be read is as good as lost.
		_, _ = a.client.HandleInbound(frame[:n], from)
	}
}

// Serve passes on what other allocations send, until the context ends or the relay is
// lost. It calls ready once they are let in, and closes the allocation before it returns.
func (a *Allocation) Serve(ctx context.Context, ready func(), deliver func(packet []byte, from netip.AddrPort)) error {
	defer a.Close()
	a.workers.Go(func() { a.fail(a.receive(deliver)) })
	a.workers.Go(func() { a.fail(a.transmit()) })
	a.workers.Go(func() { a.fail(a.permit(sync.OnceFunc(ready))) })
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-a.alive.Done():
		return context.Cause(a.alive)
	}
}

func (a *Allocation) receive(deliver func([]byte, netip.AddrPort)) error {
	packet := make([]byte, datagram.MaxSize)
	for {
		n, from, err := a.relayed.ReadFrom(packet)
		if err != nil {
			return err
		}
		deliver(packet[:n], ipclass.Endpoint(from))
	}
}

// permit keeps up the one permission, for the relay's own address.
func (a *Allocation) permit(granted func()) error {
	for {
		err := a.client.CreatePermission(a.relayed.LocalAddr())
		if err != nil && a.alive.Err() == nil {
			// A stale nonce fails once, and brings the next.
			err = a.client.CreatePermission(a.relayed.LocalAddr())
		}
		if err != nil {
			return fmt.Errorf("the relay gives no permission for its own address: %w", err)
		}
		granted()
		if !async.Sleep(a.alive, renewEvery) {
			return nil
		}
	}
}

// Send queues a packet for another allocation, and drops one for any other address, or one that finds the queue
// full. It uses no channel: pion never lets one go, and a room outlasts any number of players.
func (a *Allocation) Send(packet []byte, to netip.AddrPort) {
	if to.Addr().Unmap() != a.Address.Addr() {
		return
	}
	m, err := stun.Build(stun.TransactionID, stun.NewType(stun.MethodSend, stun.ClassIndication))
	if err != nil || (stun.XORMappedAddress{IP: a.Address.Addr().AsSlice(), Port: int(to.Port())}).AddToAs(m, stun.AttrXORPeerAddress) != nil {
		return
	}
	m.Add(stun.AttrData, packet)
	async.TrySend(a.queue, m.Raw)
}

// transmit is the one goroutine that a full TCP connection holds up.
func (a *Allocation) transmit() error {
	for {
		select {
		case frame := <-a.queue:
			if _, err := a.conn.Write(frame); err != nil {
				return err
			}
		case <-a.alive.Done():
			return nil
		}
	}
}

// Close gives the allocation back. The relay drops it by itself if it does not hear of this.
func (a *Allocation) Close() {
	a.fail(net.ErrClosed)
	_ = a.conn.SetWriteDeadline(time.Now().Add(closeTimeout))
	if a.relayed != nil {
		a.relayed.Close()
	}
	a.conn.Close()
	a.client.Close()
	a.workers.Wait()
}

// connected lets pion write to a UDP socket that has only one far end.
type connected struct{ *net.UDPConn }

func (c connected) WriteTo(packet []byte, _ net.Addr) (int, error) { return c.Write(packet) }

func packets(conn net.Conn) net.PacketConn {
	if udp, ok := conn.(*net.UDPConn); ok {
		return connected{udp}
	}
	return turn.NewSTUNConn(conn)
}
