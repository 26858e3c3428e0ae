package room_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// enter has someone join who must get in. Without a token they are new.
func enter(t *testing.T, w *netsim.World, who room.Applicant) *netsim.Player {
	t.Helper()
	if who.Token == (room.Token{}) {
		who.Token = w.NewToken()
	}
	p, err := w.JoinAs(who, link)
	require.NoError(t, err)
	w.Run(400 * time.Millisecond)
	return p
}

func refusal(w *netsim.World, who room.Applicant) error {
	_, err := w.Room.Admit(who, w.Now)
	return err
}

func about(verb wire.Verb, id room.SeatID) wire.Request {
	return wire.Request{Verb: verb, Value: int32(id)}
}

var (
	lock  = wire.Request{Verb: wire.Lock, Value: 1}
	leave = wire.Request{Verb: wire.Leave}
	olga  = room.Applicant{Name: "Olga", Owner: true}
)

func leaders(viewer *netsim.Player) (names []string) {
	for _, m := range viewer.Client.Members() {
		if m.Leader {
			names = append(names, m.Name)
		}
	}
	return names
}

// listed is a list as a player was last sent it, or nil if they never were.
func listed(p *netsim.Player, list wire.List) (people []wire.Person) {
	for _, m := range netsim.Received[*wire.People](p) {
		if m.List == list {
			people = m.People
		}
	}
	return people
}

func TestOwnerLeadsFromArrivalHoweverIdle(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana")
	p[0].Play = netsim.Roam(1, 0, 0)
	owner := enter(t, w, olga)
	assert.Equal(t, []string{"Olga"}, leaders(p[0]))
	assert.True(t, member(t, p[0], owner.ID).Owner)
	assert.Contains(t, ask(w, owner, about(wire.Lead, p[0].ID)), "leads whenever")

	w.Run(130 * time.Second)
	assert.Equal(t, []string{"Olga"}, leaders(p[0]))
	owner.Drop()
	w.Run(16 * time.Second)
	assert.Equal(t, []string{"Ana"}, leaders(p[0]))
	assert.Equal(t, "the room's owner cannot be kicked", ask(w, p[0], about(wire.Kick, owner.ID)))
}

func TestOwnerLeadsOnBothDevices(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana")
	laptop, phone := enter(t, w, olga), enter(t, w, olga)
	assert.Equal(t, []string{"Olga", "Olga 2"}, leaders(p[0]))
	assert.NotEmpty(t, ask(w, phone, about(wire.Kick, laptop.ID)))
	assert.Empty(t, ask(w, phone, wire.Request{Verb: wire.Command, Text: "award", Value: 1}))
	assert.Empty(t, ask(w, phone, about(wire.Kick, p[0].ID)))
	assert.Len(t, listed(laptop, wire.KickedList), 1)
	assert.Len(t, listed(phone, wire.KickedList), 1)
}

func TestOwnershipIsWhatTheLastJoinSaid(t *testing.T) {
	w, _ := gather(t, room.Config{})
	former := enter(t, w, olga)
	former = enter(t, w, room.Applicant{Token: former.Token})
	assert.False(t, member(t, former, former.ID).Owner)

	owner := enter(t, w, room.Applicant{Name: "Pia", Owner: true})
	assert.Equal(t, []string{"Pia"}, leaders(owner))
	assert.Empty(t, ask(w, owner, about(wire.Kick, former.ID)))
}

func TestOwnerGetsPastALockAKickAndAFullRoom(t *testing.T) {
	w, p := gather(t, room.Config{Game: "duel"}, "Ana")
	unproven := enter(t, w, room.Applicant{Name: "Olga", Browser: "hers"})
	require.Empty(t, ask(w, p[0], about(wire.Kick, unproven.ID)))
	w.Join("Bo", link)
	require.Empty(t, ask(w, p[0], lock))

	enter(t, w, room.Applicant{Name: "Tab", Browser: "hers", Owner: true})
	owner := enter(t, w, room.Applicant{Token: unproven.Token, Owner: true})
	assert.Equal(t, "Olga", member(t, p[0], owner.ID).Name)
	assert.Equal(t, 4, w.Room.Status().People)
	assert.Empty(t, w.Room.Kicked())
}

