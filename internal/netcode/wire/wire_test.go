package wire

import (
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

func TestWidenCrossesTheWrapBothWays(t *testing.T) {
	assert.Equal(t, Seq(65537), Widen(1, Seq(65534)))
	assert.Equal(t, Seq(65534), Widen(65534, Seq(65537)))
	assert.Equal(t, game.Tick(1<<32+2), Widen(2, game.Tick(1<<32-1)))
	assert.Equal(t, int64(-70000), Widen(uint16(-70000&0xffff), int64(-69000)))
}

func TestSmallNumbersRoundTripAtTheStatedLength(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v, order := rapid.Uint32().Draw(t, "v"), rapid.Uint8Range(0, 10).Draw(t, "order")
		var w writer
		w.small(v, order)
		require.Equal(t, smallBits(v, order), w.bits())
		r := reader{bytes: w.finish()}
		require.Equal(t, v, r.small(order))
		require.NoError(t, r.finish())
	})
}

func TestAnyRowRoundTripsWholeAndAsADelta(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var (
			fields    []game.Field
			row, base []int32
		)
		for range rapid.IntRange(1, 80).Draw(t, "fields") {
			f := game.Field{Bits: rapid.Uint8Range(1, 31).Draw(t, "bits"), Signed: rapid.Bool().Draw(t, "signed")}
			fields = append(fields, f)
			row, base = append(row, f.Wrap(rapid.Int32().Draw(t, "value"))), append(base, f.Wrap(rapid.Int32().Draw(t, "base")))
		}
		copy(row[:rapid.IntRange(0, len(row)).Draw(t, "unchanged")], base)
		var w writer
		w.writeRow(fields, row)
		w.writeDelta(fields, row, base)

		r, whole, delta := reader{bytes: w.finish()}, make([]int32, len(row)), make([]int32, len(row))
		r.readRow(fields, whole)
		r.readDelta(fields, delta, base)
		require.NoError(t, r.finish())
		require.Equal(t, row, whole)
		require.Equal(t, row, delta)
	})
}

func TestChangeThatIsCodedOnceIsWrittenAsItWouldBeAfresh(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var (
			fields []game.Field
			base   State
			change = Change{State: State{Resting: rapid.Bool().Draw(t, "resting")}, Base: &base, BaseAge: 1}
		)
		for i := range rapid.IntRange(1, game.MaxFields).Draw(t, "fields") {
			fields = append(fields, game.Field{Bits: rapid.Uint8Range(1, 31).Draw(t, "bits")})
			change.State.Values[i] = fields[i].Wrap(rapid.Int32().Draw(t, "value"))
		}
		info, shared := &game.Info{Kinds: game.Kinds{{Fields: fields}}}, change
		shared.Coded = new(Coded)
		for range 3 {
			var afresh, once writer
			before := rapid.Uint8Range(0, 32).Draw(t, "bits before")
			afresh.write(math.MaxUint32, before)
			once.write(math.MaxUint32, before)
			afresh.writeChanges(info, []Change{change})
			once.writeChanges(info, []Change{shared})
			require.Equal(t, afresh.bits(), once.bits())
			require.Equal(t, afresh.finish(), once.finish())
		}
	})
}

func anyInputs(t *rapid.T) []game.Input {
	first := game.Tick(rapid.Int64Range(100, 1<<40).Draw(t, "tick"))
	inputs := make([]game.Input, rapid.IntRange(1, 40).Draw(t, "count"))
	for i := range inputs {
		bits, tick := rapid.Uint64().Draw(t, "controls"), first+game.Tick(i)
		inputs[i] = AsSent(game.Input{
			Controls: game.Controls{
				Buttons: game.Buttons(bits), Right: int8(bits >> 16), Forward: int8(bits >> 24),
				Yaw: geom.Angle(bits >> 32), Pitch: geom.Angle(bits >> 48), Choice: uint16(bits >> 7),
			},
			Tick: tick, Seen: game.Moment(tick) - game.Moment(rapid.Float64Range(-5, 99).Draw(t, "behind")),
			Snapshot: tick - game.Tick(rapid.IntRange(-5, 100).Draw(t, "snapshot")),
		})
	}
	return inputs
}

func TestInputPacketCarriesTheNewestInputsThatFit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sent := InputPacket{Number: 255, SentMs: 65535, Ack: 7, HeldMs: 9, AckMask: rapid.Uint32().Draw(t, "mask"), Inputs: anyInputs(t)}
		data := sent.Append(nil)
		require.LessOrEqual(t, len(data), MaxInputPacket)

		var got InputPacket
		require.NoError(t, got.Decode(data, sent.Inputs[0].Tick-3))
		require.GreaterOrEqual(t, len(got.Inputs), min(len(sent.Inputs), 4))
		sent.Inputs = sent.Inputs[len(sent.Inputs)-len(got.Inputs):]
		require.Equal(t, sent, got)
		require.Error(t, got.Decode(data[:len(data)-1], 0), "truncated")
	})
}

func TestSteadyAimingRepeatsAQuarterSecondOfInputs(t *testing.T) {
	packet := InputPacket{AckMask: math.MaxUint32 - 4}
	for tick := range game.Tick(MaxInputs) {
		controls := game.Controls{Buttons: 1, Forward: game.FullTilt, Yaw: geom.Angle(300 * tick), Pitch: geom.Angle(-40 * tick)}
		packet.Inputs = append(packet.Inputs, game.Input{Controls: controls, Tick: 100 + tick, Seen: game.Moment(90+tick) + game.Moment(tick%3)/10, Snapshot: 91 + tick + tick%5/4})
	}
	var got InputPacket
	require.NoError(t, got.Decode(packet.Append(nil), 100))
	assert.Greater(t, len(got.Inputs), int(game.MaxLateness))
}

