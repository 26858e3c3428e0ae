package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"go.etcd.io/bbolt"

	"github.com/volley-game/volley/internal/ops/statefile"
)

// File is a store in one bbolt file, which it holds locked. On a disk that is full or read-only it still reads what
// is there, and each write tries again to make or open the file.
type File struct {
	path string

	mu sync.RWMutex // guards db, and is read-locked for each transaction
	// db is nil while there is no file.
	db *bbolt.DB
}

// OpenFile fails only for a file that is there and cannot be read, or that another server has.
func OpenFile(path string) (*File, error) {
	f := &File{path: path}
	if err := f.openForWriting(); err != nil && f.db == nil && exists(path) {
		return nil, err
	}
	return f, nil
}

// ReadFile opens a store that exists, and is only to be read.
func ReadFile(path string) (*File, error) {
	db, err := openBolt(path, true)
	return &File{path: path, db: db}, err
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Close waits for the transactions that have begun. The store is not used afterwards.
func (f *File) Close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.db != nil {
		f.db.Close()
	}
}

func (f *File) writable() bool { return f.db != nil && !f.db.IsReadOnly() }

func (f *File) openForWriting() (err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.writable() {
		return nil
	}
	if f.db != nil {
		f.db.Close()
	} else if !exists(f.path) {
		if err := f.create(); err != nil {
			return err
		}
	}
	f.db, err = openBolt(f.path, false)
	if _, refused := errors.AsType[*fs.PathError](err); refused {
		// If this fails too, the first error says why.
		f.db, _ = openBolt(f.path, true)
	}
	return err
}

func (f *File) create() error {
	if err := os.MkdirAll(filepath.Dir(f.path), 0o700); err != nil {
		return err
	}
	return draftBolt(f.path, func(*bbolt.DB) error { return nil }, statefile.InstallUnlessThere)
}

func (f *File) read(work func(*bbolt.Tx) error) error {
	f.mu.RLock()
	defer f.mu.RUnlock()
	if f.db == nil && exists(f.path) {
		return fmt.Errorf("%s is not open", f.path)
	} else if f.db == nil {
		return nil
	}
	return catchDamage(func() error { return f.db.View(work) })
}

func (f *File) write(work func(*bbolt.Tx) error) error {
	f.mu.RLock()
	if !f.writable() {
		f.mu.RUnlock()
		if err := f.openForWriting(); err != nil {
			return err
		}
		f.mu.RLock()
	}
	defer f.mu.RUnlock()
	return catchDamage(func() error { return f.db.Update(work) })
}

// Get implements [Store].
func (f *File) Get(_ context.Context, key string) (value []byte, err error) {
	err = f.read(func(tx *bbolt.Tx) error {
		value = bytes.Clone(tx.Bucket([]byte(bucketName)).Get([]byte(key)))
		return nil
	})
	return value, err
}

// Put implements [Store], and writes all of the values or none.
func (f *File) Put(_ context.Context, values map[string][]byte) error {
	return f.write(func(tx *bbolt.Tx) error { return putAll(tx, values) })
}

// Update implements [Store].
func (f *File) Update(_ context.Context, key string, change func([]byte) ([]byte, error)) error {
	return f.write(func(tx *bbolt.Tx) error {
		bucket := tx.Bucket([]byte(bucketName))
		value, err := change(bucket.Get([]byte(key)))
		if err != nil {
			return err
		}
		return bucket.Put([]byte(key), value)
	})
}

// Each implements [Store], and sees the store as it is at one moment.
func (f *File) Each(_ context.Context, prefix string, visit func(string, []byte)) error {
	return f.read(func(tx *bbolt.Tx) error {
		cursor, start := tx.Bucket([]byte(bucketName)).Cursor(), []byte(prefix)
		for key, value := cursor.Seek(start); key != nil && bytes.HasPrefix(key, start); key, value = cursor.Next() {
			visit(string(key), value)
		}
		return nil
	})
}
