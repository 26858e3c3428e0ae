// Package directory is the signalling server's state: its rooms, hosts and players. It places rooms on hosts,
// moves them when a host fails, and passes messages between players and hosts. It serves no HTTP and stores
// nothing itself, and must not import signal or backplane.
package directory

import (
	"log/slog"
	"sync"
	"time"

	"github.com/volley-game/volley/internal/ops/admin"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/issuer"
	"github.com/volley-game/volley/signal/internal/record"
)

// room is a record, and what only this server knows of the room. The directory's lock guards it.
type room struct {
	record.Record
	// host is set while this server holds the socket of the room's host.
	host *Host
	// checkpoints are the last two, the newest first.
	checkpoints [][]byte
	// erased says that they may name a pupil who has been deleted since.
	erased bool
	// players are this server's sockets in the room, and calls those that pass through to its host.
	players map[*Player]struct{}
	calls   map[*call]struct{}

	// since is when the phase began, and opened when this server had the host open the room.
	since, opened time.Time
	// emptySince is when the last seat was given up, and idleSince when the last person went.
	emptySince, idleSince time.Time
	// hostMessagesAtOpen is the host's count of messages when it was asked to open the room.
	hostMessagesAtOpen uint64
	// openPending says that the host has yet to be told to open the room.
	openPending bool
	// unclaimed is how long the room has named a server that is not there.
	unclaimed time.Duration
	// reservedEpoch is the highest epoch that this server may have given out before it crashed.
	reservedEpoch signalling.Epoch
	liveness      liveness
	// lookedUp is when somebody last found it, who may be about to join.
	lookedUp time.Time
	// deleted keeps a lookup that was under way from bringing the room back.
	deleted bool
	// removed has the IDs and browsers of the players whom an operator has removed.
	removed []string
	// askers are the servers that wait for the host's answer to a survey.
	askers []string
}

// Config is what a directory works with. None of it may change once anything is served.
type Config struct {
	Limits    *Limits
	Issuer    *issuer.Issuer
	Backplane Backplane
	// TunnelOnly tells players to use the WebSocket at once.
	TunnelOnly bool
	// Refused and Moved count a refusal and a room's move, by reason.
	Refused, Moved func(reason string)
	// Retired is given each room that this server ends or puts to sleep, Finished each result that a host reports, and
	// Marked each batch of marks. They are called with the lock held, and do not block.
	Retired  func(record.Saved)
	Finished func(spec record.Spec, result *signalling.MatchResult, done func())
	Marked   func(spec record.Spec, batch []byte, done func(recalled []byte))
	Log      *slog.Logger
	Now      func() time.Time
}

// Directory is every room, and this server's hosts and players. Every change to a room goes through apply,
// whichever server made it. Nothing blocks while it holds its lock.
type Directory struct {
	Config

	mu sync.RWMutex // guards the fields below, and those of rooms, hosts, players and calls
	// self names this server among its peers.
	self  string
	peers map[string]*peer
	// partitioned says that peers cannot be heard, so that their silence means nothing.
	partitioned bool
	// stopping keeps rooms where they are while this server closes its sockets.
	stopping bool
	rooms    map[string]*room
	hosts    map[string]*Host
	// placed counts the rooms on each host, by its ID.
	placed map[string]int
	// held counts the rooms that are awake.
	held map[holder]int
	// invites has the room's code for each that has replaced an invitation.
	invites     map[string]string
	calls       map[signalling.Call]*call
	remoteCalls map[remoteEnd]*call
	lastCall    signalling.Call
	// These say that such a search has failed since the last tick.
	nothingIdle, nothingToEvict bool
	// surveys are the operators' looks that wait for hosts, and bans has when each address's ends.
	surveys map[*survey]struct{}
	bans    map[ipclass.Client]time.Time
	restart admin.Restart
	// changed is closed, and replaced, when a host comes or a room changes phase.
	changed chan struct{}
}

