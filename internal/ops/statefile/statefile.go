// Package statefile keeps a server's state in files that a crash cannot leave half
// written, and in which damage shows. It must not import any other package of this module.
//
// A file is one line, and then its content, which is text. White space around
// either does not count, so that a copy through an editor still opens:
//
//	volley KIND VERSION SHA-256-OF-CONTENT
package statefile

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// File is a path, and the form of what belongs there.
type File struct {
	Path    string
	Kind    string
	Version int
	// MaxSize bounds what is read, in bytes.
	MaxSize int64
}

// Previous is the file that the last Replace put aside.
func (f File) Previous() File {
	f.Path += ".previous"
	return f
}

// Read returns the content. Its errors name the file.
func (f File) Read() ([]byte, error) {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(f.Path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file", f.Path)
	}
	file, err := os.Open(f.Path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, f.MaxSize))
	if err != nil {
		return nil, err
	}
	line, content, _ := bytes.Cut(data, []byte("\n"))
	line, content = bytes.TrimSpace(line), bytes.TrimSpace(content)
	if words := strings.SplitN(string(line), " ", 4); len(words) > 2 && words[1] == f.Kind {
		if version, _ := strconv.Atoi(words[2]); version > f.Version {
			return nil, fmt.Errorf("%s was written by a later release of Volley", f.Path)
		}
	}
	if string(line) != f.heading(content) {
		return nil, fmt.Errorf("%s is damaged", f.Path)
	}
	return content, nil
}

func (f File) heading(content []byte) string {
	return fmt.Sprintf("volley %s %d %x", f.Kind, f.Version, sha256.Sum256(bytes.TrimSpace(content)))
}

// Replace writes the file, and keeps the last as [File.Previous].
func (f File) Replace(content []byte) error {
	return f.write(content, func(draft string) error {
		if err := os.Rename(f.Path, f.Previous().Path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return os.Rename(draft, f.Path)
	})
}

// Overwrite writes the file, and keeps nothing of the last.
func (f File) Overwrite(content []byte) error {
	return f.write(content, func(draft string) error { return os.Rename(draft, f.Path) })
}

// Create writes the file unless it is there, even if another program does so at once.
func (f File) Create(content []byte) error {
	return f.write(content, func(draft string) error { return InstallUnlessThere(draft, f.Path) })
}

// InstallUnlessThere gives a finished file a path, unless another has that. The caller removes the draft.
func InstallUnlessThere(draft, path string) error {
	if err := os.Link(draft, path); err == nil || errors.Is(err, fs.ErrExist) {
		return nil
	}
	// Some file systems have no links.
	return os.Rename(draft, path)
}

// SetAside renames a file that cannot be used, so that nothing overwrites it.
func (f File) SetAside() error { return os.Rename(f.Path, f.Path+".unreadable") }

func (f File) write(content []byte, install func(draft string) error) error {
	folder := filepath.Dir(f.Path)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(folder, filepath.Base(f.Path)+".draft*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = fmt.Fprintf(draft, "%s\n%s", f.heading(content), content)
	if err = cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return install(draft.Name())
}
