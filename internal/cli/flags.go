package cli

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/text/textfile"
)

// numberValue is a flag that takes a whole number as people write it.
type numberValue[N int | int64 | uint64] struct{ into *N }

// number gives a flag's variable its default.
func number[N int | int64 | uint64](into *N, usual N) numberValue[N] {
	*into = usual
	return numberValue[N]{into}
}

func (n numberValue[N]) Set(text string) (err error) {
	*n.into, err = english.ParseNumber[N](text)
	return err
}

func (n numberValue[N]) String() string { return fmt.Sprint(*n.into) }

func (numberValue[N]) Type() string { return "int" }

// listValue is a flag that lists things, and so adds up when it is repeated.
type listValue struct{ into *[]string }

func (l listValue) Set(text string) error {
	*l.into = append(*l.into, text)
	return nil
}

// String is empty if any of the values is.
func (l listValue) String() string {
	if slices.Contains(*l.into, "") {
		return ""
	}
	return strings.Join(*l.into, ",")
}

func (listValue) Type() string { return "list" }

// optionalValue is a flag whose absence differs from all of its values.
type optionalValue[T any] struct {
	into  **T
	parse func(string) (T, error)
}

func optional[T any](into **T, parse func(string) (T, error)) optionalValue[T] {
	return optionalValue[T]{into, parse}
}

func (o optionalValue[T]) Set(text string) error {
	value, err := o.parse(text)
	*o.into = &value
	return err
}

func (o optionalValue[T]) String() string {
	if *o.into == nil {
		return ""
	}
	return fmt.Sprint(**o.into)
}

func (optionalValue[T]) Type() string { return fmt.Sprintf("%T", *new(T)) }

// windowValue is the flag --window.
type windowValue struct{ *life.Rect }

func (w windowValue) Set(text string) (err error) {
	*w.Rect, err = life.ParseRect(text)
	return err
}

func (w windowValue) String() string {
	if w.Width == 0 {
		return ""
	}
	return w.Rect.String()
}

func (windowValue) Type() string { return "window" }

var bareArgument = regexp.MustCompile(`^[\w/:+,.%=-]+$`)

// commandLine writes arguments as a POSIX shell reads them.
func commandLine(args []string) string {
	words := slices.Clone(args)
	for i, word := range words {
		switch {
		case textfile.Escape(word) != word:
			words[i] = withEscapes(word)
		case !bareArgument.MatchString(word):
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

// withEscapes spells out, byte by byte, the characters that would not survive a terminal and its clipboard.
func withEscapes(word string) string {
	var text strings.Builder
	for _, r := range word {
		if symbol := string(r); textfile.Escape(symbol) == symbol && r != '\'' && r != '\\' {
			text.WriteString(symbol)
			continue
		}
		for _, b := range []byte(string(r)) {
			fmt.Fprintf(&text, `\%03o`, b)
		}
	}
	return "$'" + text.String() + "'"
}
