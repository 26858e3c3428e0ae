package rude_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/hostnode/internal/rude"
)

func TestRudeNamesAreFoundInDisguise(t *testing.T) {
	for _, name := range []string{"fuck", "Mr Shithead", "sh1t", "F U C K", "f.u.c.k", "fu ck you", "fuсk", "ｆｕｃｋ", "bîtch", "Dick", "a$$hole"} {
		assert.True(t, rude.Name(name), name)
	}
}

func TestRealNamesPass(t *testing.T) {
	for _, name := range []string{
		"", "Scunthorpe", "Ana L", "Ana L.", "Ana Lopez", "Josh Ito", "Lars Eriksen", "Cassandra", "Hassan", "Nasser", "Harshita", "Kshitij",
		"Anushka", "Nazir", "Emily Dickinson", "Cummings", "Hancock", "Phoebe", "Fanny", "Titus", "Zoë 2", "李明", "Александра", "محمد",
	} {
		assert.False(t, rude.Name(name), name)
	}
}
