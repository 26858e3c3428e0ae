package client

import "github.com/volley-game/volley/internal/netcode/wire"

// Member is one person or bot in the room, with their line of the scoreboard.
type Member struct {
	wire.Member
	Score wire.Score
	You   bool
}

// lobby is what the reliable channel has said of who is in the room.
type lobby struct {
	you     wire.MemberID
	roster  map[wire.MemberID]wire.Member
	members []Member
}

// note follows a message. Scores come after every Roster, and complete it.
func (l *lobby) note(message wire.Message) {
	switch m := message.(type) {
	case *wire.Start:
		l.you = m.You
	case *wire.Roster:
		l.roster = make(map[wire.MemberID]wire.Member, len(m.Members))
		for _, member := range m.Members {
			l.roster[member.ID] = member
		}
	case *wire.Scores:
		l.members = make([]Member, 0, len(m.Rows))
		for _, score := range m.Rows {
			if member, ok := l.roster[score.ID]; ok {
				l.members = append(l.members, Member{Member: member, Score: score, You: member.ID == l.you})
			}
		}
	}
}

// Members is everyone in the room, in the host's scoreboard order. It changes
// with each wire.Scores message.
func (c *Client) Members() []Member { return c.lobby.members }
