package kit

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

var (
	teamColors   = []uint32{0x2e9bff, 0xf5483c, 0x2fc46e, 0xffc21a}
	playerColors = []uint32{0x2e9bff, 0xff9f1c, 0xa970ff, 0x14d2c8, 0xff7ac8, 0xf4f1e8, 0x4656e0, 0xb07a4a}
)

// elbowRoom is how far from walls and blocks a player starts, where the map allows it.
const elbowRoom = 3

// longestSlide is the furthest that the rules can move something and have it drawn on its way there.
const longestSlide = 2

// host is the game.Match that runs a game's Rules.
type host[P comparable, W any] struct {
	game.BaseMatch
	game  *made[P, W]
	match Match[P, W]
	world *move.World

	// These three are saved with the world. Lives has each thing's generation.
	players []P
	seats   []game.PlayerState
	lives   []uint8

	things    []*Thing
	timers    []*Timer
	walkers   []walker[P, W]
	present   []*P
	histories []combat.History
	// before is where each player and then each thing was, before the rules ran.
	before []geom.Vec
	// moved is the last player to move, as they were before Rules.Act.
	moved P
	// acting says that Rules.Act is running, for that actor's input.
	acting bool
	actor  game.Player
	input  game.Input
}

func newHost[P comparable, W any](g *made[P, W], setup game.Setup) *host[P, W] {
	places, field := g.rules.Players, g.rules.Maps[setup.Map]
	h := &host[P, W]{
		game: g, world: move.NewWorld(field.plan().Solids, nil),
		players: make([]P, places), seats: make([]game.PlayerState, places), histories: make([]combat.History, places),
	}
	h.match = Match[P, W]{Map: field, Random: &h.Random, host: h}
	h.things, h.timers = find[Thing](&h.match.World), find[Timer](&h.match.World)
	h.lives, h.before = make([]uint8, len(h.things)), make([]geom.Vec, places+len(h.things))
	for p := range h.players {
		h.walkers = append(h.walkers, newWalker(g, h.world, &h.players[p]))
	}
	colors := playerColors
	if g.rules.Teams > 0 {
		colors = teamColors
	}
	h.Init(h, game.MatchConfig{
		Setup: setup, State: []any{h.players, &h.match.World, h.seats, h.lives}, Players: game.RosterOf(h.seats),
		Teams: g.rules.Teams, Colors: colors, Length: g.rules.Length,
	})
	h.OnRestart()
	return h
}

// prepare goes before each call of the rules, and settle after it.
func (h *host[P, W]) prepare() *Match[P, W] {
	h.present = h.present[:0]
	for p := range h.players {
		h.before[p] = bodyOf(&h.players[p]).Feet
		if h.seats[p].Present {
			h.present = append(h.present, &h.players[p])
		}
	}
	for n, thing := range h.things {
		h.before[len(h.players)+n] = thing.At
	}
	return &h.match
}

// settle rounds the players to what the wire carries, and begins a new life for whatever has jumped.
func (h *host[P, W]) settle() {
	for p := range h.players {
		if body := bodyOf(&h.players[p]); h.seats[p].Joined {
			if body.Feet.Distance(h.before[p]) > longestSlide {
				body.Life, body.LifeYaw = body.Life+1, body.Yaw
			}
			body.Team = h.seats[p].Team
			h.game.self.Snap(&h.players[p])
		}
	}
	for n, thing := range h.things {
		if thing.At.Distance(h.before[len(h.players)+n]) > longestSlide {
			h.lives[n]++
		}
	}
}

func (h *host[P, W]) Apply(p game.Player, raw game.Input) {
	in := h.walkers[p].step(raw)
	h.moved = h.players[p]
	if act := h.game.rules.Act; act != nil {
		h.acting, h.actor, h.input = true, p, raw
		act(h.prepare(), &h.players[p], in)
		h.acting = false
		h.settle()
	}
	body := bodyOf(&h.players[p])
	h.histories[p].Record(raw.Tick, h.Tick, combat.Sample{Feet: body.Feet, Generation: body.Life})
}

