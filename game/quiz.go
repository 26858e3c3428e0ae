package game

// Limits on a list of questions.
const (
	MaxQuestions = 200
	// MaxQuestionText counts characters.
	MaxQuestionText = 40
	// MaxAnswer is the greatest answer, and 0 the least. An answer has to fit in [Controls.Choice].
	MaxAnswer = 9_999
)

// MaxLevel is the hardest level of a [Quiz], and 1 the easiest.
const MaxLevel = 5

// Question is something to ask that has a whole number for its answer.
type Question struct {
	// Text is as it is shown: "7 × 8", "? + 4 = 9" or "Sides of a hexagon".
	Text   string
	Answer int32
}

// Mark is one answer of one player.
type Mark struct {
	Player Player
	// Asked is empty for a wrong answer that might have been meant for any of several questions.
	Asked Question
	// Topic groups questions, such as "multiplication". It is empty when it is not known.
	Topic string
	Given int32
	Right bool
	// Took is the time that the player spent on it.
	Took Tick
}

// Level is how hard a player's questions are.
type Level struct {
	// Step is from 1 to MaxLevel, or 0 for the lesson just as it is set.
	Step uint8
	// Adapts lets the game move Step as the player does well or badly.
	Adapts bool
}

// Preview tells a teacher what a setup of a [Quiz] would ask.
type Preview struct {
	// Words describes it, a sentence to a line.
	Words []string
	// Samples are the texts of some of its questions.
	Samples []string
}

// Quiz is a [Match] that asks questions, and so can be played by a class. If it has figures named
// right, wrong and seconds (the mean of a right answer), a server's results take those from the stored marks.
type Quiz interface {
	// TakeMarks returns people's answers since the last call, valid until the match next
	// changes. A warm-up has none.
	TakeMarks() []Mark
	// DeferVerdicts is called before each tick by a room whose marks are stored. An answer that makes a
	// mark then scores nothing, and its player is told nothing and asked nothing more, until GiveVerdict.
	// A match that is loaded asks such a question again.
	DeferVerdicts()
	// GiveVerdict counts a mark that has been stored. After a load it may be one that another host has
	// made since the save, whose question must not be asked again.
	GiveVerdict(Mark)
	// SetLevel and LevelOf are for a player who has joined.
	SetLevel(p Player, level Level)
	LevelOf(p Player) Level
}
