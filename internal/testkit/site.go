package testkit

import (
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/transport/signalling"
)

// Site is a signalling server as its users see it.
type Site struct{ URL *url.URL }

// SiteAt is the server at an IP address and port.
func SiteAt(address string) Site { return Site{&url.URL{Scheme: "http", Host: address}} }

// Reply is an HTTP response that has been read.
type Reply struct {
	Status int
	Header http.Header
	Body   string
}

// Call makes a request. The headers are pairs of a name and a value.
func (s Site) Call(t *testing.T, method, path, body string, headers ...string) Reply {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, s.URL.String()+path, strings.NewReader(body))
	require.NoError(t, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	client := http.Client{Timeout: Patience, Transport: &http.Transport{DisableKeepAlives: true, DisableCompression: true}}
	response, err := client.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return Reply{response.StatusCode, response.Header, string(text)}
}

// Create makes a room, and returns its code.
func (s Site) Create(t *testing.T, body string) string {
	t.Helper()
	reply := s.Call(t, http.MethodPost, "/api/rooms", body)
	require.Equal(t, http.StatusCreated, reply.Status, reply.Body)
	var created signalling.RoomCreated
	require.NoError(t, json.Unmarshal([]byte(reply.Body), &created))
	return created.Code
}

// Room is the fields of GET /api/rooms/CODE, or of its error.
func (s Site) Room(t *testing.T, code string) (fields map[string]any) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(s.Call(t, http.MethodGet, "/api/rooms/"+code, "").Body), &fields))
	return fields
}

// UntilPresent waits for a room to report a number of people.
func (s Site) UntilPresent(t *testing.T, code string, people int) {
	t.Helper()
	Until(t, "the room reports its people", func() bool { return s.Room(t, code)["players"] == float64(people) })
}
