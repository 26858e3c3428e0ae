package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"strconv"
	"time"

	"go.etcd.io/bbolt"

	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/ops/statefile"
)

// No other process can open a database that a server has. So the server hands out snapshots of it, at a secret URL
// on loopback, which it writes beside the database for those who may read that folder.

const snapshotTimeout = 10 * time.Minute

func snapshotURLFile(database string) statefile.File {
	return statefile.File{Path: database + ".url", Kind: "snapshots", Version: 1, MaxSize: 1 << 10}
}

// ServeSnapshots lets [BackupFile] read the store until the context ends.
func (f *File) ServeSnapshots(ctx context.Context) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	secret := "/" + rand.Text()
	server := &http.Server{ReadTimeout: lockWait, WriteTimeout: snapshotTimeout}
	server.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.URL.Path), []byte(secret)) != 1 {
			http.NotFound(w, r)
			return
		}
		// After a failure the body is shorter than its length, which the client notices.
		_ = f.read(func(tx *bbolt.Tx) error {
			w.Header().Set("Content-Length", strconv.FormatInt(tx.Size(), 10))
			_, err := tx.WriteTo(w)
			return err
		})
	})
	defer context.AfterFunc(ctx, func() { server.Close() })()

	urlFile := snapshotURLFile(f.path)
	defer os.Remove(urlFile.Path)
	// The store's own writes report a disk that is failing.
	for urlFile.Overwrite([]byte("http://"+listener.Addr().String()+secret)) != nil && ctx.Err() == nil {
		async.Sleep(ctx, lockWait)
	}
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func fetchSnapshot(ctx context.Context, database, path string) error {
	url, err := snapshotURLFile(database).Read()
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, string(url), nil)
	if err != nil {
		return err
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		// The outer error repeats the secret.
		return cmp.Or(errors.Unwrap(err), err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return errors.New(response.Status)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, response.Body)
	return cmp.Or(err, file.Close())
}
