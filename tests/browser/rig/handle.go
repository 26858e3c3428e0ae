package rig

import (
	"fmt"
	"slices"

	"github.com/volley-game/volley/game/geom"
)

// Player is one entry of window.volley.players().
type Player struct {
	ID     int    `json:"id"`
	Name   string `json:"name"`
	Team   int    `json:"team"`
	Bot    bool   `json:"bot"`
	You    bool   `json:"you"`
	Leader bool   `json:"leader"`
	Owner  bool   `json:"owner"`
	Helper bool   `json:"helper"`
	Away   bool   `json:"away"`
	Down   bool   `json:"down"`
	Score  int    `json:"score"`
	Points int    `json:"points"`
	Kills  int    `json:"kills"`
	Deaths int    `json:"deaths"`
	FPS    int    `json:"fps"`
	// Position is nil when the player is not in view.
	Position *[3]float64 `json:"position"`
	Yaw      float64     `json:"yaw"`
}

// Feet is the position of a player who is in view.
func (p Player) Feet() geom.Vec { return geom.V(p.Position[0], p.Position[1], p.Position[2]) }

// Pose is one entry of window.volley.poses().
type Pose struct {
	Kind   int        `json:"kind"`
	Slot   int        `json:"slot"`
	Values [4]float64 `json:"values"`
}

// At is the position of a pose whose kind has one.
func (p Pose) At() geom.Vec { return geom.V(p.Values[0], p.Values[1], p.Values[2]) }

// Stats is window.volley.stats().
type Stats struct {
	Room           string  `json:"room"`
	Game           string  `json:"game"`
	Transport      string  `json:"transport"`
	Tick           int     `json:"tick"`
	RTTMs          float64 `json:"rttMs"`
	DrawnBehindMs  float64 `json:"drawnBehindMs"`
	StalenessMs    float64 `json:"stalenessMs"`
	Loss           float64 `json:"loss"`
	Mispredictions int     `json:"mispredictions"`
	FPS            int     `json:"fps"`
	View           string  `json:"view"`
	DrawCalls      int     `json:"drawCalls"`
}

// Players is the roster as this page has it.
func (b *Browser) Players() []Player {
	b.owner.Helper()
	return Eval[[]Player](b, "window.volley?.players() ?? []")
}

// Poses is what this page last drew.
func (b *Browser) Poses() []Pose {
	b.owner.Helper()
	return Eval[[]Pose](b, "volley.poses()")
}

// Stats is this page's figures.
func (b *Browser) Stats() Stats {
	b.owner.Helper()
	return Eval[Stats](b, "volley.stats()")
}

// You waits until the page's own player is in the world.
func (b *Browser) You() Player {
	b.owner.Helper()
	return b.awaitPlayer("its own player is drawn", func(p Player) bool { return p.You && p.Position != nil })
}

// Sees waits until the page draws the player of that name.
func (b *Browser) Sees(name string) Player {
	b.owner.Helper()
	return b.awaitPlayer(name+" is drawn", func(p Player) bool { return p.Name == name && p.Position != nil })
}

// AwaitPlayer waits until the page has the player of that name in a state, which what describes.
func (b *Browser) AwaitPlayer(name, what string, holds func(Player) bool) Player {
	b.owner.Helper()
	return b.awaitPlayer(name+" "+what, func(p Player) bool { return p.Name == name && holds(p) })
}

func (b *Browser) awaitPlayer(what string, holds func(Player) bool) Player {
	b.owner.Helper()
	var players []Player
	b.until(what, func() bool {
		players = b.Players()
		return slices.ContainsFunc(players, holds)
	})
	return players[slices.IndexFunc(players, holds)]
}

// AwaitTicks waits until the match has gone on by so many ticks, and the page has drawn that.
func (b *Browser) AwaitTicks(ticks int) {
	b.owner.Helper()
	due := b.Stats().Tick + ticks
	b.until(fmt.Sprintf("%d ticks pass", ticks), func() bool { return b.Stats().Tick >= due })
	b.AwaitFrame()
}

// AwaitFrame waits until the page has drawn what it knows now.
func (b *Browser) AwaitFrame() {
	b.owner.Helper()
	Eval[float64](b, "new Promise(requestAnimationFrame)")
}

// Locked reports whether the page holds the pointer.
func (b *Browser) Locked() bool {
	b.owner.Helper()
	return Eval[bool](b, "document.pointerLockElement !== null")
}

// TakeMouse clicks into the game from the prompt or the menu, unless the page already has the pointer.
func (b *Browser) TakeMouse() {
	b.owner.Helper()
	b.You()
	// Chromium refuses a lock that comes too soon after the last, and the page then asks again.
	b.until("the pointer is locked", func() bool {
		if !b.Locked() && b.Has(ID("play")) {
			b.Click(ID("play"))
		}
		return Within(lockWait, b.Locked)
	})
	b.MoveMouse(1, 0) // The page drops the first sample after a lock.
	b.AwaitFrame()
}

// TakeMouseAt answers the prompt of whichever game is at a point, for as long as that asks.
func (b *Browser) TakeMouseAt(x, y float64) {
	b.owner.Helper()
	asks := fmt.Sprintf("!!document.elementFromPoint(%[1]v, %[2]v).shadowRoot?.elementFromPoint(%[1]v, %[2]v)?.closest(%[3]q)", x, y, ID("play"))
	b.until("the pointer is locked", func() bool {
		if !Eval[bool](b, asks) {
			return b.Locked()
		}
		b.ClickAt(x, y)
		return Within(lockWait, b.Locked)
	})
}

// Chat says a line, and waits until it has come back from the host.
func (b *Browser) Chat(line string) {
	b.owner.Helper()
	b.Say(line)
	b.AwaitSaid(line)
}

// Say types a line of chat and sends it.
func (b *Browser) Say(line string) {
	b.owner.Helper()
	b.Press("Enter")
	b.Await(ID("chat-input"))
	b.Type(line + "\r")
}

// AwaitSaid waits until a line has come from the host, and returns all that have. Lines that wait to be sent are not among them.
func (b *Browser) AwaitSaid(line string) (said []string) {
	b.owner.Helper()
	b.until(fmt.Sprintf("%q is said", line), func() bool {
		said = Eval[[]string](b, `Array.from(document.body.shadowRoot.querySelectorAll(".chat-log .said span"), text => text.textContent)`)
		return slices.Contains(said, line)
	})
	return said
}

// OpenMenu shows one of the menu's pages, such as "invite".
func (b *Browser) OpenMenu(tab string) {
	b.owner.Helper()
	if !b.Has(ID("menu")) {
		b.Press("Escape")
	}
	b.until("the pointer is free", func() bool { return !b.Locked() })
	b.Click(ID("tab-" + tab))
}
