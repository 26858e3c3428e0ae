package cli

import (
	"context"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/volley-game/volley/internal/scaffold"
)

type newCommand struct {
	Name   string `arg:"" help:"The name of the game and of its folder, such as my-tag."`
	Volley string `placeholder:"PATH" help:"A checkout of Volley to build with, in place of the published module."`
}

func (c *newCommand) Run(ctx context.Context, console console) error {
	if err := scaffold.Write(ctx, c.Name, scaffold.Volley{Checkout: c.Volley, Version: publishedVersion()}); err != nil {
		return err
	}
	fmt.Fprintf(console.out, "\n  %s holds a game of tag, in rules/rules.go. To play it:\n\n    cd %[1]s && make run\n\n", c.Name)
	return nil
}

// publishedVersion is the version of the module that this binary was built from, or "latest" if it is of no published one.
func publishedVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range append(info.Deps, &info.Main) {
			// Only a module that was downloaded has a sum.
			if module.Path == scaffold.Module && module.Sum != "" {
				return module.Version
			}
		}
	}
	if version == "" || strings.HasPrefix(version, "0.0.0") {
		return "latest"
	}
	return "v" + version
}
