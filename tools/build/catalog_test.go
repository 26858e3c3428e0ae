package main

import (
	"go/parser"
	"go/token"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestGamesAreFoundInTheCatalogOfASourceFile(t *testing.T) {
	rules, flags := goPackage{name: "rules", path: "example.com/a/rules"}, goPackage{name: "ctf", path: volleyModule + "/games/flags"}
	read := func(list string) ([]listedGame, error) {
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "main.go", "package main\nvar games = "+list, 0)
		require.NoError(t, err)
		return gamesIn(files, file, []goPackage{{name: "game", path: volleyModule + "/game"}, rules, flags})
	}

	games, err := read("game.Catalog{rules.Game, ctf.Game{}}")
	require.NoError(t, err)
	assert.Equal(t, []listedGame{{pkg: rules, value: "Game"}, {pkg: flags, value: "Game{}"}}, games)
	_, err = read("game.Catalog{rules.New(3)}")
	require.ErrorContains(t, err, "main.go:2:26: list each game from a package of its own")
	_, err = read("game.Catalog{}")
	require.ErrorContains(t, err, "main.go lists no games")
}
