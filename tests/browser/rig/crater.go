package rig

// WayToRover leads from the crater's spawns, through the hall's door, to a rover. Side is 1 for red and -1 for blue.
func WayToRover(side float64) []Leg {
	return []Leg{{X: 8, Z: 116 * side}, {X: 8, Z: 107 * side}, {X: 0, Z: 101 * side}, {X: 0, Z: 92 * side}, {X: 24, Z: 88.5 * side}}
}

// Board takes the seat that the prompt offers in those words.
func (b *Browser) Board(offer string) {
	b.owner.Helper()
	b.AwaitText(ID("rover-prompt"), offer)
	b.Press("KeyE")
	b.AwaitText(ID("rover-prompt"), "Get out")
}
