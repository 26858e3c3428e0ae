package gametest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/volley-game/volley/game"
)

// toolkit is the import path of package game. It and the packages under it have tests of their own.
var toolkit = reflect.TypeFor[game.Tick]().PkgPath()

// source is the game's own code.
type source struct {
	packages  []string
	files     []*ast.File
	positions *token.FileSet
	info      *types.Info
	suspects  []suspect
}

// listedPackage is what `go list` says of one.
type listedPackage struct {
	ImportPath, Dir, Export string
	GoFiles                 []string
	Standard                bool
}

func isGamesOwn(path string) bool {
	return path != "" && path != toolkit && (!strings.HasPrefix(path, toolkit+"/") || strings.HasPrefix(path, toolkit+"/gametest/"))
}

// readSource examines the packages that declare a game and its state, and all that they import but
// the standard library and the toolkit.
func readSource(ctx context.Context, g game.Game, setup game.Setup) (*source, error) {
	args := []string{"list", "-deps", "-export", "-json=ImportPath,Dir,Export,GoFiles,Standard"}
	roots := len(args)
	for _, value := range append([]any{g}, savedParts(g.NewMatch(setup))...) {
		// What a test declares is in no package that can be imported.
		if path := elementOf(reflect.TypeOf(value)).PkgPath(); isGamesOwn(path) && path != "main" && !strings.HasSuffix(path, "_test") {
			args = append(args, path)
		}
	}
	code := &source{positions: token.NewFileSet(), info: &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}}}
	if len(args) == roots {
		return code, nil
	}
	listing, _, err := goCommand(ctx, nil, args...)
	if err != nil {
		return nil, err
	}
	exports := map[string]string{}
	imports := importer.ForCompiler(code.positions, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	// A package is listed after all that it imports.
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var pkg listedPackage
		if err := decoder.Decode(&pkg); err != nil {
			return nil, err
		}
		exports[pkg.ImportPath] = pkg.Export
		if !pkg.Standard && isGamesOwn(pkg.ImportPath) {
			if err := code.add(&pkg, imports); err != nil {
				return nil, err
			}
		}
	}
	return code, nil
}

func (s *source) add(pkg *listedPackage, imports types.Importer) error {
	var parsed []*ast.File
	for _, name := range pkg.GoFiles {
		file, err := parser.ParseFile(s.positions, filepath.Join(pkg.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		parsed = append(parsed, file)
	}
	if _, err := (&types.Config{Importer: imports}).Check(pkg.ImportPath, s.positions, parsed, s.info); err != nil {
		return err
	}
	s.packages, s.files = append(s.packages, pkg.ImportPath), append(s.files, parsed...)
	for _, file := range parsed {
		s.suspects = append(s.suspects, suspectsIn(file, s.positions, s.info)...)
	}
	return nil
}

func goCommand(ctx context.Context, env []string, args ...string) (stdout, stderr []byte, err error) {
	var said bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), &said
	if stdout, err = cmd.Output(); err != nil {
		err = fmt.Errorf("go %s: %w\n%s%s", args[0], err, stdout, &said)
	}
	return stdout, said.Bytes(), err
}
