// Command screenshots plays the built game in a browser and photographs it: the front page, the menus and three
// views of a fight. It reaches the product only through the rig.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/volley-game/volley/tests/browser/rig"
)

func main() {
	folder := flag.String("out", "screenshots", "the folder to write to")
	only := flag.String("only", "", "take one set alone: front, menus or fight")
	seed := flag.Uint64("seed", 7, "the arena's seed")
	flag.Parse()
	log.SetFlags(0)
	if err := os.MkdirAll(*folder, 0o755); err != nil {
		log.Fatal(err)
	}

	var j job
	j.do(func() {
		s := &shoot{job: &j, folder: *folder, seed: *seed, server: rig.Serve(&j), browser: rig.Launch(&j, desktop())}
		for _, set := range []struct {
			name string
			take func()
		}{{"front", s.front}, {"menus", s.menus}, {"fight", s.fight}} {
			if *only == "" || *only == set.name {
				set.take()
			}
		}
	})
	for _, cleanup := range slices.Backward(j.cleanups) {
		j.do(cleanup)
	}
	if j.failed {
		os.Exit(1)
	}
}

// shoot is one run of the camera.
type shoot struct {
	job     *job
	folder  string
	seed    uint64
	server  *rig.Server
	browser *rig.Browser
}

func (s *shoot) save(name string) {
	path := filepath.Join(s.folder, name+".png")
	s.browser.Screenshot(path)
	fmt.Println(path)
}

// job owns what the rig starts, as a test would.
type job struct {
	cleanups []func()
	failed   bool
}

func (*job) Helper() {}

func (j *job) Cleanup(cleanup func()) { j.cleanups = append(j.cleanups, cleanup) }

func (j *job) Logf(format string, args ...any) {
	if j.failed {
		log.Printf(format, args...)
	}
}

func (j *job) Fatalf(format string, args ...any) {
	j.failed = true
	j.Logf(format, args...)
	runtime.Goexit()
}

// do runs work on a goroutine of its own, which Fatalf may end.
func (*job) do(work func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	<-done
}
