package wire

// AdaptiveSkill stands in place of a skill when the bots adapt to the people present.
const AdaptiveSkill = -1

// skillOfFormat1 is what a checkpoint of format 1 holds when nobody has chosen a skill.
const skillOfFormat1 = 4

// Rating is how well a person plays, or a bot in its present life.
type Rating struct {
	// Level is in hundredths of a bot's skill.
	Level int16
	// Streak is a person's wins in a row or, below zero, their losses.
	Streak int16
	// Chosen is false for a bot that has yet to be given a Level.
	Chosen bool
}

func (c codec) rating(r *Rating) {
	number(c, &r.Level)
	number(c, &r.Streak)
	c.flag(&r.Chosen)
}
