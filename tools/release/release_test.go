package main

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, tree))
	return folder
}

func TestNoticesHoldWhatIsShippedAndNoTools(t *testing.T) {
	found := works{}
	require.NoError(t, found.addPackages(folderOf(t, map[string]string{
		"package-lock.json": `{"packages": {"": {}, "node_modules/shipped": {"version": "1.2.3"}, "node_modules/tool": {"dev": true}}}`,

		"node_modules/shipped/LICENSE.md": "Use it freely.",
		"node_modules/shipped/NOTICE":     "Made by Ana.",
		"node_modules/shipped/index.js":   "code",
	})))
	text, err := found.text()
	require.NoError(t, err)
	assert.Regexp(t, `\nshipped 1.2.3\n=+\n\nUse it freely.\n\nMade by Ana.\n$`, text)
	assert.NotContains(t, text, "tool")
}

func TestWorkWithNoLicenceStopsTheRelease(t *testing.T) {
	_, err := works{"bare 1.0": folderOf(t, map[string]string{"license.go": "package bare"})}.text()
	assert.ErrorContains(t, err, "holds no licence")
}

func TestZipHoldsItsFilesInOneFolder(t *testing.T) {
	folder := folderOf(t, map[string]string{"bin/volley.exe": "program", "LICENSE": "terms"})
	path := filepath.Join(folder, "out.zip")
	require.NoError(t, writeArchive(path, writeZip, "volley_1", []string{filepath.Join(folder, "bin/volley.exe"), filepath.Join(folder, "LICENSE")}))
	archive, err := zip.OpenReader(path)
	require.NoError(t, err)
	defer archive.Close()
	for name, want := range map[string]string{"volley_1/volley.exe": "program", "volley_1/LICENSE": "terms"} {
		data, err := fs.ReadFile(archive, name)
		require.NoError(t, err)
		assert.Equal(t, want, string(data))
	}
}

func TestSingleFileKeepsItsLicencesInsideOneComment(t *testing.T) {
	r := release{out: t.TempDir()}
	require.NoError(t, r.writeSingleFile(folderOf(t, map[string]string{"volley.html": "<html></html>"}), "-----> Use it. --!>\n"))
	page, err := os.ReadFile(filepath.Join(r.out, "volley.html"))
	require.NoError(t, err)
	assert.Regexp(t, `(?s)^<html></html><!--\n.*Use it.*-->\n$`, string(page))
	assert.Equal(t, 2, strings.Count(string(page), "--"))
}

func TestNewReleaseRemovesTheLastAndNothingElse(t *testing.T) {
	r := release{out: folderOf(t, map[string]string{checksumsName: "ab12  volley_1.deb\n", "volley_1.deb": "", "notes.txt": ""})}
	r.removeLast()
	assert.NoFileExists(t, filepath.Join(r.out, "volley_1.deb"))
	assert.FileExists(t, filepath.Join(r.out, "notes.txt"))
}
