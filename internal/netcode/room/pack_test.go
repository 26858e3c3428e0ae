package room_test

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// pack returns the count of the builds that follow, each of which waits so long for its turn.
func pack(w *netsim.World, wait time.Duration) (builds *int) {
	builds = new(int)
	w.Room.Pack(func(build func()) time.Duration {
		*builds++
		build()
		w.Now += wait
		return w.Now
	})
	return builds
}

func dropAll(w *netsim.World) {
	for _, p := range w.Players {
		p.Drop()
	}
	w.Run(time.Second)
}

func TestPackedRoomIsBuiltAgainOnlyForSomebodyWhoComes(t *testing.T) {
	w, p := lively(t)
	score := member(t, p[0], p[1].ID).Score.Score
	dropAll(w)
	checkpoint, status := w.Room.Checkpoint(nil), w.Room.Status()

	builds := pack(w, 3*time.Second)
	assert.Equal(t, checkpoint, w.Room.Checkpoint(nil))
	w.Run(time.Minute)
	assert.Equal(t, status, w.Room.Status())
	assert.Zero(t, *builds)

	bo := follow(t, w, p[1])
	w.Run(time.Second)
	assert.Equal(t, 1, *builds)
	assert.Equal(t, score, member(t, bo, p[1].ID).Score.Score)
	assert.Zero(t, w.Room.Status().Drops.Ticks, "the wait for a build is no stall")
}

func TestPackedRoomRefusesAJoinWithoutBeingBuilt(t *testing.T) {
	w, p := gather(t, room.Config{MaxPeople: 4}, "Ana", "Bo", "Cy")
	enter(t, w, television)
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Kick, Value: int32(p[2].ID)}))
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.SetLimit, Value: 2}))
	dropAll(w)
	builds := pack(w, 0)
	require.ErrorIs(t, refusal(w, room.Applicant{Token: p[2].Token}), room.ErrKicked)
	require.ErrorIs(t, refusal(w, room.Applicant{Token: w.NewToken()}), room.ErrFull)
	require.ErrorIs(t, refusal(w, watcherWith(w.NewToken())), room.ErrFull)
	assert.Zero(t, *builds)

	w.Run(time.Minute)
	require.NoError(t, refusal(w, room.Applicant{Token: w.NewToken()}), "a held seat gives way by now")
	assert.Equal(t, 1, *builds)
	assert.Equal(t, 2, w.Room.Status().Seats)
}

func TestPackedRoomThatIsLockedIsNotBuiltForAKnock(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana")
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Lock, Value: 1}))
	dropAll(w)
	builds := pack(w, 0)
	for _, stranger := range []room.Applicant{{}, {Knock: true}, {Watch: true, Knock: true}} {
		stranger.Token = w.NewToken()
		require.ErrorIs(t, refusal(w, stranger), room.ErrLocked)
		w.Run(time.Second)
	}
	assert.Zero(t, *builds)
}

func TestSeatsOfAPackedRoomRunOut(t *testing.T) {
	w, _ := gather(t, room.Config{}, "Ana")
	dropAll(w)
	pack(w, 0)
	w.Room.Advance(w.Now + 9*time.Minute)
	assert.Equal(t, 1, w.Room.Status().Seats)
	w.Room.Advance(w.Now + 10*time.Minute)
	assert.Zero(t, w.Room.Status().Seats)
}

func TestPackedRoomKeepsItsRecordingWithinItsAllowance(t *testing.T) {
	w, _ := gather(t, room.Config{}, "Ana")
	w.Run(10 * time.Second)
	dropAll(w)
	builds, allowance := pack(w, 0), w.Room.Recorded()/2
	require.Positive(t, allowance)
	w.Room.LimitRecording(func() int { return allowance })
	w.Run(time.Second)
	assert.LessOrEqual(t, w.Room.Recorded(), allowance)
	assert.Zero(t, *builds)
}

func TestPackedRoomErasesAPupil(t *testing.T) {
	c, _ := markedClass(t, "Ana")
	dropAll(c.World)
	pack(c.World, 0)
	seats := c.Room.Status().Seats
	c.Room.Erase(wire.Erasures{}.With(wire.Everybody))
	assert.Equal(t, seats-1, c.Room.Status().Seats)
}

func TestRoomIsNotPackedWhileAnybodyIsInItOrFollowsIt(t *testing.T) {
	old, _ := gather(t, room.Config{}, "Ana")
	moved := move(t, old.Room.Checkpoint(nil), games())
	buildsForJoin := func(w *netsim.World) int {
		builds := pack(w, 0)
		_, err := w.Room.Admit(room.Applicant{}, w.Now)
		require.NoError(t, err)
		return *builds
	}
	assert.Zero(t, buildsForJoin(old))
	assert.Zero(t, buildsForJoin(moved))
	moved.Run(20 * time.Second)
	assert.Equal(t, 1, buildsForJoin(moved))
}

// unloadable is a game that takes back nothing that it has saved.
type unloadable struct{ game.Game }

type unloadableMatch struct{ game.Match }

func (g unloadable) NewMatch(setup game.Setup) game.Match {
	return unloadableMatch{g.Game.NewMatch(setup)}
}

func (unloadableMatch) Load([]byte) error { return errors.New("refused") }

func TestMatchThatCouldNotBeLoadedIsNotPacked(t *testing.T) {
	w := netsim.New(t, room.Config{Games: game.Catalog{unloadable{games()[0]}}})
	builds := pack(w, 0)
	w.Join("Ana", link)
	assert.Zero(t, *builds)
}

func TestEveryCallIsSafeOnAPackedRoom(t *testing.T) {
	for method := range reflect.TypeFor[*room.Room]().Methods() {
		c, _ := markedClass(t, "Ana")
		dropAll(c.World)
		pack(c.World, 0)
		args := []reflect.Value{reflect.ValueOf(c.Room)}
		for arg := range method.Type.Ins() {
			if arg.Kind() != reflect.Pointer {
				args = append(args, reflect.Zero(arg))
			}
		}
		// A method that takes a pointer has no zero value to try.
		if len(args) == method.Type.NumIn() {
			assert.NotPanics(t, func() { method.Func.Call(args) }, method.Name)
		}
	}
}
