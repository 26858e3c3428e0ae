package rig

import (
	"fmt"
	"math"
	"strconv"

	"github.com/volley-game/volley/game/geom"
)

// Answer works out the problem that the page of sums shows, if it is asking one.
func (b *Browser) Answer() (answer int, ok bool) {
	b.owner.Helper()
	parts := Eval[[]string](b, "Array.from("+Query(`[data-face="asking"] `+ID("problem"))+"?.children ?? [], part => part.textContent)")
	if len(parts) == 0 {
		return 0, false
	}
	var left, right int
	var sign string
	_, err := fmt.Sscan(parts[0], &left, &sign, &right)
	Check(b.owner, "reading the problem "+parts[0], err)
	return map[string]int{"+": left + right, "−": left - right, "×": left * right, "÷": left / max(1, right)}[sign], true
}

// AwaitAnswer is the answer to the next problem that is asked. It presses a key, since none is asked before the first.
func (b *Browser) AwaitAnswer() (answer int) {
	b.owner.Helper()
	Until(b.owner, "a problem is asked", func() (ok bool) {
		if answer, ok = b.Answer(); !ok {
			b.Press("Space")
		}
		return ok
	})
	return answer
}

// TypeNumber presses the keys of a number's digits, on the "Digit" row or the "Numpad".
func (b *Browser) TypeNumber(keys string, number int) {
	b.owner.Helper()
	for _, digit := range strconv.Itoa(number) {
		b.Press(keys + string(digit))
	}
}

// PointStick pushes the left stick of a gamepad that is plugged in towards a point, by a share of its travel.
// It returns how far away the point is.
func (b *Browser) PointStick(point geom.Vec, travel float64) float64 {
	b.owner.Helper()
	way := point.Sub(b.You().Feet())
	push := travel / math.Max(way.Len(), 0.01)
	b.Sticks(way.X*push, way.Z*push, 0, 0)
	return way.Len()
}

// FillWithBots has the leader set the size that bots fill the room to, and returns to play. It fixes their
// skill, since bots that adapt are slow to put down a player who does nothing.
func (b *Browser) FillWithBots(players int) {
	b.owner.Helper()
	b.OpenMenu("match")
	b.SetSlider("Bot skill", 4)
	b.SetSlider("Fill with bots to", players)
	b.Click(ID("play"))
}

// SetSlider lets go of the slider that has a label at a value.
func (b *Browser) SetSlider(label string, value int) {
	b.owner.Helper()
	slider := fmt.Sprintf("[aria-label=%q]", label)
	b.Await(slider)
	Eval[bool](b, fmt.Sprintf(`(slider => (slider.value = %d, slider.dispatchEvent(new Event("change"))))(%s)`, value, Query(slider)))
}
