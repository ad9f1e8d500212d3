package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/grade"
	"gol-neo4j/internal/grade/handin"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/wait"
)

// errWrongTick has the exit code of a failed cross-check.
var errWrongTick = errors.New("a tick is wrong")

type graded struct {
	File string `json:"file"`
	grade.Report
	handin.Student
	// SameAs is the first earlier file that has the same statement.
	SameAs *string `json:"sameAs"`
}

// marking is one use of the command check.
type marking struct {
	*app
	homework *homeworkFlags
	feedback string
	force    bool
}

func checkCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "check FILE...",
		Short: "Grade statements of your own, or a whole class's",
		Long: `Grade statements by what they do: as a tick, or against a model answer. A wrong one
comes back with a small board or graph on which it fails. The database is never changed. With
--data, a homework can be about any graph. Otherwise it is about Life boards, and a statement
may match every Cell, or use $board, $width, $height, $birth and $survival. A folder or a zip
stands for its files, and - for stdin. The exit code is 0 if all are right, else 3 if any is
wrong, else 2.`,
		Example: `  gol-neo4j check my-tick.cypher
  gol-neo4j check cypher/exercises
  gol-neo4j check my-tick.cypher --rule brians-brain --topology torus
  gol-neo4j check class.zip --against model.cypher --data movies.cypher --csv --feedback feedback > marks.csv`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return life.Invalidf("check needs a file, as in 'gol-neo4j check my-tick.cypher'")
			}
			return nil
		},
	}
	m := &marking{app: a, homework: newHomeworkFlags(command)}
	a.jsonFlag(command)
	a.csvFlag(command)
	command.Flags().StringVar(&m.feedback, "feedback", "", "write a text file for each submission into this `folder`")
	command.Flags().BoolVar(&m.force, "force", false, "overwrite feedback that exists")
	command.RunE = func(command *cobra.Command, paths []string) error {
		return m.run(command.Context(), paths, command.Flags())
	}
	return command
}

func (m *marking) run(ctx context.Context, paths []string, flags *pflag.FlagSet) error {
	homework, err := m.readHomework(ctx, m.homework, flags)
	if err != nil {
		return err
	}
	class, err := handin.Collect(paths, handin.Options{Everything: m.asCSV || m.feedback != "", Except: m.feedback, Stdin: m.Stdin})
	if err != nil {
		return err
	}
	defer class.Close()
	m.explainSkipped(class.Skipped)
	letters, err := m.prepareFeedback(class.Submissions)
	if err != nil {
		return err
	}
	if _, err := m.connect(ctx, neo4j.Options{}); err != nil {
		return err
	}
	exam, err := m.grader().Set(ctx, homework)
	if err != nil {
		return err
	}
	m.console.notes(exam.Notes)
	results, failure := m.gradeAll(ctx, exam, class.Submissions)
	if !slices.ContainsFunc(results, func(r graded) bool { return r.Verdict != grade.Ungraded }) {
		return failure // there is nothing to show
	}
	// The grades that there are stand, even after Ctrl-C.
	if ctx.Err() != nil {
		m.out = m.Stdout
	}
	if err := errors.Join(m.printGrades(results), m.writeFeedback(letters, results)); err != nil {
		return err
	}
	return cmp.Or(failure, m.conclude(results))
}

func (m *marking) explainSkipped(skipped []string) {
	if len(skipped) == 0 {
		return
	}
	var advice string
	if !m.asCSV && m.feedback == "" {
		advice = "; with --csv or --feedback, every file that is not hidden gets a row"
	}
	const mostNamed = 10
	named := strings.Join(skipped[:min(len(skipped), mostNamed)], ", ")
	if len(skipped) > mostNamed {
		named += ", and more"
	}
	m.console.note(fmt.Sprintf("skipped %s: %s%s", english.Count(len(skipped), "path"), named, advice))
}

// gradeAll goes on after a failure of the server's, unless the next file meets one too. It returns the last.
func (m *marking) gradeAll(ctx context.Context, exam *grade.Exam, submissions []handin.Submission) (results []graded, failure error) {
	firstWith := map[string]*string{}
	failuresInARow := 0
	for i, submission := range submissions {
		wait.Report(ctx, "grading", i, len(submissions))
		result := graded{File: submission.File, Student: submission.Student}
		statements, err := wait.For(ctx, submission.Read)
		if err == nil {
			essence := life.DigestBytes([]byte(cyphertext.Essence(statements)))
			if result.SameAs = firstWith[essence]; result.SameAs == nil {
				firstWith[essence] = &submission.File
			}
			m.explainCommands(submission.File, statements)
			if err = failure; failuresInARow < 2 {
				result.Report, err = exam.Grade(wait.Quietly(ctx), statements)
			}
		}
		switch {
		case errors.Is(err, life.ErrInvalid) && !errors.Is(err, grade.ErrCrowded):
			result.Report = grade.Report{Verdict: grade.Refused, Reason: err.Error()}
		case err != nil:
			cause := strings.Replace(err.Error(), context.Canceled.Error(), "the run was interrupted", 1)
			result.Report = grade.Report{Verdict: grade.Ungraded, Reason: "this is no fault of the file's; grade it again: " + cause}
			failure = err
			failuresInARow++
		default:
			failuresInARow = 0
		}
		results = append(results, result)
	}
	return results, failure
}

func (a *app) explainCommands(file string, statements []cyphertext.Statement) {
	for _, statement := range statements {
		if note := statement.SkipNote(); note != "" {
			a.console.note(file + ", " + note)
		}
	}
}

// conclude gives the status line, and the error that sets the exit code.
func (m *marking) conclude(results []graded) error {
	counts := map[grade.Verdict]int{}
	for _, r := range results {
		counts[r.Verdict]++
	}
	counted := fmt.Sprintf("%d right, %d wrong, %d refused", counts[grade.Right], counts[grade.Wrong], counts[grade.Refused])
	if counts[grade.Ungraded] > 0 {
		counted += fmt.Sprintf(", %d ungraded", counts[grade.Ungraded])
	}
	m.console.say("%s, on %s, where nothing was changed", counted, m.server())
	switch {
	case counts[grade.Wrong] > 0:
		if len(results) > 1 && !m.asJSON && m.feedback == "" {
			m.console.say("hint: check one file alone, or add --feedback FOLDER, to see where it goes wrong")
		}
		return alreadySaid{errWrongTick}
	case counts[grade.Refused] > 0:
		return alreadySaid{life.ErrInvalid}
	}
	return nil
}
