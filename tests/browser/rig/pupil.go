package rig

import (
	"fmt"
	"math"
	"strconv"

	"github.com/volley-game/volley/game/geom"
)

// Answers works out the problems of whoever the player of sums is facing, as the page shows them.
// There are none without a target.
func (b *Browser) Answers() (answers []int) {
	b.owner.Helper()
	for _, problem := range Eval[[]string](b, "Array.from("+Query(".su-targeting "+ID("problems"))+"?.children ?? [], p => p.textContent)") {
		var left, right int
		var sign string
		_, err := fmt.Sscan(problem, &left, &sign, &right)
		Check(b.owner, "reading the problem "+problem, err)
		answers = append(answers, map[string]int{"+": left + right, "−": left - right, "×": left * right}[sign])
	}
	return answers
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

// EndRound has the leader of a room of sums end the round from the menu and keep its results up, and waits for them.
func (b *Browser) EndRound() {
	b.owner.Helper()
	b.OpenMenu("match")
	b.Click(".menu-page .buttons > button:nth-child(1)")
	b.Click(".menu-page .buttons > button:nth-child(2)")
	b.Click(ID("play"))
	b.Await(ID("over"))
}

// FillWithBots has the leader set the size that bots fill the room to, and returns to play.
func (b *Browser) FillWithBots(players int) {
	b.owner.Helper()
	const slider = `[aria-label="Fill with bots to"]`
	b.OpenMenu("match")
	b.Await(slider)
	Eval[bool](b, fmt.Sprintf(`(slider => (slider.value = %d, slider.dispatchEvent(new Event("change"))))(%s)`, players, Query(slider)))
	b.Click(ID("play"))
}