func sampleMessages() []Message {
	return []Message{
		&Pass{Text: "signed"},
		&Piece{First: true, Bytes: []byte{1, 2}},
		&Replay{
			From: 5, To: 1 << 33, OwnViews: true, Best: Play{Player: 2, From: 9, To: 99},
			Moments: []game.Highlight{{Kind: game.Kill, By: game.Nobody, Victim: 1, At: 50}}, Roles: []Role{{From: 5, Player: 1, ID: 4, Name: "Zoë", Team: 1, Color: 0xff0000, Bot: true}},
		},
		&Footage{Start: 120, Owner: game.Nobody, Tape: Tape{1, 0, 0}},
		&KillCam{Play: Play{Player: 1, From: 3, To: 4}, Died: 5, Respawn: 155, Tapes: []Tape{{1}, nil}},
		&Spotlight{Player: 7},
		&Start{Round: 7, Tick: 1 << 33, You: 9, Game: "toy", LayoutHash: math.MaxUint32, Setup: game.Setup{Places: 8, Map: 1, Seed: math.MaxUint64, Options: []int32{-1, 4}, Start: 5}},
		&Roster{Members: []Member{{ID: 1, Player: game.Nobody, Name: "Zoë 🎯", Team: 2, Color: 0xffeedd, Leader: true, Owner: true}, {ID: 2, Helper: true}}},
		&Scores{Rows: []Score{{ID: 1, Score: math.MaxInt32, Kills: 2, Deaths: 3, Down: true, FPS: 65535, RTTMs: 40, Figures: game.Values{0, -3}}}},
		&Settings{Locked: true, Bots: 4, BotSkill: 7, Limit: 16, Endless: true, Options: []int32{3}},
		&Line{Kind: Renamed, ID: 3, Name: "新", Text: "<b>", Number: math.MaxInt32},
		&Emoted{ID: 3, Kind: EmoteKinds - 1},
		&Pinged{ID: 3, At: Spot{-1250, 170, 1 << 30}},
		&Refused{Text: "no", Line: 7, Passing: true},
		&Closed{Reason: CloseFailed},
		&Tally{Since: 1 << 33, Counts: [game.MaxCounts]int32{0: 5, game.MaxCounts - 1: math.MaxInt32}},
		&People{List: HelperList, People: []Person{{ID: 1 << 30, Name: "Zoë"}, {}}},
		&Evening{Stage: Podium, Until: 1 << 33, Played: 2, Queue: []Entry{{Game: "toy", Map: "plane", Title: "Fun", Options: []NamedOption{{"motes", -1}}, Minutes: 5}}, Fixed: true, Plan: 30, Voted: true},
		&Poll{Choices: []Entry{{Game: "toy"}}, Again: true, Votes: []Ballot{{ID: 4, Choice: 2}}},
		&Table{Rows: []TableRow{{Person{1, "Zoë"}, 1, Record{1, 2, 3, 4, 5, 6, 7, 8, 9}}}, Past: []PastEvening{{1 << 33, 5, 3, []Medallist{{"Bo", 2, 40}}}}},
		&Class{Paused: true, Naming: ListedNames, Free: []string{"Zoë"}, Absent: []string{"Bo"}, MustPick: true, Claim: "Bo"},
		&Lesson{Naming: GeneratedNames, Level: game.Level{Step: 5, Adapts: true}, Names: []string{"Zoë"}, Questions: []game.Question{{Text: "7 × 8", Answer: 56}}},
		&Register{SecondsLeft: 300, Rows: []RegisterRow{{Person{1, "Zoë"}, Struggling, game.Level{Step: 1}, 2, 3, 4}}},
		&Result{
			TeamScores: game.TeamScores{0, 3}, Awards: []Award{{"Ringer", "rings", Person{1, "Zoë"}, 7}},
			Lines: []game.ResultLine{{ID: 1, Name: "Zoë", Left: true, Place: 2, Team: 1, Score: 5, Kills: 4, Deaths: 3, Figures: game.Values{0, 9}, Points: 8}},
		},
	}
}

func TestEveryMessageRoundTrips(t *testing.T) {
	require.Len(t, sampleMessages(), int(tags))
	for _, sent := range sampleMessages() {
		got, err := decodeMessage(new(writer).writeMessage(sent))
		require.NoError(t, err)
		assert.Equal(t, sent, got)
	}
}

func TestLongestRosterTravelsInFragments(t *testing.T) {
	sent := &Roster{Members: make([]Member, MaxMembers)}
	for i := range sent.Members {
		sent.Members[i] = Member{ID: MemberID(i), Name: strings.Repeat("x", MaxName*40)}
	}
	var (
		assembler Assembler
		got       Message
		err       error
	)
	for fragment := range new(Splitter).Split(sent) {
		require.Nil(t, got)
		got, err = assembler.Add(fragment)
		require.NoError(t, err)
	}
	assert.Equal(t, sent, got)
}

func TestEndlessFragmentsAreRefused(t *testing.T) {
	var assembler Assembler
	fragment := make([]byte, MaxMessage)
	fragment[0] = moreFragments
	for range maxAssembled / (MaxMessage - 1) {
		_, err := assembler.Add(fragment)
		require.NoError(t, err)
	}
	_, err := assembler.Add(fragment)
	assert.ErrorIs(t, err, ErrMalformed)
}

func TestLongRequestIsCutAtACharacterAndFits(t *testing.T) {
	data := (&Request{Verb: Say, Text: strings.Repeat("語", 2000)}).Append(nil)
	got, err := DecodeRequest(data)
	require.NoError(t, err)
	assert.LessOrEqual(t, len(data), MaxMessage)
	assert.True(t, utf8.ValidString(got.Text))
	assert.Len(t, got.Text, MaxText/3*3)
}
