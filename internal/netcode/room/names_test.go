package room_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// namesGiven is what a room calls people who join under these names, in order.
func namesGiven(t *testing.T, wanted ...string) (given []string) {
	t.Helper()
	r, err := room.New(room.Config{Games: games()}, 0)
	require.NoError(t, err)
	for i, name := range wanted {
		_, err := r.Admit(room.Applicant{Token: room.Token{byte(i)}, Name: name}, 0)
		require.NoError(t, err)
	}
	saved, err := wire.DecodeCheckpoint(r.Checkpoint(nil))
	require.NoError(t, err)
	for _, s := range saved.Seats {
		given = append(given, s.Name)
	}
	return given
}

func TestNamesThatLookAlikeAreDuplicates(t *testing.T) {
	for why, pair := range map[string][2]string{
		"zero-width space":   {"Ana", "Ana\u200b"},
		"joiner":             {"Ana", "A\u200dna"},
		"soft hyphen":        {"Ana", "A\u00adna"},
		"variation selector": {"Ana", "Ana\ufe0f"},
		"Cyrillic":           {"Ana", "\u0410na"},
		"Cyrillic capitals":  {"Bob", "\u0412\u041e\u0412"},
		"Greek":              {"Max", "\u039cax"},
		"full width":         {"Ana", "Ａｎａ"},
		"mathematical":       {"Ana", "𝐀𝐧𝐚"},
		"case":               {"Ian", "iAN"},
		"capital I":          {"Ian", "lan"},
		"final sigma":        {"Νικος", "ΝΙΚΟΣ"},
		"decomposed":         {"Zoë", "Zoe\u0308"},
	} {
		assert.Equal(t, []string{pair[0], pair[1] + " 2"}, namesGiven(t, pair[:]...), why)
	}
	assert.Equal(t, []string{"Jo Ann", "Jo Ann 2"}, namesGiven(t, "Jo Ann", "Jo\u2800Ann\u3164"))
	assert.Equal(t, "\u0410na 3", namesGiven(t, "Ana", "Ana", "\u0410na")[2])
}

func TestNamesThatDifferAreLeftAlone(t *testing.T) {
	for _, names := range [][]string{
		{"Zoe", "Zoë", "Ana", "Anna"},
		{"Бен", "Ben", "李明", "李朋"},
		{"علی\u200cرضا", "क्\u200dषमा", "ශ්\u200dරී", "അവന്\u200d"},
		{family, "🏳️\u200d🌈", "👍🏽", "👍🏿"},
	} {
		assert.Equal(t, names, namesGiven(t, names...))
	}
}

func TestNameThatShowsAsNothingIsNoName(t *testing.T) {
	for _, name := range []string{"\u3164", "\u2800\u2800", "\u115f\u1160", "\uffa0", "\u200b \u200d", "\ufe0f", "\u034f", "\U000e0041", "\U0001d159"} {
		assert.Equal(t, []string{"Player"}, namesGiven(t, name), "%+q", name)
	}
}

func TestRenameCannotTakeALookAlike(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	ask(w, p[1], wire.Request{Verb: wire.Rename, Text: "\u0410na"})
	assert.Equal(t, "\u0410na 2", member(t, p[0], p[1].ID).Name)
	ask(w, p[1], wire.Request{Verb: wire.Rename, Text: "Cy"})
	assert.Equal(t, "cy 2", member(t, p[0], enter(t, w, room.Applicant{Name: "cy"}).ID).Name)
}
