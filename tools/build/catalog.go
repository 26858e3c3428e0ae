package main

import (
	"context"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
	"strings"
)

// listedGame is one element of a game.Catalog.
type listedGame struct {
	pkg goPackage
	// value is what follows the package's name: Game, or Game{}.
	value string
	// name is set once the generator has run.
	name string
}

type goPackage struct{ name, path, module string }

// readCatalog finds the games in the project's source. Each game's core imports that game alone,
// since the linker keeps all that an imported package initialises. So a build needs to know the
// package that each game comes from, which no running program can tell it.
func (p *project) readCatalog(ctx context.Context) ([]listedGame, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, p.catalog, nil, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	imported, err := p.importsOf(ctx, file)
	if err != nil {
		return nil, err
	}
	return gamesIn(files, file, imported)
}

// importsOf describes the packages that a file imports, under the names that the file knows them by.
func (p *project) importsOf(ctx context.Context, file *ast.File) ([]goPackage, error) {
	args := []string{"list", "-find", "-f", "{{.Name}}\t{{.ImportPath}}\t{{with .Module}}{{.Dir}}{{end}}\t."}
	aliases := map[string]string{}
	for _, spec := range file.Imports {
		path, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
		args = append(args, path)
		if spec.Name != nil {
			aliases[path] = spec.Name.Name
		}
	}
	listing, err := output(ctx, p.root, nil, "go", args...)
	var packages []goPackage
	for line := range strings.Lines(listing) {
		fields := strings.Split(line, "\t")
		pkg := goPackage{name: fields[0], path: fields[1], module: fields[2]}
		if alias, ok := aliases[pkg.path]; ok {
			pkg.name = alias
		}
		packages = append(packages, pkg)
	}
	return packages, err
}

func gamesIn(files *token.FileSet, file *ast.File, imported []goPackage) ([]listedGame, error) {
	// selected splits an expression such as rules.Game.
	selected := func(e ast.Expr) (pkg goPackage, name string) {
		if selector, ok := e.(*ast.SelectorExpr); ok {
			if from, ok := selector.X.(*ast.Ident); ok {
				if i := slices.IndexFunc(imported, func(p goPackage) bool { return p.name == from.Name }); i >= 0 {
					return imported[i], selector.Sel.Name
				}
			}
		}
		return goPackage{}, ""
	}
	for node := range ast.Preorder(file) {
		list, ok := node.(*ast.CompositeLit)
		if !ok || len(list.Elts) == 0 {
			continue
		}
		if pkg, name := selected(list.Type); pkg.path != volleyModule+"/game" || name != "Catalog" {
			continue
		}
		var games []listedGame
		for _, element := range list.Elts {
			braces := ""
			if literal, ok := element.(*ast.CompositeLit); ok && len(literal.Elts) == 0 {
				element, braces = literal.Type, "{}"
			}
			pkg, name := selected(element)
			if name == "" {
				return nil, fmt.Errorf("%s: list each game from a package of its own, as rules.Game or flags.Game{}", files.Position(element.Pos()))
			}
			games = append(games, listedGame{pkg: pkg, value: name + braces})
		}
		return games, nil
	}
	return nil, fmt.Errorf("%s lists no games: it needs a list such as game.Catalog{rules.Game}", files.Position(file.Pos()).Filename)
}
