package game

// Rules is what a game decides for itself. It writes the first three methods. [BaseMatch] has
// a default for each of the rest, which the game replaces by declaring a method of that name.
type Rules interface {
	// Apply runs one input of a present player.
	Apply(p Player, in Input)
	// Self writes a present player's exact state, laid out as Info.Self.
	Self(p Player, dst []int32)
	// Show writes what exists into its slots, which start out empty. Like every method
	// that only reports, it changes nothing that is saved.
	Show(dst []Entity)

	// Update advances all that no input drives by one tick.
	Update()
	// Spawn starts a new life for a player who enters the world.
	Spawn(p Player)
	// Resume is called in place of Spawn for one who is back after a short absence.
	Resume(p Player)
	// Think chooses this tick's controls for a present player who is a bot, of a
	// skill up to MaxSkill. What the bot remembers is match state.
	Think(p Player, skill int) Controls
	// Command runs Info.Commands[command] for a player, or for Nobody when the
	// leader only watches. The room has checked the right and the range.
	Command(p Player, command int, value int32)
	// Priority says how much the viewer, who may be Nobody or out of the world, needs
	// the entity in an occupied slot. Players predict their own bodies, so those are Hidden.
	Priority(viewer Player, slot int) Priority

	// Down reports whether a present player is waiting to respawn.
	Down(p Player) bool
	// Yields reports whether a player's turn is over, as the loser's is after a duel. If
	// anyone is queueing, the room gives them the place.
	Yields(p Player) bool
	// Figures is a player's own columns of a [Result], laid out as Info.Figures.
	Figures(p Player) Values

	// Contested reports whether there is anyone to play against. The clock stops while there is not.
	Contested() bool
	// Tied reports whether a match whose time has run out must go on into Overtime.
	Tied() bool
	// OnFinish is called as the match becomes Over.
	OnFinish()
	// OnRestart is called when the scores have been cleared for a rematch, and before
	// the present players spawn.
	OnRestart()

	// Valid checks a state that has just been loaded from untrusted bytes: all that is used
	// as an index or an enumeration. Whatever it accepts must run without a panic.
	Valid() bool
	// OnLoad forgets what is not saved, such as rewind history.
	OnLoad()
}

// MaxSkill is the skill of the best bot.
const MaxSkill = 7

// Update does nothing.
func (*BaseMatch) Update() {}

// Spawn does nothing.
func (*BaseMatch) Spawn(Player) {}

// Resume does nothing.
func (*BaseMatch) Resume(Player) {}

// Think leaves a bot standing still.
func (*BaseMatch) Think(Player, int) Controls { return Controls{} }

// Command does nothing.
func (*BaseMatch) Command(Player, int, int32) {}

// Priority sends all but the viewer's own body in every snapshot.
func (*BaseMatch) Priority(viewer Player, slot int) Priority {
	return EverySnapshot.If(slot != int(viewer))
}

// Down is false.
func (*BaseMatch) Down(Player) bool { return false }

// Yields is false.
func (*BaseMatch) Yields(Player) bool { return false }

// Figures is empty.
func (*BaseMatch) Figures(Player) Values { return Values{} }

// Contested is true, so the clock always runs.
func (*BaseMatch) Contested() bool { return true }

// OnFinish does nothing.
func (*BaseMatch) OnFinish() {}

// OnRestart does nothing.
func (*BaseMatch) OnRestart() {}

// Valid accepts any state of the game's own.
func (*BaseMatch) Valid() bool { return true }

// OnLoad does nothing.
func (*BaseMatch) OnLoad() {}
