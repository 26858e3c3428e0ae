package rig

import "os"

// stateVariable keeps a volley from the user's own rooms, key and certificates. A --state-dir overrides it.
const stateVariable = "VOLLEY_STATE_DIR"

// stateFolder is empty, and goes when its owner ends.
func stateFolder(o Owner) string {
	o.Helper()
	folder, err := os.MkdirTemp("", "volley-state")
	Check(o, "making a state folder", err)
	o.Cleanup(func() { _ = os.RemoveAll(folder) })
	return folder
}

// lendState gives a folder to whatever this program starts until the owner ends, even without Start.
func lendState(o Owner) {
	o.Helper()
	before := os.Getenv(stateVariable)
	Check(o, "setting "+stateVariable, os.Setenv(stateVariable, stateFolder(o)))
	o.Cleanup(func() { Check(o, "setting "+stateVariable, os.Setenv(stateVariable, before)) })
}
