package game

// Preset is a match that suits an evening of games. Rooms draw their votes and ready-made
// playlists from the presets of every game.
type Preset struct {
	// Title is shown beside the game's own: "Teams".
	Title string
	// Map is the first if it is empty, and an option that is left out has its default.
	Map     string
	Options map[string]int
	Minutes int
	// Fewest and Most are the numbers of people whom it suits, with bots to fill up. 0 is no bound.
	Fewest, Most int
}

// Suits reports whether so many people would enjoy the match.
func (p *Preset) Suits(people int) bool {
	return people >= p.Fewest && (p.Most == 0 || people <= p.Most)
}

// Award is an honour on the result screen, for whoever has most of one of the game's counts.
type Award struct {
	// Title names the honour, and Unit follows the figure: "Sharpshooter", 7 "headshots".
	Title, Unit string
	// UnitOfOne follows a figure of 1: "headshot". Without it, that figure stands alone.
	UnitOfOne string
	Count     Count
	// AtLeast is the smallest figure that deserves it, in the units that are reported. 0 stands for 1.
	AtLeast int32
}