// New makes an empty directory.
func New(config Config) *Directory {
	return &Directory{
		Config: config,
		peers:  map[string]*peer{}, rooms: map[string]*room{}, hosts: map[string]*Host{}, placed: map[string]int{},
		held: map[holder]int{}, invites: map[string]string{}, surveys: map[*survey]struct{}{},
		calls: map[signalling.Call]*call{}, remoteCalls: map[remoteEnd]*call{}, changed: make(chan struct{}),
	}
}

// getOrAddRoom returns the entry for a code, which is blank if it is new.
func (d *Directory) getOrAddRoom(code string) *room {
	if d.rooms[code] == nil {
		d.rooms[code] = &room{players: map[*Player]struct{}{}, calls: map[*call]struct{}{}}
	}
	return d.rooms[code]
}

// commit applies a change that this server has decided on, and has it stored.
func (d *Directory) commit(r *room, next record.Record) {
	next.Revision = r.Revision + 1
	d.Backplane.RecordChanged(next.Spec.Code)
	d.apply(r, next)
}

// apply gives a room a new record, and brings this server's sockets into line with it.
func (d *Directory) apply(r *room, next record.Record) {
	last, now := r.Record, d.Now()
	same := last.Spec.ID == next.Spec.ID
	if same && next.Spec.Revision < last.Spec.Revision {
		// A host's grant, or another server, is behind the owner's changes.
		next.Spec = last.Spec
	}
	r.Record = next
	d.count(&last, -1)
	d.count(&next, 1)
	if !last.Empty() {
		r.emptySince = now
	}
	if !last.Awake() || !r.idle() || last.Status == nil || last.Status.Players > 0 {
		r.idleSince = now
	}
	if same && next.Spec.Revision > last.Spec.Revision {
		defer d.renewPasses(r, &last.Spec)
	}
	moved := !last.SamePlacement(&next.Grant)
	if !moved && last.Phase == next.Phase && last.SocketSeq == next.SocketSeq {
		return
	}
	if moved || last.Phase != next.Phase {
		r.since = now
	}
	if moved {
		r.opened = time.Time{}
		r.liveness.reset()
	}
	if r.host != nil && (moved || !next.Phase.Hosted() || next.SocketSeq != last.SocketSeq) {
		r.host.revoke(&last, &next)
		r.unbind()
	}
	if next.Phase == record.Ended || !same {
		r.checkpoints = nil
	}
	r.unclaimed = 0
	d.reconcile(r)
	d.notifyChanged()
	d.offerToHost(r)
}

// forget drops a room that has ended or sleeps from memory.
func (d *Directory) forget(r *room) {
	d.count(&r.Record, -1)
	delete(d.rooms, r.Spec.Code)
}

// unbind detaches a room from its host's socket, without telling the host.
func (r *room) unbind() {
	if r.host != nil {
		delete(r.host.rooms, r.Spec.Code)
		r.host, r.openPending = nil, false
	}
}

func (d *Directory) end(r *room, why *signalling.Refusal) {
	next := r.Record
	next.Phase, next.EndReason = record.Ended, signalling.Problem{Code: why.Code, Error: why.Text}
	d.commit(r, next)
	d.Retired(r.saved())
}

func (d *Directory) notifyChanged() {
	close(d.changed)
	d.changed = make(chan struct{})
}

// Stop keeps rooms from moving, so that the hosts whose sockets this server closes do not count as failed.
func (d *Directory) Stop() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.stopping = true
}

// UnknownRoom refuses a code that no room has.
func UnknownRoom() *signalling.Refusal {
	return signalling.UnknownRoom.Because("There is no room with that code. Check it, or ask for a new invite.")
}

// RoomEnded refuses a room that has ended.
func RoomEnded() *signalling.Refusal { return signalling.Ended.Because("This room has ended.") }

// HostAway refuses a room that has no host to answer for it.
func HostAway() *signalling.Refusal {
	return signalling.NoHost.Because("The room's host is not answering. Try again in a moment.")
}

func madeWay() *signalling.Refusal {
	return signalling.Ended.Because("This server is full, and your network has more than its share of the rooms. This one has made way for another.")
}

func hostBusy() *signalling.Refusal {
	return signalling.Busy.Because("The room's host cannot keep up. Try again in a moment.")
}
