package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// member is a file in an archive. It has no owner, for the builder's means nothing elsewhere.
type member struct {
	name     string
	mode     fs.FileMode
	modified time.Time
	data     []byte
}

// writeArchive packs files side by side in one folder. The first is the program.
func writeArchive(path string, pack func(io.Writer, []member) error, folder string, files []string) error {
	members := make([]member, len(files))
	for i, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		members[i] = member{name: folder + "/" + filepath.Base(file), mode: 0o644, modified: time.Now(), data: data}
	}
	members[0].mode = 0o755
	var archive bytes.Buffer
	if err := pack(&archive, members); err != nil {
		return err
	}
	return os.WriteFile(path, archive.Bytes(), 0o644)
}

func writeTarGz(out io.Writer, members []member) error {
	compressed := gzip.NewWriter(out)
	archive := tar.NewWriter(compressed)
	for _, m := range members {
		if err := archive.WriteHeader(&tar.Header{Name: m.name, Mode: int64(m.mode), Size: int64(len(m.data)), ModTime: m.modified.Truncate(time.Second)}); err != nil {
			return err
		}
		if _, err := archive.Write(m.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}

func writeZip(out io.Writer, members []member) error {
	archive := zip.NewWriter(out)
	for _, m := range members {
		header := &zip.FileHeader{Name: m.name, Method: zip.Deflate, Modified: m.modified}
		header.SetMode(m.mode)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(m.data); err != nil {
			return err
		}
	}
	return archive.Close()
}
