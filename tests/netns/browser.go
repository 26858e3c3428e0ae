//go:build linux

package netns

import (
	"os/exec"
	"syscall"

	"github.com/chromedp/chromedp"

	"github.com/volley-game/volley/tests/browser/rig"
)

// Inside is the option of rig.Launch that starts the browser in the namespace. [Namespace.Do]
// cannot, for chromedp starts it from another thread.
func (n *Namespace) Inside() chromedp.ExecAllocatorOption {
	nsenter, err := exec.LookPath("nsenter")
	rig.Check(n.owner, "finding nsenter, of util-linux", err)
	return chromedp.ModifyCmdFunc(func(cmd *exec.Cmd) {
		cmd.Path, cmd.Args = nsenter, append([]string{nsenter, "--net=" + n.Path()}, cmd.Args...)
		// The option replaces chromedp's own, which sets this.
		cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	})
}
