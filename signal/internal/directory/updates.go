package directory

import (
	"slices"
	"time"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

// HandleHostMessage acts on a host's message. A host can affect only its own rooms and players.
func (d *Directory) HandleHostMessage(h *Host, m *signalling.Message) error {
	h.quiet.Store(0)
	switch m.Type {
	case signalling.Report, signalling.Checkpoint, signalling.Result, signalling.Marks, signalling.Close, signalling.Load, signalling.Drain, signalling.Survey:
		d.handleHostUpdate(h, m)
	case signalling.Seated, signalling.Answer, signalling.Candidate, signalling.Error, signalling.Hangup:
		d.messageDown(h, m)
	default:
		return signalling.Invalid.Because("A host does not send that type of message.")
	}
	return nil
}

// handleHostUpdate acts on a host's message about itself or one of its rooms.
func (d *Directory) handleHostUpdate(h *Host, m *signalling.Message) {
	d.mu.Lock()
	defer d.mu.Unlock()
	h.messages++
	r := h.rooms[m.Room]
	if r != nil {
		r.liveness.heardHost()
	}
	switch {
	case m.Type == signalling.Load || m.Type == signalling.Drain:
		d.updateLoad(h, m)
	case r == nil || m.Epoch != 0 && m.Epoch != r.Epoch:
	case m.Type == signalling.Report:
		r.erased = r.erased || r.Status != nil && m.Status.Erased > r.Status.Erased
		r.sendErasures(m.Status)
		next := r.Record
		next.Phase, next.Status, next.EverJoined = record.Running, m.Status, r.EverJoined || m.Status.Seats > 0
		next.Afresh, next.SleptAt = false, time.Time{}
		d.commit(r, next)
	case m.Type == signalling.Survey && !h.isTab:
		d.takeSurvey(r, m.Players)
	case m.Type == signalling.Checkpoint:
		d.storeCheckpoint(r, m)
	case m.Type == signalling.Result:
		recorded := signalling.Message{Type: signalling.Recorded, Room: m.Room, ResultID: m.Result.ID}
		d.Finished(r.Spec, m.Result, func() { h.socket.Send(recorded) })
	case m.Type == signalling.Marks:
		// A room does not fall asleep while its host still has marks to hand in.
		r.idleSince = d.Now()
		code, id := m.Room, m.ResultID
		d.Marked(r.Spec, m.Data, func(recalled []byte) {
			h.socket.Send(signalling.Message{Type: signalling.Recorded, Room: code, ResultID: id, Data: recalled})
		})
	case m.Type == signalling.Close:
		r.unbind()
		d.closedByHost(h, r, m.Refusal())
		if h.isTab {
			h.socket.Finish()
		}
	}
}

func (d *Directory) updateLoad(h *Host, m *signalling.Message) {
	h.draining = h.draining || m.Type == signalling.Drain
	if m.Usage != nil {
		h.Busy, h.Drained = min(max(m.Usage.Busy, 0), 1), m.Usage.Drained
		if m.Usage.MaxRooms > 0 {
			h.MaxRooms = m.Usage.MaxRooms
		}
		if address := m.Usage.Address; address.IsValid() && address != h.Address && !h.isTab {
			d.readdress(h, address)
		}
	}
	closed := h.draining || h.Drained
	if h.Closed != closed && !h.isTab {
		d.Backplane.NodesChanged()
	}
	h.Closed = closed
}

func (d *Directory) storeCheckpoint(r *room, m *signalling.Message) {
	if r.erased {
		r.checkpoints, r.erased = nil, false
	}
	if len(r.checkpoints) == 0 || !slices.Equal(r.checkpoints[0], m.Data) {
		r.checkpoints = append([][]byte{m.Data}, r.checkpoints[:min(len(r.checkpoints), 1)]...)
		d.Backplane.CheckpointsChanged(r.Spec.Code)
	}
	if m.Urgent || m.Final {
		d.Backplane.Hurry(r.Spec.Code)
	}
	if m.Final {
		d.unassign(r, record.Released, 0, "drained")
	} else if r.Failures > 0 && d.failuresIfEnded(r) == 0 {
		next := r.Record
		next.Failures = 0
		d.commit(r, next)
	}
}

func (d *Directory) closedByHost(h *Host, r *room, why *signalling.Refusal) {
	restoring := r.Phase == record.Opening && r.Status != nil
	switch {
	case restoring && why.Code == signalling.Busy:
		// Its next load report opens it to rooms again.
		h.Closed = true
		d.unassign(r, record.Released, r.Failures, "refused")
	case restoring && len(r.checkpoints) > 0:
		d.Log.Warn("no checkpoint restores, so the room starts afresh", "room", r.Spec.Code, "reason", why.Text)
		r.Afresh = true
		d.unassign(r, record.Released, r.Failures, "refused")
	case r.Spec.Keep && r.Status != nil:
		d.Log.Warn("a kept room has stopped, and wakes to a new match", "room", r.Spec.Code, "reason", why.Text)
		for p := range r.players {
			d.dismissPlayer(p, why.Message())
		}
		d.sleep(r, max(r.Failures+1, failuresToRestart))
	default:
		d.end(r, why)
	}
}
