package hostnode

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/volley-game/volley/hostnode/internal/rude"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/signed"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// openRoom starts the room of an open message, in the place of any earlier epoch of it.
func (n *Node) openRoom(open *signalling.Message) *signalling.Refusal {
	n.mu.Lock()
	defer n.mu.Unlock()
	earlier := n.rooms[open.Room]
	switch {
	case earlier != nil && earlier.Epoch == open.Epoch:
		earlier.resume(true)
		return nil
	case n.draining, n.drained.Load(), earlier == nil && len(n.rooms) >= n.identity.MaxRooms, earlier != nil && earlier.Epoch > open.Epoch:
		n.metrics.refused("rooms")
		return hostBusy()
	case earlier != nil:
		earlier.stop(wire.CloseMoved)
	}
	placement := signalling.Placement{Room: open.Room, Epoch: open.Epoch, Grant: open.Grant}
	r := newRunner(placement, n.log.With("room", open.Room, "epoch", open.Epoch), n.metrics, &n.uplink, &n.seatedRooms)
	n.rooms[r.Room], r.building = r, n.building
	// If the room crashes this node, the server blames it only if some message has followed the open.
	n.uplink.send(signalling.Message{Type: signalling.Load})
	n.workers.Go(func() {
		r.run(func() (*room.Room, error) {
			built, err := n.build(r, open)
			if err == nil {
				built.SetDate(time.Now(), r.inbox.now())
				built.FilterNames(rude.Name)
				built.LimitRecording(r.recording.bytes)
				built.KeepMarks(signed.Key(open.MarksKey))
			}
			return built, err
		})
		n.removeRunner(r)
	})
	return nil
}

func hostBusy() *signalling.Refusal {
	return signalling.Busy.Because("The host cannot take another room now. Try again in a few minutes.")
}

// removeRunner tells the signalling server of a room's end, once its players have been told.
func (n *Node) removeRunner(r *runner) {
	n.mu.Lock()
	if n.rooms[r.Room] == r {
		delete(n.rooms, r.Room)
	}
	n.mu.Unlock()
	r.peers.Wait()
	if r.outcome != nil {
		n.uplink.send(closeMessage(r.Room, r.Epoch, r.outcome))
	}
}

func closeMessage(code string, epoch signalling.Epoch, why *signalling.Refusal) signalling.Message {
	return signalling.Message{Type: signalling.Close, Room: code, Epoch: epoch, Code: why.Code, Text: why.Text}
}

// build makes or restores a runner's room, once it is that room's turn.
func (n *Node) build(r *runner, open *signalling.Message) (*room.Room, error) {
	semaphores := []chan struct{}{n.building}
	// A room is woken only because somebody is waiting for it.
	if open.SleptSeconds == 0 && savedEmpty(open.Checkpoints) {
		semaphores = []chan struct{}{n.buildingEmpty, n.building}
	}
	for _, turn := range semaphores {
		select {
		case turn <- struct{}{}:
			defer func() { <-turn }()
		case <-r.cancelled:
			return nil, hostBusy()
		}
	}
	if len(open.Checkpoints) > 0 {
		return n.restore(r, open)
	}
	settings := open.Settings
	config := room.Config{
		Games: n.games, Game: settings.Game, Map: settings.Map, Bots: settings.Bots, Options: settings.Options,
		Seed: rand.Uint64(), Nonce: rand.Uint64(), Wait: settings.Wait, Class: settings.Class,
	}
	for _, e := range settings.Playlist {
		config.Playlist = append(config.Playlist, room.PlaylistEntry(e))
	}
	if settings.Seed != nil {
		config.Seed = *settings.Seed
	}
	built, err := room.New(config, r.inbox.now())
	if err == nil {
		r.log.Info("room opened", "game", built.Status().Game, "seed", config.Seed)
	}
	return built, err
}

// savedEmpty reports whether nobody was connected to a room when it was saved.
func savedEmpty(checkpoints [][]byte) bool {
	if len(checkpoints) == 0 {
		return false
	}
	saved, err := wire.DecodeCheckpoint(checkpoints[0])
	return err == nil && !slices.ContainsFunc(saved.Seats, func(s wire.SavedSeat) bool { return s.Connected })
}

// restore uses the first checkpoint that restores whole, and failing that the first whose people do.
func (n *Node) restore(r *runner, open *signalling.Message) (*room.Room, error) {
	checkpoints := open.Checkpoints[:min(len(open.Checkpoints), maxCheckpoints)]
	how := room.Reopening{NewMatch: open.NewMatch, SleptSeconds: open.SleptSeconds, Nonce: rand.Uint64()}
	restored, refusals := n.restoreFirst(r, checkpoints, how)
	for _, reason := range refusals {
		n.metrics.checkpoints.WithLabelValues("refused").Inc()
		r.log.Warn("a checkpoint is refused", "reason", reason)
	}
	if restored == nil && !how.NewMatch {
		how.NewMatch = true
		restored, _ = n.restoreFirst(r, checkpoints, how)
	}
	if restored == nil {
		return nil, fmt.Errorf("no checkpoint of the room can be restored: %w", refusals[len(refusals)-1])
	}
	if how.NewMatch {
		r.log.Warn("the room's match is lost; its seats, teams and scores go on in a new one")
	}
	n.metrics.checkpoints.WithLabelValues("restored").Inc()
	r.log.Info("room restored", "game", restored.Status().Game, "tick", restored.Status().Tick)
	return restored, nil
}

// restoreFirst also says why each checkpoint before that one is refused.
func (n *Node) restoreFirst(r *runner, checkpoints [][]byte, how room.Reopening) (restored *room.Room, refusals []error) {
	for _, checkpoint := range checkpoints {
		err := errors.New("it makes the game fail")
		runRecovering(r.log, func() { restored, err = room.Restore(n.games, checkpoint, how, r.inbox.now()) })
		if err == nil {
			break
		}
		refusals = append(refusals, err)
	}
	return restored, refusals
}

// closeRoom obeys a close message, unless that is about an earlier epoch. The room's
// place is free at once, because the next message may be an open that needs it.
func (n *Node) closeRoom(m *signalling.Message) {
	reason := wire.CloseEnded
	if m.Code == signalling.RoomMoved {
		reason = wire.CloseMoved
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	if r := n.rooms[m.Room]; r != nil && m.Epoch >= r.Epoch {
		delete(n.rooms, m.Room)
		r.stop(reason)
	}
}

func (n *Node) placements() (running []signalling.Placement) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, r := range n.rooms {
		running = append(running, r.Placement)
	}
	return running
}

func (n *Node) runnerOf(code string) *runner {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.rooms[code]
}

func (n *Node) roomCount() int {
	n.mu.Lock()
	defer n.mu.Unlock()
	return len(n.rooms)
}
