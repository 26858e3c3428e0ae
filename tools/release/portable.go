package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// portableFolder is where `make portable` leaves volley.html and the npm package.
const portableFolder = "web/build"

// writeSingleFile gives volley.html the licences, for it travels alone.
func (r *release) writeSingleFile(folder, notices string) error {
	page, err := os.ReadFile(filepath.Join(folder, "volley.html"))
	if err != nil {
		return err
	}
	// A licence may be ruled with dashes, and two in a row could end the comment.
	comment := "<!--\n" + strings.ReplaceAll(notices, "--", "- ") + "-->\n"
	return os.WriteFile(r.output("volley.html"), append(page, comment...), 0o644)
}

// writePackage packs the embeddable module as `npm pack` would.
func (r *release) writePackage(folder, notices string) error {
	members := []member{{name: "package/" + noticesName, mode: 0o644, modified: time.Now(), data: []byte(notices)}}
	files := os.DirFS(folder)
	err := fs.WalkDir(files, "package", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if name == "package/package.json" {
			data = bytes.Replace(data, []byte(`"0.0.0"`), []byte(`"`+r.version+`"`), 1)
		}
		members = append(members, member{name: name, mode: 0o644, modified: time.Now(), data: data})
		return err
	})
	if err != nil {
		return err
	}
	var archive bytes.Buffer
	if err := writeTarGz(&archive, members); err != nil {
		return err
	}
	return os.WriteFile(r.output("volley-embed-"+r.version+".tgz"), archive.Bytes(), 0o644)
}
