package client

import (
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// round is all that the client knows of one match. A new Start replaces it, and
// with it every baseline and counter.
type round struct {
	scene
	number uint8
	game   game.Game
	setup  game.Setup
	drawn  bool

	// seq and tick are those of the newest snapshot; mask is as in wire.InputPacket.
	seq  wire.Seq
	tick game.Tick
	mask uint32
	late bool
	// arrivedAt is when that snapshot came.
	arrivedAt time.Duration

	snapshot  wire.Snapshot
	baselines baselines
	nextEvent wire.Seq
	spotlight game.Player

	footage footage
	// viewing is nil in the live view.
	viewing *viewing
}

func (c *Client) startRound(start *wire.Start) error {
	g, ok := c.cfg.Games.Find(start.Game)
	if ok && start.LayoutHash != g.Info().LayoutHash() {
		return ErrLayoutMismatch
	}
	if !ok || !g.Info().Allows(start.Setup) || start.Tick < 0 {
		return &UnknownGameError{start.Game}
	}
	if c.round == nil && c.replays != nil {
		c.Request(*c.replays)
	}
	c.tally, c.pieces = Tally{}, 0
	c.round = &round{
		scene: newScene(g, start.Setup), number: start.Round, game: g, setup: start.Setup,
		seq: wire.Seq(start.Tick), tick: start.Tick, nextEvent: wire.Seq(start.Tick),
		baselines: newBaselines(g.Info()), spotlight: game.Nobody,
	}
	return nil
}

func (r *round) prompt() uint8 {
	if prompter, ok := r.mirror.(game.Prompter); ok {
		return prompter.Prompt()
	}
	return 0
}

// receiveSnapshot applies a snapshot wholly or not at all.
func (c *Client) receiveSnapshot(data []byte, now time.Duration) error {
	r := c.round
	header, err := wire.PeekHeader(data)
	if err != nil || r == nil || header.Round != r.number {
		return err
	}
	seq, tick := wire.Widen(header.Seq, r.seq), wire.Widen(header.Tick, r.tick)
	if seq <= r.seq || tick < r.tick {
		return nil
	}
	r.baselines.reading = seq
	if err := r.snapshot.Decode(data, r.info, &r.baselines); err != nil {
		return err
	}
	c.stats.Snapshots++
	c.pause.follow(header.Paused, now)
	now = c.pause.playTime(now)
	if !header.Paused || !c.timing.drawing.started {
		c.timing.observe(&header, tick, int(seq-r.seq-1), r.info.SnapshotEvery, now)
	}
	c.outbox.settled = tick + game.Tick(header.Queued)
	c.outbox.probed = c.outbox.probed || header.Probe || header.Paused

	r.mask = (r.mask<<1 | 1) << min(seq-r.seq-1, 32)
	r.seq, r.tick, r.arrivedAt, r.late = seq, tick, now, header.Late
	r.baselines.keep(&r.snapshot)
	r.followEntities()
	r.takeEvents()
	if r.own.reconcile(&r.snapshot.Self, tick, &c.outbox, c.techniques.Prediction) {
		c.stats.Mispredictions++
	}
	return nil
}

func (r *round) followEntities() {
	changes := r.snapshot.Changes
	for slot := range r.tracks {
		if len(changes) > 0 && changes[0].Slot == slot {
			r.tracks[slot].add(&changes[0].State, r.tick)
			changes = changes[1:]
		} else {
			r.tracks[slot].rest(r.tick)
		}
	}
}

// takeEvents turns the events that are new into cues. The host repeats each until
// it is acknowledged, always from the oldest, so there are no gaps.
func (r *round) takeEvents() {
	first := wire.Widen(r.snapshot.FirstEvent, r.nextEvent)
	for i := range r.snapshot.Events {
		if first+wire.Seq(i) != r.nextEvent {
			continue
		}
		r.nextEvent++
		r.cue(&r.snapshot.Events[i])
	}
}
