// Package scaffold writes the module that `volley new` makes. It imports nothing else of Volley.
package scaffold

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// Module is Volley's own.
const Module = "github.com/volley-game/volley"

// template is examples/tag, less its go.mod and go.sum. Go can embed no file of another module, so
// this copy is generated, and a test holds it to the example.
//
//go:generate go test -run TestTemplateIsTheTagExample -update
//go:embed all:_template
var template embed.FS

// Volley says which Volley a new module requires: a checkout, or else a published version.
type Volley struct{ Checkout, Version string }

var (
	usableName = regexp.MustCompile(`^[A-Za-z0-9][\w-]{0,39}$`)
	// specialInPaths are the words that mean something to Go at the end of a module's path.
	specialInPaths = regexp.MustCompile(`^(?i)(vendor|v\d+|con|prn|aux|nul|com\d|lpt\d)$`)
)

// Write makes a game's folder, whose last element names the game. After a failure it leaves nothing behind.
func Write(ctx context.Context, folder string, volley Volley) (err error) {
	name := filepath.Base(folder)
	if !usableName.MatchString(name) {
		return fmt.Errorf("a game cannot be called %q: use up to 40 of the letters A to Z, digits, - and _, as in my-tag", name)
	}
	if err := os.Mkdir(folder, 0o755); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s is there already: choose another name", folder)
	} else if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, os.RemoveAll(folder))
		}
	}()
	module := "example.com/" + name
	if specialInPaths.MatchString(name) {
		module += "-game"
	}
	if err := writeFiles(folder, name, module); err != nil {
		return err
	}
	return writeModule(ctx, folder, module, volley)
}

func writeFiles(folder, name, module string) error {
	rename := strings.NewReplacer(
		"example.com/tag", module, `"tag"`, `"`+name+`"`, "NAME := tag", "NAME := "+name, "# tag\n", "# "+name+"\n", "bin/tag", "bin/"+name,
	)
	return fs.WalkDir(template, "_template", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		target := filepath.Join(folder, strings.TrimPrefix(path, "_template"))
		if entry.IsDir() {
			return os.MkdirAll(target, 0o755)
		}
		text, err := template.ReadFile(path)
		if err != nil {
			return err
		}
		return os.WriteFile(target, []byte(rename.Replace(string(text))), 0o644)
	})
}

func writeModule(ctx context.Context, folder, module string, volley Volley) error {
	goRun := func(args ...string) error {
		cmd := exec.CommandContext(ctx, "go", args...)
		cmd.Dir = folder
		said, err := cmd.CombinedOutput()
		if errors.Is(err, exec.ErrNotFound) {
			return errors.New("making a game needs Go, Node and make, and Go is not installed")
		} else if err != nil {
			return fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, strings.TrimSpace(string(said)))
		}
		return nil
	}
	if err := goRun("mod", "init", module); err != nil {
		return err
	}
	edits := []string{"mod", "edit", "-tool", Module + "/tools/build"}
	if volley.Checkout == "" {
		if err := goRun("get", Module+"@"+volley.Version); err != nil {
			return fmt.Errorf("%w\nVolley's module cannot be fetched. To use a checkout of it, add --volley PATH", err)
		}
	} else {
		checkout, err := adopt(volley.Checkout, folder)
		if err != nil {
			return err
		}
		edits = append(edits, "-require", Module+"@v0.0.0", "-replace", Module+"="+checkout)
	}
	if err := goRun(edits...); err != nil {
		return err
	}
	return goRun("mod", "tidy")
}

// adopt checks a checkout, and returns its absolute path. It copies the go.sum, which spares asking for each checksum.
func adopt(checkout, folder string) (string, error) {
	modFile, err := os.ReadFile(filepath.Join(checkout, "go.mod"))
	if first, _, _ := strings.Cut(string(modFile), "\n"); err != nil || strings.TrimSpace(first) != "module "+Module {
		return "", fmt.Errorf("--volley: %s is not a checkout of Volley: give the folder that holds its go.mod", checkout)
	}
	sums, err := os.ReadFile(filepath.Join(checkout, "go.sum"))
	if err != nil {
		return "", err
	}
	if err := os.WriteFile(filepath.Join(folder, "go.sum"), sums, 0o644); err != nil {
		return "", err
	}
	return filepath.Abs(checkout)
}
