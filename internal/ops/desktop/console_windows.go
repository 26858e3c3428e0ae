package desktop

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

func consoleSharers() int {
	// The count is returned even when the list is too short for it, and is 0 with no console.
	var ids [1]uint32
	list := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	count, _, _ := list.Call(uintptr(unsafe.Pointer(&ids[0])), uintptr(len(ids)))
	return int(count)
}
