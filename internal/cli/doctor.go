package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/doctor"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/server/config"
	"gol-neo4j/internal/text/english"
)

func doctorCommand(a *app) *cobra.Command {
	var examination doctor.Examination
	command := &cobra.Command{
		Use:     "doctor",
		Short:   "Check the settings, the connection, the server and every board",
		Example: "  gol-neo4j doctor\n  gol-neo4j doctor --repair",
		Args:    flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			ctx := command.Context()
			var err error
			if examination.Store, err = a.connect(ctx, neo4j.Options{}); err != nil {
				// Settings that cannot be used are a finding too, and the error says how to mend them.
				problem, fix, _ := strings.Cut(err.Error(), "; ")
				return errors.Join(
					a.printFindings([]doctor.Finding{{Check: "settings", Status: doctor.Problem, Detail: problem, Fix: fix}}),
					err,
				)
			}
			return a.examine(ctx, &examination)
		},
	}
	command.Flags().BoolVar(&examination.Repair, "repair", false, "mend what can be mended safely")
	command.Flags().StringVarP(&examination.Board, "board", "b", "", "check only the board of this `name`")
	complete(command, "board", a.completeBoards)
	a.jsonFlag(command)
	return command
}

func (a *app) examine(ctx context.Context, examination *doctor.Examination) error {
	examination.Advise = func(err error) string {
		return cmp.Or(strings.Join(a.hints(ctx, err), "; "), "see the server's log")
	}
	findings := append(settingFindings(a.connection), examination.Run(ctx)...)
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := a.printFindings(findings); err != nil {
		return err
	}
	if problems := countProblems(findings); problems > 0 {
		return fmt.Errorf("found %s", english.Count(problems, "problem"))
	}
	a.console.say("no problems on %s", a.server())
	return nil
}

func countProblems(findings []doctor.Finding) (problems int) {
	for _, finding := range findings {
		if finding.Status == doctor.Problem {
			problems++
		}
	}
	return problems
}

func settingFindings(c *config.Connection) []doctor.Finding {
	describe := func(check string, setting config.Setting, shown, unset string) doctor.Finding {
		switch {
		case setting.Value == "":
			return doctor.Finding{Check: check, Status: doctor.OK, Detail: unset}
		case setting.Caveat != "":
			return doctor.Finding{
				Check:  check,
				Status: doctor.Note,
				Detail: fmt.Sprintf("%s, from %s; %s", shown, setting.Source, setting.Caveat),
			}
		}
		return doctor.Finding{Check: check, Status: doctor.OK, Detail: shown + ", from " + setting.Source}
	}
	findings := []doctor.Finding{
		describe("uri", c.URI, c.URI.Value, ""),
		describe("user", c.Username, c.Username.Value, "not set"),
		describe("password", c.Password, "set", "not set"),
		describe("database", c.Database, c.Database.Value, "the user's home database"),
		{Check: "encryption", Status: doctor.OK, Detail: c.Encryption()},
	}
	if c.CACert.Value != "" {
		findings = append(findings, describe("authority", c.CACert, c.CACert.Value, ""))
	}
	return findings
}

func (a *app) printFindings(findings []doctor.Finding) error {
	if a.asJSON {
		return a.printJSON(map[string]any{"ok": countProblems(findings) == 0, "findings": findings})
	}
	var rows [][]any
	for _, finding := range findings {
		rows = append(rows, []any{finding.Status, finding.Check, finding.Detail})
		if finding.Fix != "" {
			rows = append(rows, []any{"", "", "fix: " + finding.Fix})
		}
	}
	return a.printTable(rows)
}
