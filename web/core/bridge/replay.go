package bridge

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// The orders, which ReplayOrders names.
const (
	replayWant uint32 = iota
	replayPlay
	replayStop
	replaySeek
	replaySpeed
	replayFollow
	replayEyes
	replayKeep
)

// ReplayOrders names what the page can ask of replays, in order.
func ReplayOrders() []string {
	return []string{"want", "play", "stop", "seek", "speed", "follow", "eyes", "keep"}
}

// Replay calls the method of [client.Client] that an order names. It reports whether a clip that is to play exists.
func (b *Bridge) Replay(order uint32, value float64) bool {
	switch c := b.client; order {
	case replayWant:
		b.killCams = new(value != 0)
		c.WantReplays(*b.killCams)
	case replayPlay:
		return c.Play(client.Clip(value))
	case replayStop:
		c.StopReplay()
	case replayKeep:
		c.KeepKillCam()
	case replaySeek:
		c.Seek(game.Moment(value))
	case replaySpeed:
		c.SetSpeed(value)
	case replayFollow, replayEyes:
		c.Follow(game.Player(value), order == replayEyes)
	}
	return true
}

func replay(m *wire.Replay) value {
	if m.To == m.From {
		return "null"
	}
	best := value("null")
	if m.Best.To > 0 {
		best = object(field{"player", number(m.Best.Player)}, field{"from", tick(m.Best.From)}, field{"to", tick(m.Best.To)})
	}
	return object(
		field{"from", tick(m.From)}, field{"to", tick(m.To)}, field{"ownViews", truth(m.OwnViews)}, field{"best", best},
		field{"moments", array(m.Moments, moment)}, field{"roles", array(m.Roles, role)},
	)
}

func tick(t game.Tick) value { return number(float64(t)) }

func moment(h game.Highlight) value {
	kind := [game.HighlightKinds]string{game.Feat: "feat", game.Kill: "kill", game.Capture: "capture"}[h.Kind]
	return object(field{"kind", text(kind)}, field{"at", tick(h.At)}, field{"by", number(h.By)}, field{"victim", number(h.Victim)})
}

func role(r wire.Role) value {
	return object(
		field{"from", tick(r.From)}, field{"player", number(r.Player)}, field{"id", number(r.ID)}, field{"name", text(r.Name)},
		field{"team", number(r.Team)}, field{"color", text("#" + hex(r.Color, 6))}, field{"bot", truth(r.Bot)},
	)
}
