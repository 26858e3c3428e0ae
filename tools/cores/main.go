// Command cores builds web/core to WebAssembly: the host's core, which holds every game,
// and a client's core for each game alone, so that a link costs only the game that it
// leads to. It runs from the repository's root.
//
//	go run ./tools/cores DIR
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/catalog"
)

const catalogFile = "games/catalog/catalog.go"

// soleCatalog stands in for catalogFile. The linker keeps all that an imported package
// initialises, so the other games must not even be imported.
const soleCatalog = `package catalog

import (
	game %q
	sole %q
)

func Games() game.Catalog { return game.Catalog{sole.%s{}} }
`

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: cores DIR")
		os.Exit(2)
	}
	if err := buildAll(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "cores:", err)
		os.Exit(1)
	}
}

func buildAll(dir string) error {
	scratch, err := os.MkdirTemp("", "volley-cores")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	for _, g := range catalog.Games() {
		overlay, err := writeOverlay(scratch, g)
		if err != nil {
			return err
		}
		if err := build(filepath.Join(dir, "games", g.Info().Name+".wasm"), "-overlay", overlay); err != nil {
			return err
		}
	}
	return build(filepath.Join(dir, "host.wasm"), "-tags", "host")
}

// writeOverlay gives the file that has `go build` see a catalog of one game.
func writeOverlay(dir string, g game.Game) (string, error) {
	source, overlay := filepath.Join(dir, "catalog.go"), filepath.Join(dir, "overlay.json")
	sole := reflect.TypeOf(g)
	text := fmt.Appendf(nil, soleCatalog, reflect.TypeFor[game.Game]().PkgPath(), sole.PkgPath(), sole.Name())
	plan, err := json.Marshal(map[string]map[string]string{"Replace": {catalogFile: source}})
	return overlay, errors.Join(err, os.WriteFile(source, text, 0o600), os.WriteFile(overlay, plan, 0o600))
}

// build leaves the commit out, so that a core which has not changed stays in browsers' caches.
func build(path string, flags ...string) error {
	args := append([]string{"build", "-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path}, flags...)
	cmd := exec.Command("go", append(args, "./web/core")...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm"), os.Stderr
	return cmd.Run()
}
