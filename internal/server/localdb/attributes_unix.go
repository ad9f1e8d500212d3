//go:build unix && !linux

package localdb

import "syscall"

func processAttributes(attached bool) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setsid: !attached}
}
