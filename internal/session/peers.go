package session

import "time"

const (
	// handshakeTimeout is how long a peer connection has to open, besides ten round trips.
	handshakeTimeout = 8 * time.Second
	// firstProbation is how long a new peer connection must work before it is trusted with
	// the game alone. After one has been demoted the next must work longer, so that a path
	// which comes and goes does not take the game back and forth.
	firstProbation                    = 200 * time.Millisecond
	secondProbation, longestProbation = 2 * time.Second, 32 * time.Second
	// A peer connection that fails while another path works is demoted, and later closed.
	demoteAfter, closeAfter = 500 * time.Millisecond, 1500 * time.Millisecond
	// backupLingers keeps the socket in use for a while after a trusted path has recovered.
	backupLingers = 200 * time.Millisecond
	// forgiveAfter is how long a path must be trusted for earlier failures to be forgotten.
	forgiveAfter = 30 * time.Second

	firstRetry, slowestRetry = time.Second, time.Minute
	// leaveRelayAfter gives ICE time to leave a relay by itself, before a direct path is tried apart.
	leaveRelayAfter = 4 * time.Second
	// stuckAfterWaiting is how long on the socket counts as staying there.
	stuckAfterWaiting = 5 * time.Second
)

// peer is one WebRTC connection. While it is open it is in use: real frames are the only
// fair test of a path.
type peer struct {
	number    int
	startedAt time.Duration
	// monitor and route are set when it opens.
	monitor *monitor
	route   Routes

	// trusted says that it carries the game alone, and has since trustedAt.
	trusted   bool
	trustedAt time.Duration
	// proof is how long it has worked since it last failed. fault grows while it fails,
	// and fades while it works. A stall of every path counts towards neither.
	proof, fault time.Duration
	// excused says that the socket has had to be replaced since it last worked. The whole
	// network has changed then, which says nothing against its successor.
	excused bool
}

// peers is a session's peer connections: one that is trusted, and one on its way to being.
type peers struct {
	slots [MaxPeers]*peer
	// routes are those that may be tried.
	routes Routes
	// failures counts the tries that came to nothing, and demotions the paths that let the
	// player down.
	failures, demotions int
	retryAt             time.Duration
	// tryRelay says that a direct path opens and does not work. ICE would choose it again.
	tryRelay bool

	reviewedAt time.Duration
	// trustedAt is when one was last trusted, and backupUntil is how long the socket is needed.
	trustedAt, backupUntil time.Duration
}

func newPeers(now time.Duration) peers { return peers{reviewedAt: now, trustedAt: now} }

// find returns the trusted peer connection, or else the other. It may be nil.
func (ps *peers) find(trusted bool) *peer {
	for _, c := range ps.slots {
		if c != nil && c.trusted == trusted {
			return c
		}
	}
	return nil
}

func (ps *peers) route() Routes {
	if c := ps.find(true); c != nil {
		return c.route
	}
	return 0
}

func (ps *peers) stuck(now time.Duration) bool {
	return ps.route() == 0 && (ps.routes == 0 || now-ps.trustedAt > stuckAfterWaiting)
}

func (ps *peers) needBackup(now time.Duration) bool {
	c := ps.find(true)
	if c != nil && c.monitor.health(now) != working {
		ps.backupUntil = now + backupLingers
	}
	return c == nil || now < ps.backupUntil
}

func (ps *peers) demote(c *peer) {
	c.trusted = false
	ps.demotions++
	if c.excused {
		ps.demotions = 0
	}
}

func (ps *peers) probation() time.Duration {
	return max(firstProbation, backoff(ps.demotions, secondProbation, longestProbation))
}

// PeerOpened says that a peer connection's channels are open, or that ICE has changed its route.
func (p *Player) PeerOpened(path int, route Routes, wall time.Duration) {
	c := p.peerOf(path)
	if c == nil {
		return
	}
	p.clock.advance(wall)
	c.route = route
	if c.monitor == nil {
		c.monitor = p.newMonitor(path)
		c.monitor.inUse = true
		p.sendPacket(nil)
	}
	p.review()
}

// PeerClosed says that a peer connection has failed, or could not be made.
func (p *Player) PeerClosed(path int, wall time.Duration) {
	if c := p.peerOf(path); c != nil {
		p.clock.advance(wall)
		p.giveUp(c)
		p.review()
	}
}

