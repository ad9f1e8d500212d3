// Package lazy puts off compiling a regular expression until its first use. The program has over
// a hundred, and compiling them all would be a third of the time that it takes to start.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp is [regexp.MustCompile] for a package's variable.
func Regexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
