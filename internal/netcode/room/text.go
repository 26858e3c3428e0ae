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
	text = strings.Join(strings.Fields(strings.Map(plainRune, text)), " ")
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

// blanks are drawn as empty space, though Unicode classes them as letters or symbols: the blank
// Braille pattern, two Hangul fillers, the object replacement character and the null notehead.
const blanks = "\u2800\u3164\uffa0\ufffc\U0001d159"

// plainRune makes a space of a blank, and removes what could reorder or break the text around it.
// Joiners stay: emoji and several scripts need them.
func plainRune(c rune) rune {
	switch {
	case unicode.IsSpace(c), strings.ContainsRune(blanks, c):
		return ' '
	case unicode.IsControl(c), unicode.Is(unicode.Bidi_Control, c), c == utf8.RuneError:
		return -1
	}
	return c
}

// ignorable covers Unicode's default ignorable code points, which have no shape of their own.
func ignorable(c rune) bool {
	return unicode.In(c, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

func visible(c rune) bool { return c != ' ' && !ignorable(c) && !unicode.Is(unicode.Mn, c) }
