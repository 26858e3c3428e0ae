package bridge_test

import (
	"encoding/binary"
	"encoding/json"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/web/core/bridge"
)

// page stands in for the TypeScript side, between a bridge and a real room.
type page struct {
	*bridge.Bridge
	t       *testing.T
	room    *room.Room
	peer    *room.Peer
	now     time.Duration
	notices map[string]map[string]any
	scenery []map[string]any
}

func (p *page) Send(channel wire.Channel, message []byte) { p.Receive(channel, message, p.now) }
func (*page) Close(wire.CloseReason)                      {}

func open(t *testing.T, name string) *page {
	t.Helper()
	return openWith(t, catalog.Games(), name)
}

// openWith gives the page other games than the host has.
func openWith(t *testing.T, games game.Catalog, name string) *page {
	t.Helper()
	return enter(t, games, room.Config{Games: catalog.Games(), Seed: math.MaxUint64, Bots: new(2), Tick: 500}, name)
}

// enter makes a room and joins it, as its teacher if it is a class.
func enter(t *testing.T, games game.Catalog, config room.Config, name string) *page {
	t.Helper()
	r, err := room.New(config, 0)
	require.NoError(t, err)
	id, err := r.Admit(room.Applicant{Token: room.Token{1}, Name: name, Owner: config.Class}, 0)
	require.NoError(t, err)
	p := &page{Bridge: bridge.New(games), t: t, room: r, notices: map[string]map[string]any{}}
	p.peer, err = r.Connect(id, p, 0)
	require.NoError(t, err)
	p.play(game.Second, game.Controls{})
	return p
}

func (p *page) play(ticks game.Tick, controls game.Controls) {
	for range ticks {
		p.now += game.Tick(1).Duration()
		p.room.Advance(p.now)
		p.Advance(p.now, controls)
		p.takeParcels()
	}
}

func (p *page) takeParcels() {
	for output := slices.Clone(p.TakeOutput()); len(output) > 0; {
		tag, end := output[0], bridge.ParcelHeader+binary.LittleEndian.Uint32(output[1:])
		switch parcel := output[bridge.ParcelHeader:end]; tag {
		case bridge.TagNotice:
			var notice map[string]any
			require.NoError(p.t, json.Unmarshal(parcel, &notice), "%s", parcel)
			p.notices[notice["type"].(string)] = notice
		case bridge.TagScenery:
			require.NoError(p.t, json.Unmarshal(parcel, &p.scenery))
		default:
			p.room.Receive(p.peer, wire.Channel(tag), parcel, p.now)
		}
		output = output[end:]
	}
}

func TestLeaderIsGivenRolesAndLists(t *testing.T) {
	p := open(t, "Ana")
	p.play(game.Second, game.Controls{})
	assert.Equal(t, map[string]any{"type": "people", "list": "helpers", "people": []any{}}, p.notices["people"])
	assert.Subset(t, p.notices["roster"]["members"].([]any)[0], map[string]any{"owner": false, "helper": false})
}

func TestTeachersPreviewFollowsTheirOwnQuestions(t *testing.T) {
	p := enter(t, catalog.Games(), room.Config{Games: catalog.Games(), Class: true}, "")
	wordsFor := func(list string) any {
		p.Request(wire.Request{Verb: wire.SetQuestions, Text: list})
		p.play(game.Second, game.Controls{})
		return p.notices["settings"]["settings"].(map[string]any)["preview"].(map[string]any)["words"].([]any)[0]
	}
	assert.Contains(t, wordsFor("6 Sides of a hexagon"), "mixed in")
	assert.Equal(t, "The questions of your list.", wordsFor("1 a\n2 b\n3 c\n4 d\n5 e"))
	assert.Contains(t, wordsFor(""), "Addition")
}

func TestNoticesAreJSONWhateverPlayersType(t *testing.T) {
	const name, words = `"},{\ 名前🎯`, `\u0022 </script> "`
	p := open(t, name)
	p.Request(wire.Request{Verb: wire.Say, Text: words, Value: 7})
	p.play(2, game.Controls{})

	assert.Equal(t, map[string]any{"type": "start", "game": "paintball", "map": "arena", "seed": "18446744073709551615", "began": 500.0, "round": 0.0, "teams": 0.0, "questions": []any{}}, p.notices["start"])
	assert.Equal(t, map[string]any{"type": "line", "kind": "said", "id": 2.0 + 1, "name": name, "text": words, "number": 7.0}, p.notices["line"])
	assert.Contains(t, p.notices["settings"]["settings"].(map[string]any)["options"], "hunters")
	for _, member := range p.notices["roster"]["members"].([]any) {
		assert.Regexp(t, `^#[0-9a-f]{6}$`, member.(map[string]any)["color"])
	}
}

