package network_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/tests/pupil"
)

// statuses is how many players' scores a frame holds.
func statuses(f *game.Frame) (n int) {
	for i := range f.Poses {
		n += int(game.OneIf(pupil.Find(f.Poses[i:i+1], "Status") != nil))
	}
	return n
}

func (s *school) letWatch() *netsim.Player {
	who := room.Applicant{Token: s.NewToken(), Watch: true, Knock: true}
	_, err := s.JoinAs(who, schoolLink)
	require.ErrorIs(s.t, err, room.ErrLocked)
	s.run(time.Second)
	lists := netsim.Received[*wire.People](s.teacher)
	knocking := lists[slices.IndexFunc(lists, func(l *wire.People) bool { return len(l.People) > 0 })]
	s.teacher.Client.Request(wire.Request{Verb: wire.Admit, Value: int32(knocking.People[0].ID)})
	s.run(time.Second)
	watcher, err := s.JoinAs(who, schoolLink)
	require.NoError(s.t, err)
	return watcher
}

func TestClassIsSentOnlyItsBestFewAndEachPupilTheirOwnScore(t *testing.T) {
	t.Parallel()
	s := newSchool(t, true)
	// The later a pupil comes, the better they do, so an order by score differs from one by arrival.
	var scripts []*pupil.Script
	var pupils []*netsim.Player
	for n, rights := range []int{1, 2, 3, 8} {
		script, p := pupil.NewScript(uint64(n), slices.Repeat([]bool{true}, rights)...), s.Join("Pupil", schoolLink)
		p.Play = func() game.Controls { return script.Play(p.Frame) }
		scripts, pupils = append(scripts, script), append(pupils, p)
	}
	watcher := s.letWatch()
	for _, p := range s.Players {
		own := int(game.OneIf(slices.Contains(pupils, p)))
		p.OnFrame = func(f *game.Frame) {
			if f != nil {
				require.LessOrEqual(t, statuses(f), own)
			}
		}
	}
	s.until("every script is done", func() bool { return !slices.ContainsFunc(scripts, func(s *pupil.Script) bool { return !s.Done() }) })
	watcher.Client.Request(wire.Request{Verb: wire.Replays})
	s.teacher.Client.Request(wire.Request{Verb: wire.End})
	s.run(3 * time.Second)

	all := s.Room.LastResult().Lines
	require.Len(t, all, 4)
	require.Greater(t, all[1].Score, all[2].Score)
	for _, p := range s.Players {
		assertScoreboardsHideTheRest(t, p)
		want := slices.DeleteFunc(slices.Clone(all), func(l game.ResultLine) bool { return l.Place > 2 && room.SeatID(l.ID) != p.ID })
		for i := range want {
			want[i].Figures, want[i].Place = game.Values{}, want[i].Place*int(game.OneIf(i < 2))
		}
		result := lastOf[*wire.Result](t, p)
		assert.Equal(t, want, result.Lines)
		assert.Equal(t, p == pupils[3], slices.ContainsFunc(result.Awards, func(a wire.Award) bool { return a.Title == "Quick thinker" }))
		assert.Empty(t, lastOf[*wire.Table](t, p).Rows)
		assert.Equal(t, p == s.teacher, len(netsim.Received[*wire.Register](p)) > 0)
		for _, m := range p.Client.Members() {
			i := slices.IndexFunc(want, func(l game.ResultLine) bool { return room.SeatID(l.ID) == m.ID })
			if i >= 0 {
				assert.Equal(t, []int{int(want[i].Score), want[i].Place}, []int{int(m.Score.Score), int(m.Score.Place)})
			}
		}
	}
	assertReplayHasNoScores(t, s, watcher)
}

func assertScoreboardsHideTheRest(t *testing.T, p *netsim.Player) {
	t.Helper()
	for _, scores := range netsim.Received[*wire.Scores](p) {
		rest := slices.DeleteFunc(slices.Clone(scores.Rows), func(row wire.Score) bool { return row.Place > 0 })
		require.LessOrEqual(t, len(scores.Rows)-len(rest), 2)
		require.True(t, slices.IsSortedFunc(rest, func(a, b wire.Score) int { return int(a.ID) - int(b.ID) }), "the order would rank them")
		for _, row := range rest {
			if row.ID != p.ID {
				require.Equal(t, wire.Score{ID: row.ID, FPS: row.FPS, RTTMs: row.RTTMs}, row)
			}
		}
	}
}

func assertReplayHasNoScores(t *testing.T, s *school, viewer *netsim.Player) {
	t.Helper()
	replay, info := lastOf[*wire.Replay](t, viewer), viewer.Client.Info()
	require.False(t, replay.OwnViews)
	start := wire.SegmentStart(replay.To) - wire.SegmentTicks
	viewer.Client.Request(wire.Request{Verb: wire.Fetch, Segment: start, Owner: game.Nobody})
	s.run(time.Second)
	var playhead wire.Playhead
	playhead.Load(info, start, lastOf[*wire.Footage](t, viewer).Tape, game.Nobody)
	recorded := map[string]bool{}
	for slot := range info.Slots {
		if state := playhead.State(slot, start+wire.SegmentTicks); state != nil && state.Kind != game.Empty {
			recorded[info.Kinds[state.Kind].Name] = true
		}
	}
	assert.Contains(t, recorded, "Person")
	assert.NotContains(t, recorded, "Status")
}
