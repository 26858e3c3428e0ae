package signalling

import (
	"bufio"
	"net"
	"net/http"
	"sync/atomic"

	"github.com/gorilla/websocket"
)

// maxGathered is the most bytes that wait for the end of their batch.
const maxGathered = 16 << 10

// gatherer makes one write of a batch of frames, such as a tick's snapshots for a whole room. The library writes
// each frame by itself, under a lock that also guards gathered.
type gatherer struct {
	net.Conn
	// more says that another frame follows at once.
	more     atomic.Bool
	gathered *bufio.Writer
}

// gatherFor wraps the connection of a host's socket. A player's has about one frame at a time, and is spared the buffer.
func gatherFor(kind Kind, conn net.Conn) net.Conn {
	if kind != HostSocket {
		return conn
	}
	return &gatherer{Conn: conn, gathered: bufio.NewWriterSize(conn, maxGathered)}
}

// NetConn is the connection underneath.
func (g *gatherer) NetConn() net.Conn { return g.Conn }

func (g *gatherer) Write(p []byte) (int, error) {
	n, err := g.gathered.Write(p)
	if err != nil || g.more.Load() {
		return n, err
	}
	return n, g.gathered.Flush()
}

// Accept upgrades a request to a socket.
func Accept(upgrader *websocket.Upgrader, w http.ResponseWriter, r *http.Request, kind Kind) (*Socket, error) {
	ws, err := upgrader.Upgrade(gatheringResponse{w, kind}, r, nil)
	if err != nil {
		return nil, err
	}
	return NewSocket(ws, kind), nil
}

// gatheringResponse puts a gatherer under the WebSocket that takes it over.
type gatheringResponse struct {
	http.ResponseWriter
	kind Kind
}

func (w gatheringResponse) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	return gatherFor(w.kind, conn), buffers, nil
}

// layer finds the connection of a type among those that wrap each other, as TLS wraps TCP.
func layer[T any](conn net.Conn) (found T, ok bool) {
	for {
		if found, ok = conn.(T); ok {
			return found, true
		}
		wrapper, wraps := conn.(interface{ NetConn() net.Conn })
		if !wraps {
			return found, false
		}
		conn = wrapper.NetConn()
	}
}
