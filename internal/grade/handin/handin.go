// Package handin finds what a class has handed in, in files, folders and zip archives. Start at [Collect].
package handin

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

// The limits of an archive. Each file in it is read as any other, and so only up to 1 MiB.
const (
	MostZipBytes = 1 << 30
	MostZipFiles = 10_000
)

// A Submission is one file.
type Submission struct {
	// File is its path, which may lead through an archive.
	File string
	Student
	open func() (io.ReadCloser, error)
}

// A Class is all that was found.
type Class struct {
	Submissions []Submission
	// Skipped are the paths that get no grade.
	Skipped []string

	archives []io.Closer
}

// Options say how to look.
type Options struct {
	// Everything takes every file in a folder, and not only those of Cypher. An archive is always taken so.
	Everything bool
	// Except is a folder to leave out.
	Except string
	// Stdin is the file "-".
	Stdin io.Reader
}

// Collect lists the submissions at some paths, in order. The class must be closed.
func Collect(paths []string, options Options) (c *Class, err error) {
	c = &Class{}
	for _, given := range paths {
		before := len(c.Submissions)
		switch info, missing := os.Stat(given); {
		case given == "-":
			c.Submissions = append(
				c.Submissions,
				Submission{given, Student{Name: given}, func() (io.ReadCloser, error) { return io.NopCloser(options.Stdin), nil }},
			)
		case missing == nil && info.IsDir():
			err = c.addFolder(given, options)
		case missing == nil && strings.EqualFold(filepath.Ext(given), ".zip"):
			err = c.addArchive(given, info.Size())
		default: // reading it will say what is wrong
			c.Submissions = append(c.Submissions, onDisk(given, studentOf(filepath.Base(given))))
		}
		c.keepOnlyAnswers(before)
		if err == nil && len(c.Submissions) == before {
			err = life.Invalidf("%s has no .cypher file; name the files one by one, or add %s to take every file", given, life.Field("csv"))
		}
		if err != nil {
			c.Close()
			return nil, err
		}
	}
	return c, nil
}

// Close lets go of any archives.
func (c *Class) Close() {
	for _, archive := range c.archives {
		_ = archive.Close() // it was only read
	}
}

func onDisk(file string, student Student) Submission {
	return Submission{file, student, func() (io.ReadCloser, error) { return os.Open(file) }}
}

// unreadable is a submission that stands for a fault, so that its student still has a row.
func unreadable(file string, student Student, fault error) Submission {
	return Submission{file, student, func() (io.ReadCloser, error) { return nil, fault }}
}

var errEmptyFolder = errors.New("the folder is empty")

// isClutter recognises what an operating system or an editor leaves about.
func isClutter(relative string) bool {
	return slices.ContainsFunc(strings.Split(relative, "/"), func(name string) bool {
		return name != "." && name != ".." && strings.HasPrefix(name, ".") || name == "__MACOSX" ||
			strings.EqualFold(name, "Thumbs.db") || strings.EqualFold(name, "desktop.ini")
	})
}

// IsCypher goes by a file's ending.
func IsCypher(file string) bool {
	return slices.Contains([]string{".cypher", ".cql", ".cyp"}, strings.ToLower(path.Ext(file)))
}

func (c *Class) addFolder(root string, options Options) error {
	except, _ := os.Stat(options.Except) // it is nil if there is no such folder
	return fs.WalkDir(os.DirFS(root), ".", func(relative string, entry fs.DirEntry, err error) error {
		file, student := filepath.Join(root, relative), studentOf(relative)
		if relative == "." {
			if err != nil {
				return life.Invalidf("%s: %v; check the folder's permissions", root, errors.Unwrap(err))
			}
			return nil
		}
		info, _ := os.Stat(file)
		if entry.IsDir() {
			student = studentOf(relative + "/")
			if inside, _ := os.ReadDir(file); err == nil && len(inside) == 0 {
				err = errEmptyFolder
			}
		}
		submission := onDisk(file, student)
		switch {
		case entry.IsDir() && except != nil && os.SameFile(info, except):
			return fs.SkipDir
		case entry.IsDir() && options.Everything && isClutter(relative):
			c.Skipped = append(c.Skipped, file)
			return fs.SkipDir
		case err != nil:
			submission = unreadable(file, student, err)
		case entry.IsDir():
			return nil
		case info != nil && !info.Mode().IsRegular():
			submission = unreadable(file, student, errors.New("it is no regular file"))
		}
		if isClutter(entry.Name()) || !options.Everything && (entry.IsDir() || !IsCypher(file)) {
			c.Skipped = append(c.Skipped, file)
		} else {
			c.Submissions = append(c.Submissions, submission)
		}
		return nil
	})
}

func (c *Class) addArchive(file string, size int64) error {
	if size > MostZipBytes {
		return life.Invalidf("%s is over the limit of %d GiB; unpack it, and name the folder", file, MostZipBytes>>30)
	}
	archive, err := zip.OpenReader(file)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is unpacked, so no path can do harm
		return life.Invalidf("cannot read %s: %v; download it again", file, err)
	}
	c.archives = append(c.archives, archive)
	if len(archive.File) > MostZipFiles {
		return life.Invalidf("%s is over the limit of %s files; split it", file, english.Thousands(MostZipFiles))
	}
	var entries []*zip.File
	for _, entry := range archive.File {
		entry.Name = strings.ToValidUTF8(strings.ReplaceAll(entry.Name, `\`, "/"), "?")
		if !isClutter(entry.Name) {
			entries = append(entries, entry)
		} else if !strings.HasSuffix(entry.Name, "/") {
			c.Skipped = append(c.Skipped, file+"/"+entry.Name)
		}
	}
	slices.SortStableFunc(entries, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	wrapper := wrapperOf(entries)
	for i, entry := range entries {
		whole, student := file+"/"+entry.Name, studentOf(strings.TrimLeft(strings.TrimPrefix(entry.Name, wrapper), "/"))
		switch {
		case !strings.HasSuffix(entry.Name, "/"):
			c.Submissions = append(c.Submissions, Submission{whole, student, entry.Open})
		case i+1 == len(entries) || !strings.HasPrefix(entries[i+1].Name, entry.Name):
			c.Submissions = append(c.Submissions, unreadable(whole, student, errEmptyFolder))
		}
	}
	return nil
}

// wrapperOf is the one folder that holds all the others, as when a class's folder was zipped. Else it is empty.
func wrapperOf(sorted []*zip.File) string {
	if len(sorted) == 0 {
		return ""
	}
	folder, _, inFolder := strings.Cut(sorted[0].Name, "/")
	isOneStudents := strings.Contains(folder, "_assignsubmission_") // as Moodle names them
	if !inFolder || isOneStudents || !strings.HasPrefix(sorted[len(sorted)-1].Name, folder+"/") {
		return ""
	}
	return folder + "/"
}
