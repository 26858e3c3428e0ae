package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Why a database cannot be opened.
var (
	ErrInUse   = errors.New("another server is using it")
	ErrDamaged = errors.New("it is damaged, or is no database of Volley's")
	ErrNewer   = errors.New("a later release of Volley wrote it")
)

// The one bucket of a database. Its name ends in the format's version.
const bucketFamily, bucketName = "volley_v", bucketFamily + "2"

// lockWait lets a server that has just been killed let go of its database.
const lockWait = time.Second

// openBolt opens a database that exists. Its errors name the file.
func openBolt(path string, readOnly bool) (db *bbolt.DB, err error) {
	var file *os.File
	options := &bbolt.Options{Timeout: lockWait, ReadOnly: readOnly, FreelistType: bbolt.FreelistMapType}
	options.OpenFile = func(name string, flags int, mode fs.FileMode) (_ *os.File, err error) {
		file, err = os.OpenFile(name, flags&^os.O_CREATE, mode)
		return file, err
	}
	err = catchDamage(func() (err error) {
		if db, err = bbolt.Open(path, 0o600, options); err != nil {
			return err
		}
		return db.View(checkFormat)
	})
	switch {
	case err == nil:
		return db, nil
	case file == nil:
		return nil, err
	case errors.Is(err, bolterrors.ErrTimeout):
		err = ErrInUse
	case errors.Is(err, bolterrors.ErrInvalid), errors.Is(err, bolterrors.ErrChecksum), isTooShort(path):
		err = ErrDamaged
	}
	if db != nil {
		db.Close()
	}
	file.Close()
	return nil, fmt.Errorf("%s: %w", path, err)
}

// isTooShort reports a file that lacks the four pages with which every database begins.
func isTooShort(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() < 4*4096
}

func checkFormat(tx *bbolt.Tx) error {
	info, err := os.Stat(tx.DB().Path())
	switch {
	case err != nil:
		return err
	case info.Size() < tx.Size():
		return ErrDamaged
	case tx.Bucket([]byte(bucketName)) != nil:
		return nil
	}
	if name, _ := tx.Cursor().First(); bytes.HasPrefix(name, []byte(bucketFamily)) {
		return ErrNewer
	}
	return ErrDamaged
}

// catchDamage turns into an error the panic, or the fault in mapped memory, with which bbolt meets a damaged page.
func catchDamage(work func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", ErrDamaged, cause)
		}
	}()
	return work()
}

// draftBolt makes a database beside a path, has fill write it, and then has install put it in place. So a crash or
// a full disk leaves no half of one.
func draftBolt(path string, fill func(*bbolt.DB) error, install func(draft, path string) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".draft*")
	if err != nil {
		return err
	}
	draft.Close()
	defer os.Remove(draft.Name())
	db, err := bbolt.Open(draft.Name(), 0o600, &bbolt.Options{NoSync: true})
	if err != nil {
		return err
	}
	err = db.Update(func(tx *bbolt.Tx) error {
		_, err := tx.CreateBucket([]byte(bucketName))
		return err
	})
	if err == nil {
		err = fill(db)
	}
	if err = cmp.Or(err, db.Sync(), db.Close()); err != nil {
		return err
	}
	return install(draft.Name(), path)
}

func putAll(tx *bbolt.Tx, values map[string][]byte) (err error) {
	bucket := tx.Bucket([]byte(bucketName))
	for key, value := range values {
		if value == nil {
			err = bucket.Delete([]byte(key))
		} else {
			err = bucket.Put([]byte(key), value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
