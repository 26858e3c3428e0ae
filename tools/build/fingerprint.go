package main

import (
	"fmt"
	"hash/fnv"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
)

var (
	goEndings   = []string{".go", ".mod"}
	pageEndings = []string{".ts", ".tsx", ".js", ".css", ".html", ".svg", ".png", ".webp", ".json"}
	// skippedFolders hold build output, packages and tests.
	skippedFolders = []string{"bin", "dist", "node_modules", "testdata"}
	skippedPaths   = []string{"examples", "tests", "web/build", "web/src/generated"}
)

// fingerprint stands for a project's source. A part changes when one of its files is written, added or removed.
type fingerprint struct{ goCode, page uint64 }

func fingerprintOf(root string) fingerprint {
	goCode, page := fnv.New64a(), fnv.New64a()
	// A file that goes while it is being looked at is simply left out.
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == root {
			return nil //nolint:nilerr // See above.
		}
		name, sum := entry.Name(), page
		// Editors keep their own files under such names.
		hidden := strings.HasPrefix(name, ".")
		switch {
		case entry.IsDir():
			if hidden || slices.Contains(skippedFolders, name) || slices.Contains(skippedPaths, filepath.ToSlash(path[len(root)+1:])) {
				return fs.SkipDir
			}
			return nil
		case hidden || strings.HasSuffix(name, "_test.go") || strings.HasSuffix(name, ".test.ts"):
			return nil
		case slices.Contains(goEndings, filepath.Ext(name)):
			sum = goCode
		case !slices.Contains(pageEndings, filepath.Ext(name)):
			return nil
		}
		if info, err := entry.Info(); err == nil {
			fmt.Fprintln(sum, path, info.Size(), info.ModTime())
		}
		return nil
	})
	return fingerprint{goCode.Sum64(), page.Sum64()}
}
