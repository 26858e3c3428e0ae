package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/volley-game/volley/internal/ops/doctor"
)

type doctorCommand struct {
	URL            serverURL     `arg:"" help:"The server, such as https://play.example.org, or the link to one of its rooms."`
	Room           string        `placeholder:"CODE" help:"The room to join. Without it, a room is made."`
	Password       secret        `help:"The room's password."`
	CreatePassword secret        `placeholder:"PASSWORD" help:"The server's password for making rooms."`
	Timeout        time.Duration `default:"10s" help:"How long each path has to answer."`
}

// Validate is called by kong.
func (c *doctorCommand) Validate() error {
	if c.Timeout <= 0 {
		return errors.New("--timeout must be a time to come, such as 10s")
	}
	return nil
}

func (c *doctorCommand) Run(ctx context.Context, console console) error {
	server, linked := splitInvite(c.URL.url)
	var failed []string
	for finding := range doctor.Examine(ctx, doctor.Config{
		Server: server, Room: cmp.Or(c.Room, linked), Password: string(c.Password), CreatePassword: string(c.CreatePassword),
		Games: console.program.Games, Timeout: c.Timeout,
	}) {
		const row = "%-16s%-13s%s\n"
		fmt.Fprintf(console.out, row, finding.Path, finding.Verdict, finding.Detail)
		if finding.Advice != "" {
			fmt.Fprintf(console.out, row, "", "", finding.Advice)
		}
		if finding.Verdict == doctor.Fails {
			failed = append(failed, finding.Path)
		}
	}
	switch {
	case ctx.Err() != nil:
		return errors.New("the check was stopped")
	case len(failed) > 0:
		return fmt.Errorf("failed: %s", strings.Join(failed, ", "))
	}
	return nil
}

// splitInvite takes a room's link apart. For any other URL the code is empty.
func splitInvite(link *url.URL) (server *url.URL, code string) {
	server = &url.URL{Scheme: link.Scheme, User: link.User, Host: link.Host, Path: link.Path}
	rooms, code := path.Split(strings.TrimSuffix(link.Path, "/"))
	base, ok := strings.CutSuffix(rooms, "/r/")
	if !ok {
		return server, ""
	}
	server.Path = base
	return server, code
}
