//go:build linux

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/ops/store"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/tests/browser/rig"
)

const (
	storedRooms, storedResults = 10_000, 50
	// roomsPerWrite is small, so that the pages of rooms lie scattered among those of results, as after years of play.
	roomsPerWrite = 20
	timedWakes    = 9
)

// measureStored compares a server that has many sleeping rooms with one that has one.
func measureStored(b *bench) {
	folder, code := b.folder(), ""
	b.scope(func(b *bench) { code = b.makeSleepingRoom(folder) })
	var oneStart, manyStart time.Duration
	var one, many float64
	b.scope(func(b *bench) { oneStart, one = b.startStored(folder, 1) })
	codes := b.copyRoom(filepath.Join(folder, "rooms.db"), code)
	manyStart, many = b.startStored(folder, storedRooms)

	var wakes []time.Duration
	for _, code := range codes[:timedWakes] {
		began := time.Now()
		p, err := joinAs("http://"+signalAddress, headless.Config{Room: code, Name: "Timed", Transport: headless.Any})
		b.check("waking a room", err)
		wakes = append(wakes, time.Since(began))
		p.Leave()
	}
	file, err := os.Stat(filepath.Join(folder, "rooms.db"))
	b.check("finding the database", err)
	b.report.add("Start, until 10,000 sleeping rooms of 50 results are counted", inMs(manyStart)+", against "+inMs(oneStart)+" with one", "2 s", manyStart < 2*time.Second)
	b.report.add("  resident memory", fmt.Sprintf("%.0f MB, against %.0f MB with one", many, one), "under 50 MB more", many-one < 50)
	b.report.add("  from a visit to the first snapshot, worst of nine", inMs(percentile(wakes, 100)), "1 s", percentile(wakes, 100) < time.Second)
	b.report.note("  the database", fmt.Sprintf("%.0f MB", float64(file.Size())/1e6))
}

// serveStored returns once the server has counted its kept rooms.
func (b *bench) serveStored(folder string, kept int) process {
	const metrics = "127.0.0.1:9101"
	p := start(b, exec.Command(rig.Binary(b), "serve", "--listen", signalAddress, "--single-port", "--state-dir", folder, "--metrics-listen", metrics))
	rig.Until(b, "the server has counted its rooms", func() bool {
		return strings.Contains(fetch("http://"+metrics+"/metrics"), fmt.Sprintf("\nvolley_signal_kept_rooms %d\n", kept)) &&
			fetch("http://"+signalAddress+"/healthz") != ""
	})
	return p
}

// fetch is empty after any failure.
func fetch(url string) string {
	response, err := http.Get(url)
	if err != nil {
		return ""
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return string(body)
}

func (b *bench) startStored(folder string, kept int) (took time.Duration, megabytes float64) {
	began := time.Now()
	p := b.serveStored(folder, kept)
	return time.Since(began), p.megabytes(b)
}

func (b *bench) makeSleepingRoom(folder string) string {
	p := b.serveStored(folder, 0)
	server, err := signalling.ParseServer("http://" + signalAddress)
	b.check("naming the server", err)
	created, err := signalling.CreateRoom(context.Background(), server, signalling.RoomRequest{Keep: true, Title: "Friday night"})
	b.check("making a room", err)
	rig.Until(b, "the room sleeps", func() bool {
		return strings.Contains(fetch(server.JoinPath("api/rooms", created.Code).String()), `"asleep":true`)
	})
	b.check("stopping the server", syscall.Kill(int(p), syscall.SIGTERM))
	rig.Until(b, "the server has stopped", func() bool {
		file, err := store.ReadFile(filepath.Join(folder, "rooms.db"))
		file.Close()
		return err == nil
	})
	return created.Code
}

// copyRoom stores a room again under many codes, each with results of eight players.
func (b *bench) copyRoom(database, code string) (codes []string) {
	file, err := store.OpenFile(database)
	b.check("opening the database", err)
	defer file.Close()
	original := map[string]string{}
	b.check("reading the room", file.Each(context.Background(), "", func(key string, value []byte) {
		if strings.Contains(key, code) {
			original[key] = string(value)
		}
	}))
	result := signalling.MatchResult{Game: "skirmish", Map: "harbour", LastedMs: 300_000}
	for n := range 8 {
		result.Players = append(result.Players, signalling.PlayerResult{Name: "Player name", Place: n + 1, Score: 1200, Kills: 12, Deaths: 10})
	}
	values := map[string][]byte{}
	for n := 1; n < storedRooms; n++ {
		copied := randomCode()
		codes = append(codes, copied)
		for key, value := range original {
			values[strings.ReplaceAll(key, code, copied)] = []byte(strings.ReplaceAll(value, code, copied))
		}
		for i := range storedResults {
			result.ID = fmt.Sprint(i)
			values["results."+copied+"."+result.ID], err = json.Marshal(result)
			b.check("encoding a result", err)
		}
		if n%roomsPerWrite == 0 || n == storedRooms-1 {
			b.check("storing rooms", file.Put(context.Background(), values))
			clear(values)
		}
	}
	return codes
}

func randomCode() string {
	code := make([]byte, signalling.CodeLength)
	for i := range code {
		code[i] = signalling.CodeAlphabet[rand.N(len(signalling.CodeAlphabet))]
	}
	return string(code)
}
