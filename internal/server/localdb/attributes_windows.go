package localdb

import (
	"syscall"

	"golang.org/x/sys/windows"
)

func processAttributes(attached bool) *syscall.SysProcAttr {
	if attached {
		return nil
	}
	return &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP}
}