func (p *Player) peerOf(path int) *peer {
	if p.current == nil || path <= 0 {
		return nil
	}
	if c := p.current.peers.slots[path%MaxPeers]; c != nil && c.number == path {
		return c
	}
	return nil
}

// restartHandshakes follows a change of socket or network, which may have cost a handshake its answer.
func (p *Player) restartHandshakes() {
	ps := &p.current.peers
	if c := ps.find(false); c != nil && c.monitor == nil {
		p.closePeer(c)
	}
	if c := ps.find(true); c != nil {
		c.excused = true
	}
	ps.retryAt = p.clock.now
}

func (p *Player) reviewPeers() {
	ps, now := &p.current.peers, p.clock.now
	step, anyWorks := now-ps.reviewedAt, p.works()
	ps.reviewedAt = now
	for i := range ps.slots {
		switch c := ps.slots[i]; {
		case c == nil:
		case c.monitor != nil:
			p.judge(c, step, anyWorks)
		case now-c.startedAt > handshakeTimeout+10*p.rtt:
			p.giveUp(c)
		}
	}
	if c := ps.find(true); c != nil {
		ps.trustedAt = now
		if other := ps.find(false); other != nil && c.route == Direct {
			p.closePeer(other)
		}
	}
	// A browser is deaf while it sets WebRTC up, so that waits for the first snapshot.
	canOffer := p.current.newest > 0 && p.socket.seated && !p.tunnelFails()
	if routes := ps.nextTry(now); routes != 0 && canOffer && p.freshCredentials() {
		p.openPeer(routes)
	}
}

func (p *Player) judge(c *peer, step time.Duration, anyWorks bool) {
	ps, now := &p.current.peers, p.clock.now
	switch health := c.monitor.health(now); {
	case health == working:
		c.proof, c.fault, c.excused = c.proof+step, max(0, c.fault-step/4), false
	case health == failing && anyWorks:
		c.proof, c.fault = 0, c.fault+step
	}
	switch {
	case c.fault >= closeAfter:
		ps.tryRelay = c.route == Direct && c.trustedAt == 0
		p.giveUp(c)
	case c.trusted && c.fault >= demoteAfter:
		ps.demote(c)
	case !c.trusted && c.proof >= ps.probation():
		if last := ps.find(true); last != nil {
			p.closePeer(last)
		}
		c.trusted, c.trustedAt, c.fault = true, now, 0
		ps.retryAt = max(ps.retryAt, now+leaveRelayAfter)
	case c.trusted && now-c.trustedAt > forgiveAfter:
		ps.demotions = 0
		if c.route == Direct {
			ps.failures = 0
		}
	}
}

// nextTry is the routes of a peer connection that is due, or none.
func (ps *peers) nextTry(now time.Duration) Routes {
	switch trusted := ps.find(true); {
	case now < ps.retryAt || ps.find(false) != nil:
		return 0
	case trusted != nil && trusted.route == Direct:
		return 0
	case trusted != nil && ps.routes&Relay != 0:
		return ps.routes & Direct
	case trusted != nil:
		// The relay is the host's own, and no limit on this end avoids it.
		return 0
	case ps.tryRelay && ps.routes&Relay != 0:
		return Relay
	}
	return ps.routes
}

func (p *Player) openPeer(routes Routes) {
	ps := &p.current.peers
	p.lastPeer++
	if ps.slots[p.lastPeer%MaxPeers] != nil {
		p.lastPeer++
	}
	ps.slots[p.lastPeer%MaxPeers], ps.tryRelay = &peer{number: p.lastPeer, startedAt: p.clock.now}, false
	p.driver.OpenPeer(p.lastPeer, routes)
}

// giveUp closes a peer connection, and sets the time of the next try. The loss of the one
// that carried the game is made good at once, unless that keeps happening.
func (p *Player) giveUp(c *peer) {
	ps := &p.current.peers
	p.closePeer(c)
	if c.trusted {
		ps.demote(c)
	}
	if c.trustedAt == 0 {
		ps.failures++
		ps.retryAt = p.clock.now + backoff(ps.failures, firstRetry, slowestRetry)
	} else {
		ps.failures = 0
		ps.retryAt = p.clock.now + backoff(max(0, ps.demotions-1), firstRetry, slowestRetry)
	}
}

func (p *Player) closePeer(c *peer) {
	p.current.peers.slots[c.number%MaxPeers] = nil
	p.driver.ClosePeer(c.number)
}
