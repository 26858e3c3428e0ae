package main

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const volleyModule = "github.com/volley-game/volley"

// project is the module that is being built. Its paths are absolute.
type project struct {
	root string
	// volley is where Volley's source is: the root itself, a checkout, or the module cache.
	volley string
	// catalog is the Go file that lists the games.
	catalog string
	// web is where the page is built from, and dist where to.
	web, dist string

	// games is set by generate.
	games []listedGame
}

func locate(ctx context.Context) (*project, error) {
	modFile, err := output(ctx, "", nil, "go", "env", "GOMOD")
	if err != nil {
		return nil, err
	}
	root := filepath.Dir(modFile)
	volley, err := output(ctx, root, nil, "go", "list", "-m", "-f", "{{.Dir}}", volleyModule)
	if err != nil {
		return nil, err
	}
	in := func(path string) string { return filepath.Join(root, path) }
	if volley == root {
		return &project{root: root, volley: volley, catalog: in("games/catalog/catalog.go"), web: in("web"), dist: in("web/dist")}, nil
	}
	// Go's tools pass over a folder whose name begins with a dot.
	return &project{root: root, volley: volley, catalog: in("main.go"), web: in(".volley"), dist: in("dist")}, nil
}

func (p *project) isVolley() bool { return p.root == p.volley }

// inWeb is a path within the folder that the page is built from.
func (p *project) inWeb(path ...string) string {
	return filepath.Join(p.web, filepath.Join(path...))
}

// viewsOf is the folder that holds the views of a module's games.
func (p *project) viewsOf(module string) string {
	if module == p.volley {
		return p.inWeb("src/games")
	}
	return filepath.Join(module, "web")
}

// pageSource is what a page is built from, within Volley's web folder.
var pageSource = []string{".npmrc", "index.html", "package.json", "package-lock.json", "tsconfig.json", "src", "tools"}

// stage copies the page's source into the project, and installs its packages there. Volley's own
// folder may be read-only, and may hold another project's generated files.
func (p *project) stage(ctx context.Context) error {
	if p.isVolley() {
		return nil
	}
	source := os.DirFS(filepath.Join(p.volley, "web"))
	for _, path := range pageSource {
		if err := mirror(source, path, p.web); err != nil {
			return err
		}
	}
	lock, err := os.Stat(p.inWeb("package-lock.json"))
	if err != nil {
		return err
	}
	if installed, err := os.Stat(p.inWeb("node_modules/.package-lock.json")); err == nil && !installed.ModTime().Before(lock.ModTime()) {
		return nil
	}
	// The bundler is a development package, which NODE_ENV could otherwise leave out.
	_, err = output(ctx, p.web, nil, "npm", "ci", "--include=dev", "--prefer-offline", "--no-audit", "--no-fund", "--loglevel=error")
	return err
}

// mirror makes a file or a tree in a folder the same as in the source, but for what is generated. It
// writes only what differs.
func mirror(source fs.FS, path, folder string) error {
	const generated = "src/generated"
	var wanted []string
	err := fs.WalkDir(source, path, func(path string, entry fs.DirEntry, err error) error {
		target := filepath.Join(folder, path)
		switch {
		case err != nil:
			return err
		case path == generated:
			return fs.SkipDir
		case entry.IsDir() || strings.Contains(entry.Name(), ".test."):
			return nil
		}
		wanted = append(wanted, path)
		content, err := fs.ReadFile(source, path)
		if err != nil {
			return err
		}
		return writeIfChanged(target, content)
	})
	if err != nil {
		return err
	}
	return fs.WalkDir(os.DirFS(folder), path, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case path == generated:
			return fs.SkipDir
		case entry.IsDir() || slices.Contains(wanted, path):
			return nil
		}
		return os.Remove(filepath.Join(folder, path))
	})
}

func writeIfChanged(path string, content []byte) error {
	if present, err := os.ReadFile(path); err == nil && bytes.Equal(present, content) {
		return nil
	}
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644))
}
