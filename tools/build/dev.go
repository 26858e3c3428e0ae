package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const pollEvery = 50 * time.Millisecond

// workshop is `make dev`. It builds the project, runs its server, and does both again whenever a source
// file changes. The server keeps its rooms across each restart, and open pages reload into their seats.
type workshop struct {
	*project
	// folder holds the draft of the page, the server and its state.
	folder string
	server *server
	status *status
	// served is what the running server and its page were built from.
	served fingerprint
}

func develop(ctx context.Context, p *project, args []string) error {
	address, flags, err := takeListen(args)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w: stop the other program, or choose a port with make dev SERVE='--listen :8081'", err)
	}
	defer listener.Close()
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	home := "http://localhost:" + port
	w := &workshop{project: p, folder: p.inWeb("build/dev"), status: newStatus()}
	// The last of a repeated flag counts, so the author's own come after these.
	flags = append([]string{"serve", "--state-dir", filepath.Join(w.folder, "state"), "--public-url", home}, flags...)
	w.server = &server{root: p.root, binary: filepath.Join(w.folder, "server.exe"), flags: flags, status: w.status}
	defer w.server.stop()
	front := &http.Server{Handler: frontDoor(w.status, w.server), ReadHeaderTimeout: time.Minute}
	defer front.Close()
	go front.Serve(listener) //nolint:errcheck // It ends only when it is closed.

	fmt.Printf("\n  Open %s for two players side by side. Ctrl-C stops it.\n\n", home)
	w.watch(ctx)
	return nil
}

// takeListen takes --listen out of the server's flags, since the server runs behind the workshop's own address.
func takeListen(args []string) (address string, rest []string, err error) {
	at := slices.IndexFunc(args, func(arg string) bool { return arg == "--listen" || strings.HasPrefix(arg, "--listen=") })
	if at < 0 {
		return ":8080", args, nil
	}
	if address, joined := strings.CutPrefix(args[at], "--listen="); joined {
		return address, slices.Concat(args[:at], args[at+1:]), nil
	}
	if at+1 == len(args) {
		return "", nil, errors.New("--listen needs an address, such as :8081")
	}
	return args[at+1], slices.Concat(args[:at], args[at+2:]), nil
}

func (w *workshop) watch(ctx context.Context) {
	for ctx.Err() == nil {
		source, began := fingerprintOf(w.root), time.Now()
		w.status.building()
		err := w.rebuild(ctx, source)
		switch {
		case ctx.Err() != nil:
		case err != nil:
			fmt.Fprintf(os.Stderr, "%v\ndev: the build has failed\n", err)
			w.status.failed(err.Error())
		default:
			fmt.Printf("dev: ready in %.1f s\n", time.Since(began).Seconds())
			w.served = source
			w.status.ready()
		}
		for ctx.Err() == nil && fingerprintOf(w.root) == source {
			time.Sleep(pollEvery)
		}
	}
}

// rebuild does only what the change calls for. The server reads the page from disk, so the two are built side by side.
func (w *workshop) rebuild(ctx context.Context, source fingerprint) error {
	// Volley's own bundler is among the files that may change.
	if w.served == (fingerprint{}) || w.isVolley() && source.page != w.served.page {
		if err := inTurn(ctx, w.stage, w.buildBundler); err != nil {
			return err
		}
	}
	if err := w.findGames(ctx); err != nil {
		return err
	}
	page := func(ctx context.Context) error {
		if err := together(ctx, w.runGenerator, w.buildDraftCore); err != nil {
			return err
		}
		_, err := w.bundle(ctx, filepath.Join(w.folder, "page"), "draft")
		return err
	}
	if source.goCode == w.served.goCode && w.server.running() {
		return page(ctx)
	}
	if err := together(ctx, w.buildServer, page); err != nil {
		return err
	}
	w.server.stop()
	return errors.Join(os.Rename(w.server.binary+".new", w.server.binary), w.server.start(ctx))
}

// buildServer writes beside the running server, which some systems do not let it replace.
func (w *workshop) buildServer(ctx context.Context) error {
	page, err := filepath.Rel(w.root, filepath.Join(w.folder, "page"))
	if err != nil {
		return err
	}
	link := "-ldflags=-s -w -X " + volleyModule + "/command.pageFolder=" + page
	return w.goBuild(ctx, thisMachine, w.server.binary+".new", link, ".")
}
