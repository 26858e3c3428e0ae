package wire

import "github.com/volley-game/volley/game"

// Verb is what a [Request] asks for.
type Verb uint8

// Verbs that anyone may use.
const (
	// Say sends Text to the chat. Value is any number that the sender knows the line by, and comes
	// back in a [Line] or a [Refused].
	Say Verb = iota
	// Rename changes the name to Text.
	Rename
	// Leave frees the seat at once.
	Leave
	// ReportFPS tells the scoreboard the frame rate, Value.
	ReportFPS
	// JoinTeam moves to the team Value.
	JoinTeam
	// Enter says that the player has taken the controls.
	Enter
	// Vote votes for the choice Value of the [Poll].
	Vote
	// Emote shows everyone the [EmoteKind] Value.
	Emote
	// Ping marks the spot At for the sender's team.
	Ping
	// Claim asks a class's teachers to make the sender the pupil named Text, or takes that back if Text is empty.
	Claim
	// Replays asks for each [Replay], and unless Value is 0 for each [KillCam].
	Replays
	// Fetch asks for the [Footage] of a Segment and an Owner, while a [Replay] is on offer.
	Fetch
	// Got acknowledges PiecesPerAck of [Piece].
	Got
	// Command runs the game's command Text with Value. Some are the leader's.
	Command
)

// Verbs of the leader.
const (
	// Kick removes the member Value, and bars their token and their browser.
	Kick Verb = Command + 1 + iota
	// Lead hands the lead to the member Value.
	Lead
	// Lock shuts the room to newcomers, or opens it when Value is 0.
	Lock
	// SetBots sets the size that bots fill the room to.
	SetBots
	// SetSkill fixes the bots' skill, or with [AdaptiveSkill] lets it adapt.
	SetSkill
	// SetLimit sets the most people that the room takes.
	SetLimit
	// SetOption sets the game's option Text, from the next restart.
	SetOption
	// Shuffle deals the teams again.
	Shuffle
	// Restart starts the match again on the same map.
	Restart
	// Switch starts the game Text on Map with a new seed: now, or after this
	// match if Value is 1.
	Switch
	// Assist allows aim assist, or forbids it when Value is 0.
	Assist
	// Chat lets everyone chat, or only the leader when Value is 0.
	Chat
	// Unkick undoes the kick of the person Value.
	Unkick
	// Admit lets in the person Value, who knocks, and Decline turns them away.
	Admit
	Decline
	// Promote makes the member Value a helper, and Demote takes that back. Both are the owner's.
	Promote
	Demote
	// Begin ends a warm-up or a result with a countdown to the next match, and a podium with another evening's warm-up.
	Begin
	// End ends the match now, and the evening too if Value is 1.
	End
	// Hold keeps a result up until Begin.
	Hold
	// Plan queues a ready-made playlist of about Value minutes, or asks for votes if Value is 0.
	Plan
	// PutEntry makes Text the match at the index Value of the queue, which may be its end. DropEntry
	// removes that match, and RaiseEntry moves it up by one.
	PutEntry
	DropEntry
	RaiseEntry
	// Part is one piece of a Text that is too long for a request. Value counts the pieces before it,
	// here and in the request that brings the last.
	Part
)

// Verbs of a class's teachers.
const (
	// Pause stops the match, or lets it go on when Value is 0.
	Pause Verb = Part + 1 + iota
	// PlayOn ends a [SavingStalled] without waiting for the store.
	PlayOn
	// Extend adds a minute to the clock.
	Extend
	// Gather leaves a result for a warm-up.
	Gather
	// SetNaming sets the [Naming].
	SetNaming
	// SetName renames the pupil Value.
	SetName
	// SetLevel sets the level of the pupil Value, or of all if that is 0. Text is the step, and then " adapts" if it does.
	SetLevel
	// Merge makes the pupil Value one with the pupil whose ID is in Text, who remains. With no Text it turns a [Claim] down.
	Merge
	// SetNames sets the class list, a name to a line. Like the next two, it may follow [Part].
	SetNames
	// SetQuestions sets the lesson's own questions, from the next round. Each line has an answer, a space and a text.
	SetQuestions
	// Practise starts one round on such questions.
	Practise
	verbs
)

var verbNames = [verbs]string{
	"say", "rename", "leave", "fps", "team", "enter", "vote", "emote", "ping", "claim", "replays", "fetch", "got", "command",
	"kick", "lead", "lock", "bots", "skill", "limit", "option", "shuffle", "restart", "switch", "assist", "chat",
	"unkick", "admit", "decline", "promote", "demote",
	"begin", "end", "hold", "plan", "putEntry", "dropEntry", "raiseEntry", "part",
	"pause", "playOn", "extend", "gather", "naming", "name", "level", "merge", "names", "questions", "practise",
}

// Verbs is every verb, in order.
func Verbs() []Verb {
	all := make([]Verb, verbs)
	for i := range all {
		all[i] = Verb(i)
	}
	return all
}

// String is the verb's name in the page's API.
func (v Verb) String() string { return verbNames[v] }

// Request is what a client sends on the reliable channel. It is never fragmented: see [Part].
type Request struct {
	Verb      Verb
	Value     int32
	Text, Map string
	At        Spot
	Segment   game.Tick
	Owner     game.Player
}

func (q *Request) code(c codec) {
	enum(c, &q.Verb, verbs)
	number(c, &q.Value)
	c.text(&q.Text)
	if q.Verb == Switch {
		c.text(&q.Map)
	}
	if q.Verb == Ping {
		c.spot(&q.At)
	}
	if q.Verb == Fetch {
		wide(c, &q.Segment)
		number(c, &q.Owner)
	}
}

// Append encodes the request.
func (q *Request) Append(dst []byte) []byte {
	w := writer{bytes: dst}
	q.code(codec{w: &w})
	return w.finish()
}

// DecodeRequest reads a request.
func DecodeRequest(data []byte) (Request, error) {
	var q Request
	r := reader{bytes: data, failed: len(data) > MaxMessage}
	q.code(codec{r: &r})
	return q, r.finish()
}
