package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/volley-game/volley/internal/shrink"
)

const hostCore, hostTag = "host", "-tags=host"

// buildCores builds a client's core for each game alone, so that a link costs only the game that it
// leads to, and the host's core, which holds them all.
func (p *project) buildCores(ctx context.Context) error {
	stale := map[string]bool{}
	present, _ := os.ReadDir(p.inWeb("build/games")) // there is none before the first build
	for _, file := range present {
		stale[file.Name()] = true
	}
	for n, g := range p.games {
		delete(stale, g.name+".wasm")
		if err := p.buildCore(ctx, "games/"+g.name, p.games[n:n+1]); err != nil {
			return err
		}
	}
	for file := range stale {
		if err := os.Remove(p.inWeb("build/games", file)); err != nil {
			return err
		}
	}
	return p.buildCore(ctx, hostCore, p.games, hostTag)
}

// buildCore writes a core that is shrunk for download.
func (p *project) buildCore(ctx context.Context, name string, games []listedGame, flags ...string) error {
	linked, err := p.linkCore(ctx, name, games, flags...)
	if err != nil {
		return err
	}
	core, err := shrink.Module(linked)
	if errors.Is(err, shrink.ErrUnknownGo) {
		fmt.Fprintf(os.Stderr, "%s.wasm is left at its full size: %v\n", name, err)
		core = linked
	} else if err != nil {
		return fmt.Errorf("shrinking %s.wasm: %w", name, err)
	}
	return writeIfChanged(p.inWeb("build", name+".wasm"), core)
}

// buildDraftCore writes the host's core as it is linked, so that a panic names its files and lines.
func (p *project) buildDraftCore(ctx context.Context) error {
	linked, err := p.linkCore(ctx, hostCore, p.games, hostTag)
	if err != nil {
		return err
	}
	return writeIfChanged(p.inWeb("build", hostCore+".wasm"), linked)
}

// linkCore keeps the linker's output apart, since Go would take a shrunk core for an up-to-date one.
func (p *project) linkCore(ctx context.Context, name string, games []listedGame, flags ...string) ([]byte, error) {
	source, err := p.writeProgram(name, coreProgram, games, func(_ *listedGame, value string) string { return value })
	if err != nil {
		return nil, err
	}
	flags = append(flags, "-buildmode=c-shared", "-ldflags=-s -w", source)
	linked := p.inWeb("build/go", name, "linked.wasm")
	if err := p.goBuild(ctx, []string{"GOOS=wasip1", "GOARCH=wasm"}, linked, flags...); err != nil {
		return nil, err
	}
	return os.ReadFile(linked)
}
