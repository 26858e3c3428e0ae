package session

import "time"

const (
	// silentAfter is how long the host has gone unheard when the player reports that.
	silentAfter = 200 * time.Millisecond
	// While no path works, a report goes out this often, and less often as that lasts. Its
	// answer shows that the socket is alive, and the trouble further on.
	reportEvery, slowestReport = 500 * time.Millisecond, 2 * time.Second
	// redialAfter is the silence after which a socket that does not answer is replaced. It
	// outlasts the blackout of a Wi-Fi scan, and leaves time for the three or four round
	// trips of a new socket. While frames still arrive, the socket gets answerTimeout.
	redialAfter   = 400 * time.Millisecond
	answerTimeout = time.Second

	firstRedial, slowestRedial = 250 * time.Millisecond, 5 * time.Second
	// A player who hears the host is back in time to say so, before the server moves the room.
	slowestRedialHearing = 2 * time.Second
	// For expectBackFor, a room that is moving may be back at any moment, as when its server restarts.
	slowestRedialMoving, expectBackFor = 500 * time.Millisecond, 30 * time.Second
	// A dial that hangs, as one from an address that has since gone does, is started again.
	firstDialTimeout, longestDialTimeout = 1500 * time.Millisecond, 20 * time.Second
	// A join that no host answers for so long is made again.
	joinTimeout = 20 * time.Second
	// A socket that has lasted so long clears the count of failures.
	socketSettled = 5 * time.Second
	// credentialsLast is well inside the hour for which the relay's credentials are good.
	// Each join brings new ones.
	credentialsLast = 45 * time.Minute
)

// socket is the state of the signalling WebSocket, and of any dial to replace it.
type socket struct {
	open, dialling bool
	// seated says that a host has answered the open socket's join, at the wall time seatedAt.
	seated   bool
	seatedAt time.Duration
	// refused says that the server has turned a join down for good, while play goes on without it.
	refused bool

	// failures counts the dials since a socket last settled, and dialAt is the earliest for the next.
	failures          int
	dialledAt, dialAt time.Duration

	// hearing is what was last reported, at reportedAt. unanswered says that the server
	// has said nothing since a report at askedAt.
	hearing, unanswered bool
	reportedAt, askedAt time.Duration
}

// SocketOpened says that a dial has succeeded, and that its socket has replaced the last.
func (p *Player) SocketOpened(wall time.Duration) {
	p.clock.advance(wall)
	p.dropTunnel()
	s := &p.socket
	s.open, s.dialling, s.hearing = true, false, true
	p.review()
}

// DialFailed says that a socket did not open.
func (p *Player) DialFailed(wall time.Duration) {
	p.clock.advance(wall)
	p.socket.dialling = false
	p.retryLater("unreachable")
}

// SocketClosed says that the open socket has ended, with the code of the server's error if it sent one.
func (p *Player) SocketClosed(code string, wall time.Duration) {
	p.clock.advance(wall)
	seated := p.socket.seated
	p.dropTunnel()
	p.socket.open = false
	switch code {
	case "":
		p.retryLater("unreachable")
	case "no_host":
		p.moving = p.moving || !p.hears()
		p.retryLater(code)
	case "busy":
		p.socket.failures += 2
		p.retryLater(code)
	default:
		// A server that has lost its key knows no room, but the host plays on.
		if p.socket.refused = !seated && p.hears(); !p.socket.refused {
			p.fail(code)
		}
	}
}

// Asked takes the server's question whether the host is heard.
func (p *Player) Asked(wall time.Duration) {
	p.clock.advance(wall)
	p.socketAnswered()
	if !p.over {
		p.report()
	}
}

// Noted takes the server's answer to a report.
func (p *Player) Noted() { p.socketAnswered() }

func (p *Player) hears() bool { return p.current != nil && p.silence() < silentAfter }

func (p *Player) dropTunnel() {
	p.socket.seated, p.socket.unanswered = false, false
	if p.current != nil {
		p.current.tunnel = nil
	}
}

func (p *Player) socketSeated() {
	p.socketAnswered()
	if !p.everSeated {
		p.socket.failures = 0
	}
	p.socket.seated, p.socket.seatedAt = true, p.clock.wall
}

// socketAnswered spares a socket that has turned out to be alive.
func (p *Player) socketAnswered() {
	s := &p.socket
	if s.unanswered && s.dialling {
		s.dialling = false
		p.driver.CancelDial()
	}
	s.unanswered = false
}

// retryLater gives up on a first join at once, for its player is waiting to hear why.
func (p *Player) retryLater(code string) {
	if !p.everSeated {
		p.fail(code)
		return
	}
	p.socket.dialAt = p.clock.now + p.redialWait()
	p.review()
}

func (p *Player) redialWait() time.Duration {
	if p.moving && p.silence() < expectBackFor {
		return backoff(p.socket.failures, firstRedial, slowestRedialMoving)
	}
	if p.hears() {
		return backoff(p.socket.failures, firstRedial, slowestRedialHearing)
	}
	return backoff(p.socket.failures, firstRedial, slowestRedial)
}

func (p *Player) dial() {
	s := &p.socket
	if s.dialling {
		p.driver.CancelDial()
	}
	s.failures++
	s.dialling, s.dialledAt, s.dialAt = true, p.clock.now, p.clock.now+p.redialWait()
	p.driver.Dial()
}

func (p *Player) report() {
	s := &p.socket
	if !s.unanswered {
		s.unanswered, s.askedAt = true, p.clock.now
	}
	s.hearing, s.reportedAt = p.hears(), p.clock.now
	p.driver.Report(s.hearing)
}

func (p *Player) reviewSocket() {
	s, now := &p.socket, p.clock.now
	if !p.everSeated {
		return
	}
	works := p.works()
	if s.seated && !s.dialling && now-s.dialledAt > socketSettled {
		s.failures = 0
	}
	reportDue := !works && p.silence() >= silentAfter || p.tunnelFails()
	if s.open && (s.hearing != p.hears() || reportDue && now-s.reportedAt >= max(reportEvery, min(p.silence()/2, slowestReport))) {
		p.report()
	}
	switch {
	case now < s.dialAt:
	case s.dialling:
		if now-s.dialledAt > 4*p.rtt+backoff(max(1, s.failures), firstDialTimeout, longestDialTimeout) {
			p.dial()
		}
	case !s.open && (!s.refused || !p.hears()), s.open && p.socketDead():
		p.dial()
	}
}

func (p *Player) tunnelFails() bool {
	return p.current != nil && p.current.tunnel.health(p.clock.now) == failing
}

func (p *Player) socketDead() bool {
	if !p.socket.seated && p.clock.now-p.socket.dialledAt > joinTimeout {
		return true
	}
	late := p.clock.now - p.socket.askedAt - p.rtt
	return p.socket.unanswered && (late > answerTimeout || late > overdueAfter/2 && p.silence() >= redialAfter)
}

// freshCredentials reports whether a peer connection may start. If not, it joins again for new ones.
func (p *Player) freshCredentials() bool {
	s := &p.socket
	fresh := p.clock.wall-s.seatedAt < credentialsLast
	if !fresh && !s.dialling && p.clock.now >= s.dialAt {
		p.dial()
	}
	return fresh
}
