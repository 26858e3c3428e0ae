package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// works maps the name and version of others' code to the folder that holds its licence.
type works map[string]string

// notices gives the licence of everything that is inside the page, and the targets' binaries.
func notices(targets []target) (string, error) {
	found := works{}
	toolchain, err := command(nil, "go", "env", "GOVERSION", "GOROOT")
	if err != nil {
		return "", err
	}
	version, root, _ := strings.Cut(strings.TrimSpace(toolchain), "\n")
	found["The Go standard library "+version] = root
	for _, t := range targets {
		if err := found.addModules(t, "."); err != nil {
			return "", err
		}
	}
	if err := found.addModules(target{"wasip1", "wasm"}, "-tags", "host", "./web/core"); err != nil {
		return "", err
	}
	if err := found.addPackages("web"); err != nil {
		return "", err
	}
	return found.text()
}

// addModules adds the Go modules that a program links, which leaves out those of tests.
func (w works) addModules(t target, program ...string) error {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	list, err := command(t.environment(), "go", append([]string{"list", "-deps", "-f", format}, program...)...)
	for line := range strings.Lines(list) {
		if name, folder, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok {
			w[name] = folder
		}
	}
	return err
}

// addPackages adds the npm packages that are not for development only.
func (w works) addPackages(project string) error {
	data, err := os.ReadFile(filepath.Join(project, "package-lock.json"))
	if err != nil {
		return err
	}
	var lock struct {
		Packages map[string]struct {
			Version string
			Dev     bool
		}
	}
	if err := json.Unmarshal(data, &lock); err != nil {
		return fmt.Errorf("package-lock.json: %w", err)
	}
	for path, entry := range lock.Packages {
		if name, installed := strings.CutPrefix(path, "node_modules/"); installed && !entry.Dev {
			w[name+" "+entry.Version] = filepath.Join(project, path)
		}
	}
	return nil
}

func (w works) text() (string, error) {
	var text strings.Builder
	text.WriteString("Volley contains the following works of others, each under its own licence.\n")
	// The Mozilla Public License asks that this be said.
	text.WriteString("The source of each is its Go module or npm package, of the name and version given.\n")
	rule := strings.Repeat("=", 80)
	for _, name := range slices.Sorted(maps.Keys(w)) {
		licence, err := licenceIn(w[name])
		if err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
		fmt.Fprintf(&text, "\n%s\n%s\n%s\n%s", rule, name, rule, licence)
	}
	return text.String(), nil
}

// licenceIn fails for a work with no licence, which must not be shipped.
func licenceIn(folder string) (string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	legal := regexp.MustCompile(`(?i)^(licen[cs]e|copying|copyright|notice|patents)([-.].*)?$`)
	var text strings.Builder
	for _, entry := range entries {
		if entry.IsDir() || !legal.MatchString(entry.Name()) || filepath.Ext(entry.Name()) == ".go" {
			continue
		}
		data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&text, "\n%s\n", strings.TrimRight(string(data), "\r\n"))
	}
	if text.Len() == 0 {
		return "", fmt.Errorf("%s holds no licence", folder)
	}
	return text.String(), nil
}