func TestOwnersDevicesCannotSwellARoomWithoutEnd(t *testing.T) {
	w, p := gather(t, room.Config{MaxPeople: 2}, "Ana", "Bo")
	for range 6 {
		enter(t, w, olga)
	}
	assert.Equal(t, 4, w.Room.Status().Seats)
	assert.Equal(t, 2, count(p[0], func(m client.Member) bool { return !m.Owner }), "no guest makes way")

	for range 6 {
		w.Room.SetOwner(enter(t, w, olga).ID, false, w.Now)
	}
	assert.Equal(t, 4, w.Room.Status().Seats)
}

func TestHelperLeadsWhileNoOwnerIsThereHoweverIdle(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	p[0].Play = netsim.Roam(1, 0, 0)
	assert.Equal(t, "only the room's owner can do that", ask(w, p[0], about(wire.Promote, p[1].ID)))
	owner := enter(t, w, olga)
	require.Empty(t, ask(w, owner, about(wire.Promote, p[1].ID)))
	assert.True(t, member(t, p[0], p[1].ID).Helper)
	assert.Equal(t, notLeader, ask(w, p[1], lock))

	ask(w, owner, leave)
	assert.Equal(t, []string{"Bo"}, leaders(p[0]))
	assert.NotEmpty(t, ask(w, p[1], about(wire.Lead, p[0].ID)))
	assert.NotEmpty(t, ask(w, p[1], about(wire.Promote, p[0].ID)))
	w.Run(130 * time.Second)
	assert.Equal(t, []string{"Bo"}, leaders(p[0]))

	p[1].Drop()
	w.Run(10 * time.Second)
	assert.Equal(t, []string{"Bo"}, leaders(p[0]), "a reload keeps the lead")
	w.Run(6 * time.Second)
	assert.Equal(t, "only the room's owner can kick a helper", ask(w, p[0], about(wire.Kick, p[1].ID)))
}

func TestHelperIsRememberedWithoutASeatUntilTheOwnerTakesItBack(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	owner := enter(t, w, olga)
	require.Empty(t, ask(w, owner, about(wire.Promote, p[1].ID)))
	ask(w, p[1], leave)
	assert.Equal(t, []wire.Person{{ID: p[1].ID, Name: "Bo"}}, listed(owner, wire.HelperList))

	next := move(t, w.Room.Checkpoint(nil), games())
	bo := enter(t, next, room.Applicant{Token: p[1].Token})
	assert.True(t, member(t, bo, bo.ID).Helper)
	assert.Equal(t, []string{"Olga"}, leaders(bo), "the owner has yet to follow")

	require.Empty(t, ask(w, owner, about(wire.Demote, p[1].ID)))
	assert.Empty(t, listed(owner, wire.HelperList))
	assert.False(t, member(t, owner, enter(t, w, room.Applicant{Token: p[1].Token}).ID).Helper)
}

func TestHelpersArePeopleAndFew(t *testing.T) {
	w, _ := gather(t, room.Config{Bots: new(2)})
	owner := enter(t, w, olga)
	assert.NotEmpty(t, ask(w, owner, about(wire.Promote, 1)), "a bot")
	for range 16 {
		require.Empty(t, ask(w, owner, about(wire.Promote, passThrough(t, w, "Guest").ID)))
	}
	assert.Contains(t, ask(w, owner, about(wire.Promote, passThrough(t, w, "Guest").ID)), "at most 16")
}

func TestChangesThatNoCrashShouldUndoAreUrgentUntilSaved(t *testing.T) {
	w, p := timedRoom(t, "Ana", "Bo")
	owner := enter(t, w, olga)
	for _, request := range []wire.Request{
		lock, {Verb: wire.Lock}, about(wire.Kick, p[0].ID), about(wire.Unkick, p[0].ID), about(wire.Promote, p[1].ID), about(wire.Demote, p[1].ID),
	} {
		require.False(t, w.Room.Urgent())
		require.Empty(t, ask(w, owner, request))
		assert.True(t, w.Room.Urgent(), request.Verb.String())
		w.Room.Checkpoint(nil)
	}
	ask(w, owner, wire.Request{Verb: wire.Lock})
	assert.False(t, w.Room.Urgent(), "nothing has changed")
	w.Until(10*time.Second, "the match's end is urgent", w.Room.Urgent)
	assert.NotNil(t, w.Room.LastResult())
}
