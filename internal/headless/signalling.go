package headless

import (
	"context"

	"github.com/volley-game/volley/internal/broker"
)

// news is a message of the signalling server, or else why its socket has closed.
type news struct {
	message broker.Message
	lost    error
}

// listen passes a socket's messages and packets on, until it closes or the connection ends.
func (c *connection) listen(socket *broker.Socket) {
	defer socket.Close()
	defer context.AfterFunc(c.ended, socket.Finish)()
	for {
		m, err := c.readMessage(socket)
		select {
		case c.news <- news{m, err}:
		case <-c.ended.Done():
			return
		}
		if err != nil {
			return
		}
	}
}

func (c *connection) readMessage(socket *broker.Socket) (broker.Message, error) {
	for {
		frame, err := socket.Read()
		if err != nil {
			return broker.Message{}, err
		}
		if frame.IsText {
			return broker.Decode(frame.Text)
		}
		c.receive(frame.Packet.Channel, frame.Packet.Data)
	}
}

// attach replaces the socket of data channels that have outlived theirs, so that
// the player still hears when the room moves. Its failure is news like any other.
func (c *connection) attach() {
	request := broker.Message{Type: broker.Attach, Token: c.config.Token, Ticket: c.ticket, Epoch: c.epoch}
	retries := c.attachRetries
	c.attachRetries++
	c.listeners.Go(func() {
		pause(c.ended, retries)
		socket, err := broker.DialPlayer(c.ended, c.config.Server, c.config.Room)
		if err == nil {
			socket.Send(request)
			c.listen(socket)
			return
		}
		select {
		case c.news <- news{lost: err}:
		case <-c.ended.Done():
		}
	})
}
