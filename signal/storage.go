package signal

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"

	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/ops/store"
	"github.com/volley-game/volley/signal/internal/archive"
	"github.com/volley-game/volley/signal/internal/backplane"
	"github.com/volley-game/volley/signal/internal/issuer"
	"github.com/volley-game/volley/signal/internal/record"
)

// memoryResultBytes bounds the results of a server that has nowhere to store them.
const memoryResultBytes = 64 << 20

// storage is a server's store, and whether it can be written.
type storage struct {
	*store.Buffer
	// file is nil unless the store is a database in a file.
	file    *store.File
	failing atomic.Bool
	// used says that there has been a room to store.
	used atomic.Bool
}

// openStorage chooses the store, and gives the directory its backplane and its archive.
func (s *Server) openStorage() (err error) {
	d, st := s.directory, &s.storage
	switch {
	case s.config.NATS != "":
		shared := new(store.JetStream)
		st.Buffer = store.NewBuffer(shared, s.noteWrite)
		d.Backplane = backplane.NewNATS(d, s.config.NATS, shared)
	case s.config.RoomsFile != "":
		if st.file, err = openDatabase(s.config.RoomsFile+".db", s.log); err != nil {
			return err
		}
		st.Buffer = store.NewBuffer(st.file, s.noteWrite)
		d.Backplane = backplane.NewLone(d, st.Buffer, s.config.RoomsFile)
	default:
		s.limits.stored.ResultBytes = quota.Cap{Each: memoryResultBytes, Total: memoryResultBytes}
		st.Buffer = store.NewBuffer(store.NewMemory(), s.noteWrite)
		d.Backplane = backplane.NewLone(d, st.Buffer, "")
	}
	s.archive.Store = st.Buffer
	return nil
}

func (s *Server) newArchive() *archive.Archive {
	awake := func(code string) bool {
		r := s.directory.Find(code)
		return r.Awake()
	}
	return archive.New(archive.Config{Limits: &s.limits.stored, Awake: awake, Refused: s.metrics.refused, Log: s.log, Now: s.directory.Now})
}

func openDatabase(path string, log *slog.Logger) (*store.File, error) {
	file, err := store.OpenFile(path)
	switch {
	case errors.Is(err, store.ErrInUse):
		return nil, fmt.Errorf("%w: stop that one, or give this one another --state-dir", err)
	case !errors.Is(err, store.ErrDamaged):
		return file, err
	}
	aside, renameErr := store.SetAside(path, "unreadable")
	if renameErr != nil {
		return nil, errors.Join(err, renameErr)
	}
	log.Error(`the stored rooms are set aside: bring them back from a backup with "volley restore"`, "error", err, "file", aside)
	return store.OpenFile(path)
}

// noteWrite counts each write that fails, and logs when they begin to and when they work again.
func (s *Server) noteWrite(err error) {
	wasFailing := s.storage.failing.Swap(err != nil)
	switch {
	case err != nil:
		s.metrics.saveFailures.Inc()
		if !wasFailing {
			s.log.Error("cannot save the rooms, and trying again: --state-dir must be writable and have space, or NATS be up", "error", err)
		}
	case wasFailing:
		s.log.Info("the rooms are saved again")
	}
}

// storageWarning tells an owner why their room's data is at risk, or is empty.
func (s *Server) storageWarning(spec *record.Spec) string {
	switch {
	case s.storage.failing.Load():
		return "This server cannot save at the moment: its disk may be full or read-only. It keeps trying, and a restart before then loses what is new. Tell whoever runs it."
	case s.storage.file == nil && s.config.NATS == "":
		return "This server has nowhere to store rooms, so this one and its results last only until it restarts."
	case !s.archive.HasSpace(spec):
		return "There is no space for more results on this server. Download and delete some rooms, or tell whoever runs it."
	}
	return ""
}

// runStorage starts what stores the server's changes. Its stop stores the last, and fails if any are lost.
func (s *Server) runStorage(ctx context.Context) (stop func() error) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var workers sync.WaitGroup
	if err := s.saveKey(); err != nil {
		s.log.Warn("cannot save the key, and trying again: --state-dir must be writable and have space", "error", err)
		workers.Go(func() {
			for running := true; running; {
				running = async.Sleep(ctx, s.limits.stored.RetryAfter)
				running = s.saveKey() != nil && running
			}
		})
	}
	if file := s.storage.file; file != nil {
		workers.Go(func() {
			if err := file.ServeSnapshots(ctx); err != nil {
				s.log.Warn(`"volley backup" cannot reach this server while it runs`, "error", err)
			}
		})
	}
	workers.Go(func() { s.directory.Backplane.Run(ctx) })
	archiveCtx, stopArchive := context.WithCancel(context.WithoutCancel(ctx))
	archived := make(chan error, 1)
	go func() { archived <- s.archive.Run(archiveCtx) }()
	return func() error {
		// The archive needs the backplane's connection to NATS, and a lone backplane queues its last save.
		stopArchive()
		err := <-archived
		cancel()
		workers.Wait()
		if s.storage.file != nil {
			err = s.storage.Flush(context.WithoutCancel(ctx))
		}
		if err != nil && s.storage.used.Load() {
			return fmt.Errorf("the last changes to the rooms are lost, because they cannot be saved: %w", err)
		}
		return nil
	}
}

// saveKey gives the key file the key that is in use. So a server does not offer an old one to a NATS that has lost
// its data, and its hosts can bring their rooms back if the database is lost.
func (s *Server) saveKey() error {
	err := issuer.SaveKey(s.config.KeyFile, s.issuer.Key)
	if err != nil {
		s.metrics.saveFailures.Inc()
	}
	return err
}
