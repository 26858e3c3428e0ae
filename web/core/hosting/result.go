package hosting

import (
	"encoding/base64"
	"strconv"
	"strings"
	"time"

	"github.com/volley-game/volley/internal/netcode/signed"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/gateway"
	"github.com/volley-game/volley/web/core/bridge"
)

// marksGap keeps a tab's batches of marks within the rate that the server allows it.
const marksGap = 100 * time.Millisecond

// Recorded says that a result has been stored, by the server or by the page.
func (h *Host) Recorded(id string) { h.gateway.Recorded(id) }

// ResendResults puts out again every result that has not been recorded.
func (h *Host) ResendResults() {
	h.gateway.ResendResults()
	h.putResults()
}

func (h *Host) putResults() {
	for result := h.gateway.NextResult(); result != nil; result = h.gateway.NextResult() {
		h.output.notice("result", `"result":`+resultJSON(result))
	}
}

// KeepMarks is [room.Room.KeepMarks].
func (h *Host) KeepMarks(key signed.Key) { h.room.KeepMarks(key) }

// Recall is [room.Room.Recall].
func (h *Host) Recall(data []byte) { h.room.Recall(data) }

// Erase is [room.Room.Erase].
func (h *Host) Erase(erasures wire.Erasures) { h.room.Erase(erasures) }

func (h *Host) putMarks(id string, batch []byte) {
	if batch != nil {
		h.output.notice("marks", `"resultId":"`+id+`","data":"`+base64.StdEncoding.EncodeToString(batch)+`"`)
	}
}

// resultJSON is as encoding/json writes a signalling.MatchResult.
func resultJSON(r *gateway.Result) string {
	return `{"id":` + bridge.Quote(r.ID) + `,"game":` + bridge.Quote(r.Game) + `,"map":` + bridge.Quote(r.Map) +
		`,"lastedMs":` + decimal(r.LastedMs) + unlessEmpty("agoMs", decimal(r.AgoMs)) +
		unlessEmpty("teamScores", array(r.TeamScores, decimal)) + unlessEmpty("figures", array(r.Figures, bridge.Quote)) +
		`,"players":` + array(r.Players, playerJSON) + `}`
}

func playerJSON(p gateway.PlayerResult) string {
	return `{"name":` + bridge.Quote(p.Name) + unlessEmpty("pupil", bridge.Quote(p.Pupil)) +
		unlessEmpty("bot", strconv.FormatBool(p.Bot)) + unlessEmpty("left", strconv.FormatBool(p.Left)) +
		unlessEmpty("team", decimal(p.Team)) + `,"place":` + decimal(p.Place) + unlessEmpty("score", decimal(p.Score)) +
		unlessEmpty("points", decimal(p.Points)) +
		unlessEmpty("kills", decimal(p.Kills)) + unlessEmpty("deaths", decimal(p.Deaths)) + unlessEmpty("figures", array(p.Figures, decimal)) + `}`
}

// unlessEmpty is a further member of an object, under the rule of omitempty.
func unlessEmpty(name, value string) string {
	if value == "0" || value == "false" || value == "[]" || value == `""` {
		return ""
	}
	return `,"` + name + `":` + value
}

func array[T any](items []T, encode func(T) string) string {
	encoded := make([]string, len(items))
	for i, item := range items {
		encoded[i] = encode(item)
	}
	return "[" + strings.Join(encoded, ",") + "]"
}

func decimal[N int | int32 | int64 | uint8 | float64](n N) string {
	return strconv.FormatFloat(float64(n), 'f', -1, 64)
}
