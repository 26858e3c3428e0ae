package room

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

const (
	// camOverhead is the part of a wait that shows none of the lead-up: the kill cam's journey, and the fall.
	camOverhead = 3 * game.Second / 4
	// longestCam, with what the killer saw before it, fits in wire.MaxCamSegments.
	longestCam = 4 * game.Second
)

// sendKillCam gives a victim the seconds up to this tick, and nothing later. One whose link is full does without.
func (r *Room) sendKillCam(rec *recording, h *game.Highlight) {
	victim := r.round.places[h.Victim]
	if victim == nil || victim.peer == nil || h.By == game.Nobody || h.By == h.Victim || len(rec.recorder.own) == 0 || r.round.match.Progress().Over() {
		return
	}
	p := victim.peer
	if p.courier.killCams && !r.isThinned(p) {
		p.courier.kill = *h
		p.courier.diedAt = r.tick
	}
}

// cutKillCam runs once the tick of the death has been recorded.
func (r *Room) cutKillCam(rec *recording, h *game.Highlight, died game.Tick) *wire.KillCam {
	leadUp := max(0, min(h.Respawn-camOverhead, longestCam))
	from := min(max(rec.from, h.At-leadUp-game.MaxRewind), h.At)
	cam := &wire.KillCam{Play: wire.Play{Player: h.By, From: from, To: h.At}, Died: died, Respawn: died + h.Respawn}
	chosen := func(track wire.Track) bool {
		if track.Kind == wire.SlotTrack {
			return !r.round.info.Withholds || r.victimKnows(h, track.Index)
		}
		return track.Owner() == game.Nobody || track.Owner() == h.By
	}
	for start := wire.SegmentStart(from); start < rec.recorder.start; start += wire.SegmentTicks {
		cam.Tapes = append(cam.Tapes, rec.tapeAt(start).AppendChosen(nil, chosen))
	}
	cam.Tapes = append(cam.Tapes, rec.recorder.tape().AppendChosen(nil, chosen))
	return cam
}

// victimKnows reports whether a slot's past tells a victim nothing new, but for how they were killed:
// it is their body or their killer's, or they are being sent it anyway.
func (r *Room) victimKnows(h *game.Highlight, slot int) bool {
	if slot == int(h.By) || slot == int(h.Victim) {
		return true
	}
	return r.round.history.slots[slot].newest.state.Kind != game.Empty && r.round.match.Priority(h.Victim, slot) != game.Hidden
}
