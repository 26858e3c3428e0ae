package room

import (
	"cmp"
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// Unless the leader fixes their skill, bots adapt. Each person has a rating, which rises with a
// kill and falls with a death until the two are about even. Each bot plays at the rating of one
// of its opponents, and takes a new one only between its lives.

// Ratings and their steps, in hundredths of a skill. A newcomer's rating is 0.
const (
	perSkill = 100
	// A rating may pass either end by a skill, so that one odd result does not bring it back from there.
	lowestRating, highestRating = -perSkill, (game.MaxSkill + 1) * perSkill
	// A step grows with each win or loss in a row, so that a mismatch soon ends and an even fight changes little.
	baseStep, stepPerStreak, longestStreak = 50, 40, 4
	// A win is worth this many hundredths of a step, so people settle at a few more kills than deaths.
	winShare = 90
)

const (
	// unattendedSkill is that of bots with no people among them.
	unattendedSkill = 4
	// rateEvery is shorter than any game keeps a player down.
	rateEvery = game.Second / 4
	// reviewEvery is the calm interval for games without deaths or without kills: see [Room.review].
	reviewEvery = 30 * game.Second
)

// form is how well a person has lately played, or how well a bot is to play.
type form struct {
	wire.Rating
	// The rest is what the room last saw of the player's match, if seen is set.
	seen          bool
	since         game.Tick
	kills, deaths int32
	// score is as of the last review, if reviewed is set.
	score    int32
	reviewed bool
}

// win and lose move a person's rating.
func (f *form) win() {
	streak := within(int(f.Streak), 0, longestStreak)
	f.move((baseStep+stepPerStreak*streak)*winShare/100, streak+1)
}

func (f *form) lose() {
	streak := within(-int(f.Streak), 0, longestStreak)
	f.move(-baseStep-stepPerStreak*streak, -streak-1)
}

func (f *form) move(step, streak int) {
	f.Level, f.Streak = int16(within(int(f.Level)+step, lowestRating, highestRating)), int16(streak)
}

// skillOf is the skill at which a bot thinks in this tick.
func (r *Room) skillOf(bot *seat) int {
	if r.settings.BotSkill != wire.AdaptiveSkill {
		bot.form.Chosen = false
		return r.settings.BotSkill
	}
	if !bot.form.Chosen {
		bot.form.Rating = wire.Rating{Chosen: true, Level: int16(r.levelFor(bot))}
	}
	return within((int(bot.form.Level)+perSkill/2)/perSkill, 0, game.MaxSkill)
}

// levelFor spreads the bots of a team evenly over the ratings of the people whom they play
// against, or else with. So in a mixed group everybody has someone of their own size.
func (r *Room) levelFor(bot *seat) int {
	team := r.standing(bot).Team
	levels := r.levelsOfPeople(team)
	if len(levels) == 0 {
		levels = r.levelsOfPeople(0)
	}
	if len(levels) == 0 {
		return unattendedSkill * perSkill
	}
	var before, bots int
	for _, s := range r.round.places {
		if s == bot {
			before = bots
		}
		if s != nil && s.bot && r.standing(s).Team == team {
			bots++
		}
	}
	// A bot that falls just between two people goes to the weaker.
	return levels[((2*before+1)*len(levels)-1)/(2*bots)]
}

// levelsOfPeople is the ratings of those who play and are not in a team, the lowest first. With
// team 0 it leaves out nobody. It is valid until the next call.
func (r *Room) levelsOfPeople(notIn uint8) []int {
	levels := r.scratch.levels[:0]
	for _, s := range r.round.places {
		if s != nil && !s.bot && r.plays(s) && (notIn == 0 || r.standing(s).Team != notIn) {
			levels = append(levels, int(s.form.Level))
		}
	}
	slices.Sort(levels)
	r.scratch.levels = levels
	return levels
}

// followForm rates the people, and has the bots that are between lives choose their skill again.
func (r *Room) followForm() {
	course := r.round.match.Progress()
	if r.tick%rateEvery != 0 && r.tick != course.Began {
		return
	}
	// Against bots of a fixed skill, kills and deaths would only push a rating to one end.
	rated := r.settings.BotSkill == wire.AdaptiveSkill && (course.Phase == game.Playing || course.Phase == game.Overtime)
	for _, s := range r.round.places {
		if s != nil {
			r.followSeat(s, rated)
		}
	}
	if r.tick%reviewEvery == 0 {
		r.review(rated)
	}
}

func (r *Room) followSeat(s *seat, rated bool) {
	f, state := &s.form, r.round.match.StateOf(s.player)
	afresh := f.seen && f.since != state.Tally.Since
	f.reviewed = f.reviewed && !afresh
	switch {
	case s.bot:
		down := r.standing(s).Down
		r.round.botsGoDown = r.round.botsGoDown || down
		f.Chosen = f.Chosen && !down && !afresh
	case rated && f.seen && !afresh:
		for range min(state.Kills-f.kills, longestStreak) {
			f.win()
		}
		if state.Deaths > f.deaths {
			f.lose()
		}
	}
	f.seen, f.since, f.kills, f.deaths = true, state.Tally.Since, state.Kills, state.Deaths
}

// review judges those who have no kill in the match by what they have scored since the last one,
// against the bots' mean. In a match where no bot has gone down, it also stands for the end of their lives.
func (r *Room) review(rated bool) {
	var bots, botsGained int64
	for _, s := range r.round.places {
		if s != nil && s.bot && s.form.reviewed {
			bots, botsGained = bots+1, botsGained+int64(r.standing(s).Score-s.form.score)
		}
	}
	for _, s := range r.round.places {
		if s == nil {
			continue
		}
		f, standing := &s.form, r.standing(s)
		if s.bot {
			f.Chosen = f.Chosen && r.round.botsGoDown
		} else if rated && s.present && f.reviewed && standing.Kills == 0 {
			switch cmp.Compare(int64(standing.Score-f.score)*bots, botsGained) {
			case 1:
				f.win()
			case -1:
				f.lose()
			}
		}
		f.score, f.reviewed = standing.Score, s.present
	}
}
