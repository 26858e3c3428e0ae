package signalling

import (
	"time"

	"github.com/gorilla/websocket"

	"github.com/volley-game/volley/internal/ops/async"
)

func (s *Socket) wakeWriter() { async.TrySend(s.wake, struct{}{}) }

// keepAlive runs every pingEvery. It asks the writer for a ping, and gives up on one that has stopped taking them,
// which spares each write a deadline of its own.
func (s *Socket) keepAlive() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.cutOff != nil {
		return
	}
	s.pingsDue++
	if s.pingsDue > int(silenceTimeout/pingEvery) {
		s.finish()
	} else {
		s.pinger.Reset(pingEvery)
	}
	s.wakeWriter()
}

func (s *Socket) write() {
	defer close(s.written)
	if err := s.writeUntilFinished(); err != nil {
		s.Finish()
	}
}

func (s *Socket) writeUntilFinished() error {
	awaitDrained := func() error { return nil }
	if s.kind == PlayerSocket {
		awaitDrained = limitBacklog(s.ws.NetConn())
	}
	var batch []frame
	for {
		<-s.wake
		// A snapshot can be replaced only while it is ours, so it stays here until
		// the kernel has sent all that it holds.
		if err := awaitDrained(); err != nil {
			return err
		}
		s.mu.Lock()
		batch = s.outbox.take(batch)
		ping, last := s.pingsDue > 0, s.cutOff != nil
		s.pingsDue = 0
		s.mu.Unlock()
		if err := s.writeBatch(batch); err != nil {
			return err
		}
		if last {
			return s.ws.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, ""))
		}
		if ping {
			if err := s.ws.WriteControl(websocket.PingMessage, nil, time.Now().Add(silenceTimeout)); err != nil {
				return err
			}
		}
	}
}

func (s *Socket) writeBatch(batch []frame) error {
	for i, f := range batch {
		if s.gatherer != nil {
			s.gatherer.more.Store(i+1 < len(batch))
		}
		kind := websocket.BinaryMessage
		if f.text {
			kind = websocket.TextMessage
		}
		if err := s.ws.WriteMessage(kind, f.data); err != nil {
			return err
		}
	}
	return nil
}
