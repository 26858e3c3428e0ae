package cli

import (
	"cmp"
	"fmt"
	"net"
	"os"
	"path/filepath"

	"github.com/volley-game/volley/internal/ops/admin"
	"github.com/volley-game/volley/signal"
)

type stateFlags struct {
	StateDir string `placeholder:"FOLDER" help:"Where rooms, the key that signs them, and certificates are kept. The default is volley in the user's configuration folder."`
}

func (f *stateFlags) stateDir(program Program) (string, error) {
	if f.StateDir != "" {
		return f.StateDir, nil
	}
	folder, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("there is nowhere to keep state (%w): set --state-dir", err)
	}
	if program.Name == "volley" {
		return filepath.Join(folder, "volley"), nil
	}
	// Another program's rooms are of other games, and its bare name may be some application's.
	return filepath.Join(folder, "volley-"+program.Name), nil
}

// setStateFiles names a signalling server's files.
func (f *stateFlags) setStateFiles(s *setup, config *signal.Config, listen string) {
	folder, err := f.stateDir(s.program)
	if err != nil {
		s.banner.warn("Rooms will not outlast a restart. Set --state-dir to keep them.")
		return
	}
	config.KeyFile, config.RoomsFile = filepath.Join(folder, "key"), f.roomsFile(folder, listen)
}

// setAdminToken takes the token that was given, if any. The banner never shows one, as it often ends up in a log.
func (f *stateFlags) setAdminToken(s *setup, config *signal.Config, given secret) {
	page := cmp.Or(s.banner.local, config.URL) + "/admin"
	if given != "" {
		config.AdminToken = string(given)
		s.banner.add("Admin", page)
		return
	}
	folder, err := f.stateDir(s.program)
	if err == nil {
		config.AdminToken, err = admin.EnsureToken(folder)
	}
	if err != nil {
		s.banner.warn(fmt.Sprintf("/admin is closed, as its token cannot be kept (%v). Mend or delete that, or set --admin-token.", err))
		return
	}
	command := s.program.Name + " rooms token"
	if f.StateDir != "" {
		command += " --state-dir " + f.StateDir
	}
	s.banner.add("Admin", page+", with the token from: "+command)
}

// roomsFile is a signal.Config.RoomsFile. All of a user's servers share the default folder, so
// there each port has rooms of its own, and a random port has none.
func (f *stateFlags) roomsFile(folder, listen string) string {
	switch _, port, _ := net.SplitHostPort(listen); {
	case f.StateDir != "":
		return filepath.Join(folder, "rooms")
	case port == "0":
		return ""
	default:
		return filepath.Join(folder, "rooms-"+port)
	}
}
