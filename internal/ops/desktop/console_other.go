//go:build !windows

package desktop

func consoleSharers() int { return 0 }
