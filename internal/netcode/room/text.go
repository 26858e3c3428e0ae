package room

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// maxCharacterBytes holds the longest emoji, and no tower of accents.
const maxCharacterBytes = 40

// clean makes text fit to show: valid, on one line, with single spaces, and cut
// to so many characters as a reader counts them.
func clean(text string, limit int) string {
	text = strings.Join(strings.Fields(strings.Map(dropControl, text)), " ")
	var kept strings.Builder
	for state := -1; text != "" && limit > 0; limit-- {
		var character string
		character, text, _, state = uniseg.FirstGraphemeClusterInString(text, state)
		if len(character) > maxCharacterBytes {
			_, size := utf8.DecodeRuneInString(character)
			character = character[:size]
		}
		if kept.Len()+len(character) > wire.MaxText {
			break
		}
		kept.WriteString(character)
	}
	if strings.IndexFunc(kept.String(), visible) < 0 {
		return ""
	}
	return strings.TrimSpace(kept.String())
}

// dropControl removes what could reorder or break the text around it. Joiners
// stay: emoji and several scripts need them.
func dropControl(c rune) rune {
	if !unicode.IsSpace(c) && (unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c) || c == utf8.RuneError) {
		return -1
	}
	return c
}

func visible(c rune) bool {
	return !unicode.IsSpace(c) && !unicode.In(c, unicode.Cf, unicode.Mn, unicode.Other_Default_Ignorable_Code_Point)
}
