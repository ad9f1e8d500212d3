package localdb

import "syscall"

func processAttributes(attached bool) *syscall.SysProcAttr {
	if attached {
		return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	}
	// In a session of its own, the server outlives the terminal and its Ctrl-C.
	return &syscall.SysProcAttr{Setsid: true}
}
