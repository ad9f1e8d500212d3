package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/text/textfile"
)

// This file has the flags that say how to read a graph, and puts a source's questions in terms of them.

var readingFlags = []string{"orientation", "weight", "key", "separator", "header", "columns", "null"}

func addReadingFlags(flags *pflag.FlagSet, options *graphbuild.Options) {
	flags.StringVar((*string)(&options.Orientation), "orientation", "", "the `way` that edges act: natural, reverse or undirected")
	flags.StringVar(&options.Weight, "weight", "", "the `name` or number of what holds an edge's weight, or none (default: weight)")
	flags.StringVar(&options.Key, "key", "", "the `attribute` to use as a node's key, such as label or name")
	flags.StringVar(&options.Separator, "separator", "", "the `character` that parts a table's fields, or tab or space")
	flags.VarPF(optional(&options.Header, strconv.ParseBool), "header", "", "a table's first row is a header; --header=false says that it is not").
		NoOptDefVal = "true"
	flags.StringVar(&options.Columns, "columns", "", "a table's two ends, as `SOURCE,TARGET`, by name or number")
	flags.Var(
		optional(&options.Null, func(word string) (string, error) { return word, nil }),
		"null",
		"the `word` for a missing value, such as NA, or '' for none",
	)
}

// asFlags gives the arguments that set some options.
func asFlags(o graphbuild.Options) (args []string) {
	for _, flag := range [][2]string{
		{"--separator", o.Separator}, {"--columns", o.Columns}, {"--weight", o.Weight}, {"--orientation", string(o.Orientation)},
	} {
		if flag[1] != "" {
			args = append(args, flag[:]...)
		}
	}
	if o.Header != nil {
		args = append(args, strings.TrimSuffix(fmt.Sprint("--header=", *o.Header), "=true"))
	}
	if o.Null != nil {
		args = append(args, "--null", *o.Null)
	}
	return args
}

// wordQuestions shows the first rows under each reading, with the flag that chooses it.
func wordQuestions(questions *graphbuild.Questions) string {
	var text strings.Builder
	for _, question := range questions.List {
		text.WriteString("\n" + textfile.Escape(question.Text))
		if assumed := asFlags(question.Assuming); assumed != nil {
			fmt.Fprintf(&text, " (This is with %s.)", commandLine(assumed))
		}
		for _, choice := range question.Choices {
			fmt.Fprintf(&text, "\n  %-26s %s", commandLine(asFlags(choice.Options)), textfile.Escape(choice.Meaning))
			for _, line := range choice.Preview {
				text.WriteString("\n      " + line)
			}
		}
		text.WriteString("\n")
	}
	return text.String()
}
