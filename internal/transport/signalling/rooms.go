package signalling

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
)

// RoomRequest is the body of POST /api/rooms.
type RoomRequest struct {
	Settings
	Title    string `json:"title,omitempty"`
	Keep     bool   `json:"keep,omitempty"`
	Public   bool   `json:"public,omitempty"`
	Password string `json:"password,omitempty"`
	// DropIn asks for any public room of Game that has space, and for a new one only if there is none.
	DropIn bool `json:"dropIn,omitempty"`
	// CreatePassword is the server's, where Password is the new room's.
	CreatePassword string `json:"createPassword,omitempty"`
	// Host names the node that is to run the room, and Tab asks that the caller run it.
	Host string `json:"host,omitempty"`
	Tab  bool   `json:"tab,omitempty"`
}

// RoomCreated is the answer to a [RoomRequest].
type RoomCreated struct {
	Code string `json:"code"`
	URL  string `json:"url"`
	// OwnerURL is URL with the OwnerKey in its fragment.
	OwnerKey string `json:"ownerKey,omitempty"`
	OwnerURL string `json:"ownerUrl,omitempty"`
	// Warning says why the room may not outlast a restart of the server.
	Warning string `json:"warning,omitempty"`
	// Secret is for the hello of the tab that is to host the room.
	Secret string `json:"secret,omitempty"`
}

// CreateRoom asks a signalling server for a room. If the server says no, the error is a [*Refusal].
func CreateRoom(ctx context.Context, server *url.URL, room RoomRequest) (created RoomCreated, err error) {
	body, err := json.Marshal(room)
	if err != nil {
		return created, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, server.JoinPath("api/rooms").String(), bytes.NewReader(body))
	if err != nil {
		return created, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return created, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusCreated {
		return created, ReadProblem(response)
	}
	if err := json.NewDecoder(response.Body).Decode(&created); err != nil {
		return created, fmt.Errorf("the server's answer is not a room: %w", err)
	}
	return created, nil
}