func TestTallyAndScoreboardFiguresGoByName(t *testing.T) {
	p := open(t, "Ana")
	p.Draw(p.now)
	p.play(3*game.Second, game.Controls{})
	tally := p.notices["tally"]
	assert.Equal(t, []any{"paintball", "18446744073709551615/500/3"}, []any{tally["game"], tally["match"]})
	assert.Subset(t, tally["counts"], map[string]any{"shots": 0.0, "seconds": 2.0})

	p.Request(wire.Request{Verb: wire.Switch, Text: "flags", Map: "course"})
	p.Request(wire.Request{Verb: wire.SetBots, Value: 2})
	var figures map[string]any
	for tries := 0; figures["laps"] == nil || figures["laps"] == 0.0; tries++ {
		require.Less(t, tries, 90, "a bot finishes the course")
		p.play(game.Second, game.Controls{})
		figures, _ = p.notices["roster"]["members"].([]any)[0].(map[string]any)["figures"].(map[string]any)
	}
	assert.Subset(t, figures, map[string]any{"laps": 1.0})
	assert.Greater(t, figures["bestLap"], 10.0)
}

func TestSceneryIsEveryPieceOfTheMap(t *testing.T) {
	p := open(t, "Ana")
	p.Scenery()
	p.takeParcels()
	g := catalog.Games()[0]
	pieces := g.NewMirror(g.Info().DefaultSetup(math.MaxUint64)).Scenery()

	require.Len(t, p.scenery, len(pieces))
	for i, piece := range pieces {
		assert.Equal(t, []any{piece.Max.X, piece.Max.Y, piece.Max.Z}, p.scenery[i]["max"])
	}
}

func TestPlayerEntersTheWorldOnlyOnceThePageDraws(t *testing.T) {
	p := open(t, "Ana")
	header, _, _ := bridge.FieldNames()
	you := func() game.Player { return game.Player(p.Draw(p.now)[slices.Index(header, "you")]) }
	p.play(20*game.Second, game.Controls{})
	assert.Equal(t, game.Nobody, you())
	p.play(10, game.Controls{})
	assert.NotEqual(t, game.Nobody, you())
}

func TestFrameIsLaidOutAsItsGeneratedNamesSay(t *testing.T) {
	p := open(t, "Ana")
	p.Draw(p.now)
	p.play(10, bridge.Controls(0, 0, 0, 1.5, 0, 0))
	frame := p.Draw(p.now)
	header, record, _ := bridge.FieldNames()
	of := func(name string) float64 { return frame[slices.Index(header, name)] }

	assert.Len(t, frame, bridge.HeaderLength+int(of("poses")+of("cues"))*bridge.RecordLength)
	body := frame[bridge.HeaderLength:]
	assert.Equal(t, game.Body, game.Kind(body[slices.Index(record, "kind")]))
	assert.InDelta(t, of("you"), body[slices.Index(record, "slot")], 0)
	assert.InDelta(t, 1.5, body[len(record)+3], 0.001, "yaw")
}

func TestUnreadableMessageClosesTheConnection(t *testing.T) {
	p := open(t, "Ana")
	p.Receive(wire.Reliable, []byte{0, 200}, p.now)
	p.takeParcels()
	assert.Equal(t, "invalid", p.notices["closed"]["reason"])
}

// rebuilt is a game as another build has it.
type rebuilt struct {
	game.Game
	info game.Info
}

func (r *rebuilt) Info() *game.Info { return &r.info }

func TestHostWithAnotherLayoutIsRefusedAsAnotherVersion(t *testing.T) {
	own := catalog.Games()[0]
	for name, change := range map[string]func([]game.Field){
		"two fields swapped": func(f []game.Field) { f[0], f[2] = f[2], f[0] },
		"a field widened":    func(f []game.Field) { f[0].Bits++ },
	} {
		other := &rebuilt{own, *own.Info()}
		other.info.Self.Fields = slices.Clone(other.info.Self.Fields)
		change(other.info.Self.Fields)
		p := openWith(t, game.Catalog{other}, "Ana")
		assert.Equal(t, "version", p.notices["closed"]["reason"], name)
		assert.NotContains(t, p.notices, "start", name)
	}
}
