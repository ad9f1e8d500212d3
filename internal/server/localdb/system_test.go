//go:build unix

package localdb

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/shirou/gopsutil/v4/process"
)

func TestTheJavaBehindAStubIsTheOneThatRuns(t *testing.T) {
	stub, home := t.TempDir(), t.TempDir()
	for _, dir := range []string{stub, home} {
		program := "#!/bin/sh\necho '    java.home = " + home + "'\necho 'java version \"21.0.1\"'\n"
		if err := errors.Join(
			os.Mkdir(filepath.Join(dir, "bin"), 0o700),
			os.WriteFile(filepath.Join(dir, "bin", "java"), []byte(program), 0o700),
		); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("JAVA_HOME", stub)
	if java, err := FindJava(t.Context(), LongTermSupport()); err != nil || java != filepath.Join(home, "bin", "java") {
		t.Errorf("got %s, %v", java, err)
	}
}

func TestAMissingLsofIsNamedWhereItIsNeeded(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if err := checkPortLister("darwin"); err == nil || !strings.Contains(err.Error(), "lsof") {
		t.Errorf("on macOS: got %v", err)
	}
	if err := checkPortLister("linux"); err != nil {
		t.Errorf("on Linux: got %v", err)
	}
}

func TestAProcessHasEndedEvenIfNobodyCollectsIt(t *testing.T) {
	sleeper := exec.CommandContext(t.Context(), "sleep", "600")
	if err := sleeper.Start(); err != nil {
		t.Fatal(err)
	}
	p := &process.Process{Pid: int32(sleeper.Process.Pid)}
	if hasEnded(t.Context(), p) {
		t.Fatal("a running process has ended")
	}
	_ = sleeper.Process.Kill()
	for giveUp := time.Now().Add(time.Minute); !hasEnded(t.Context(), p); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatal("a killed process has not ended")
		}
	}
	_ = sleeper.Wait()
	if !hasEnded(t.Context(), p) {
		t.Error("a collected process has not ended")
	}
}