func (h *host[P, W]) Update() {
	runDown(h.timers)
	if update := h.game.rules.Update; update != nil {
		update(h.prepare())
		h.settle()
	}
}

func (h *host[P, W]) OnRestart() {
	m := h.prepare()
	m.World = *new(W)
	if start := h.game.rules.Start; start != nil {
		start(m)
	}
	h.settle()
}

func (h *host[P, W]) Spawn(p game.Player) {
	h.prepare()
	h.spawn(p)
	h.settle()
}

func (h *host[P, W]) spawn(p game.Player) {
	player, spot := &h.players[p], h.match.Map.freeSpot(&h.Random, elbowRoom)
	body := bodyOf(player)
	life, held := body.Life+1, body.Held
	*player = *new(P)
	*body = Body{Body: move.Body{Feet: spot, Grounded: true}, Yaw: spot.Scale(-1).Yaw(), Team: h.seats[p].Team, Life: life, Held: held}
	if spawn := h.game.rules.Spawn; spawn != nil {
		spawn(&h.match, player)
	}
	body.LifeYaw = body.Yaw
}

func (h *host[P, W]) Leave(p game.Player) {
	h.BaseMatch.Leave(p)
	// The next to take the place must not be drawn walking from where this one stood.
	life := bodyOf(&h.players[p]).Life
	h.players[p], h.histories[p] = *new(P), combat.History{}
	bodyOf(&h.players[p]).Life = life
}

func (h *host[P, W]) SetTeam(p game.Player, team uint8) {
	h.BaseMatch.SetTeam(p, team)
	h.Spawn(p)
}

func (h *host[P, W]) Think(p game.Player, skill int) game.Controls {
	rules, body := &h.game.rules, bodyOf(&h.players[p])
	if rules.Bot == nil {
		return game.Controls{}
	}
	in := rules.Bot(h.prepare(), &h.players[p])
	h.settle()
	way := h.match.Map.steer(body, in.Stick.Flat().Capped(1)).Scale(geom.Lerp(0.7, 1, float64(skill)/game.MaxSkill))
	controls := game.Controls{Buttons: in.Held}
	if rules.FirstPerson {
		controls.Yaw, controls.Pitch = in.Yaw, in.Pitch
		if in.Yaw == 0 {
			controls.Yaw = way.Yaw()
		}
	}
	move.Steer(&controls, way)
	return controls
}

func (h *host[P, W]) Self(p game.Player, dst []int32) { h.game.self.Pack(dst, &h.players[p]) }

// SelfAsMoved is for gametest. It is the part of the last input that a browser predicts, which leaves out Rules.Act.
func (h *host[P, W]) SelfAsMoved(dst []int32) { h.game.self.Pack(dst, &h.moved) }

// Show puts the status after the players, and then the things.
func (h *host[P, W]) Show(dst []game.Entity) {
	for p := range h.players {
		if body := bodyOf(&h.players[p]); h.seats[p].Present {
			dst[p] = playerRows.Entity(body.Life, body.row())
		}
	}
	rest := dst[len(h.players):]
	rest[0] = statusRows.Entity(0, statusRow{h.Phase, game.WholeSeconds(h.TimeLeft), h.TeamScores})
	for n, thing := range h.things {
		if !thing.Gone {
			rest[1+n] = thingRows.Entity(h.lives[n], thingRow{thing.At, thing.Yaw, thing.Look, thing.Meter})
		}
	}
}

func (h *host[P, W]) Valid() bool {
	for p := range h.players {
		if !h.game.self.Fits(h.players[p]) || int(bodyOf(&h.players[p]).Team) > h.game.rules.Teams {
			return false
		}
		if h.seats[p].Present && bodyOf(&h.players[p]).Team != h.seats[p].Team {
			return false
		}
	}
	return h.game.rules.Valid == nil || h.game.rules.Valid(h.prepare())
}

func (h *host[P, W]) OnLoad() { clear(h.histories) }
