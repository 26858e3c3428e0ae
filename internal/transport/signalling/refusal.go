package signalling

// Code says why a socket is being closed or a request refused, for a program to act on.
type Code string

// Codes.
const (
	UnknownRoom   Code = "unknown_room"
	Full          Code = "full"
	Locked        Code = "locked"
	Kicked        Code = "kicked"
	Declined      Code = "declined"
	WrongPassword Code = "password"
	WrongVersion  Code = "version"
	Invalid       Code = "invalid"
	NoHost        Code = "no_host"
	Ended         Code = "ended"
	Busy          Code = "busy"
	Left          Code = "left"
	Replaced      Code = "replaced"
	// Operator says that whoever runs the server has closed the room, removed the player or banned their address.
	Operator Code = "operator"
	// NotOperator is only for an operator's request.
	NotOperator Code = "admin_token"
	// RoomMoved never reaches a player. Between a host and its server it says that the room goes on elsewhere.
	RoomMoved Code = "moved"
	// CreatePassword is only for a request to make a room.
	CreatePassword Code = "create_password"
	// NotOwner and Unsaved are only for an owner's request.
	NotOwner Code = "owner_key"
	Unsaved  Code = "unsaved"
)

// Refusal is an [Error] message as a Go error.
type Refusal struct {
	Code Code
	// Text is fit to show a player.
	Text string
}

// Because makes a refusal with this code.
func (c Code) Because(text string) *Refusal { return &Refusal{Code: c, Text: text} }

func (r *Refusal) Error() string { return r.Text }

// Message is the refusal as it is sent.
func (r *Refusal) Message() Message { return Message{Type: Error, Code: r.Code, Text: r.Text} }

// Refusal is the error that an Error or a Close message carries.
func (m *Message) Refusal() *Refusal { return m.Code.Because(m.Text) }
