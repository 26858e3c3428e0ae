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
	sourceEndings = []string{".go", ".mod", ".ts", ".tsx", ".css", ".html", ".svg", ".json"}
	// skippedFolders hold build output, packages and tests.
	skippedFolders = []string{".git", "bin", "build", "dist", "generated", "node_modules", "tests", "testdata"}
)

// fingerprint changes when a source file under a folder is written, added or removed.
func fingerprint(root string) uint64 {
	sum := fnv.New64a()
	// A file that goes while it is being looked at is simply left out.
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && slices.Contains(skippedFolders, entry.Name()):
			return fs.SkipDir
		case isSource(entry.Name()):
			if info, err := entry.Info(); err == nil {
				fmt.Fprintln(sum, path, info.Size(), info.ModTime())
			}
		}
		return nil //nolint:nilerr // See above.
	})
	return sum.Sum64()
}

func isSource(name string) bool {
	isTest := strings.HasSuffix(name, "_test.go") || strings.HasSuffix(name, ".test.ts")
	return !isTest && slices.Contains(sourceEndings, filepath.Ext(name))
}
