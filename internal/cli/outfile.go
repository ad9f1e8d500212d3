package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/wait"
)

// outFile is a file that appears whole or not at all. It is written under
// another name in the same folder, and renamed by keep.
type outFile struct {
	*os.File
	path  string
	force bool
}

// createOutFile fails early, so that a bad path costs no work.
func createOutFile(path string, force bool) (*outFile, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	existing, err := os.Stat(path)
	switch {
	case err == nil && !existing.Mode().IsRegular():
		return nil, life.Invalidf("%s is not a regular file; name another", path)
	case err == nil && !force:
		return nil, fileExists(path)
	}
	draft := filepath.Join(filepath.Dir(path), ".gol-neo4j-"+rand.Text()[:8]+".tmp")
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w; check its folder", path, errors.Unwrap(err))
	}
	if existing != nil {
		_ = file.Chmod(existing.Mode().Perm()) // some file systems have no modes
	}
	return &outFile{File: file, path: path, force: force}, nil
}

func fileExists(path string) error {
	return life.Invalidf("%s already exists; add --force to overwrite it", path)
}

func (f *outFile) keep() error {
	if err := errors.Join(f.Sync(), f.Close()); err != nil {
		return fmt.Errorf("writing %s: %w", f.path, err)
	}
	// A link fails if the name was taken meanwhile, where a rename would overwrite.
	if !f.force && errors.Is(os.Link(f.Name(), f.path), fs.ErrExist) {
		return fileExists(f.path)
	}
	return os.Rename(f.Name(), f.path)
}

// discard removes the draft. It is harmless after keep.
func (f *outFile) discard() {
	_ = f.Close()
	_ = os.Remove(f.Name())
}

// writeOutput gives write a file, or stdout if no file is named.
func (a *app) writeOutput(ctx context.Context, path string, force bool, write func(io.Writer) error) error {
	if path == "" || path == "-" {
		return write(a.out)
	}
	file, err := createOutFile(path, force)
	if err != nil {
		return err
	}
	defer file.discard()
	if err := write(wait.Writer(ctx, file)); err != nil {
		return err
	}
	return file.keep()
}
