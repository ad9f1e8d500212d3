// Package cli is the command line: it wires the other packages together, and it
// alone writes messages and chooses exit codes. Start at [Main], and then at tick.go: each command has a file.
package cli

import (
	"context"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/wait"
)

// version rises with each release.
const version = "0.4.0"

// Process is what a command is given by the system.
type Process struct {
	Args           []string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Environ is the environment, as KEY=value.
	Environ []string
	// Dir is where .env is looked for.
	Dir string
	// ComposeURI, if set, replaces the address of docker-compose.yml.
	ComposeURI string
}

func (p Process) getenv(key string) string {
	for _, entry := range slices.Backward(p.Environ) {
		if value, found := strings.CutPrefix(entry, key+"="); found {
			return value
		}
	}
	return ""
}

// app is the environment of one command.
type app struct {
	Process
	*connector
	*output
	console *console

	// Flags that many commands share.
	board      string
	generation *int64 // nil for the present
	// running is set once cobra has accepted the command line.
	running bool
}

// Main runs one command and returns its exit code.
func Main(ctx context.Context, process Process) int {
	a := &app{Process: process, console: newConsole(process.Stderr)}
	a.connector = &connector{process: process, console: a.console}
	a.output = &output{out: wait.Writer(ctx, process.Stdout), console: a.console, where: a.server}
	root := rootCommand(a)
	root.SetArgs(append([]string{}, process.Args...)) // given nil, cobra would take os.Args
	root.SetIn(process.Stdin)
	root.SetOut(process.Stdout)
	root.SetErr(process.Stderr)

	command, err := root.ExecuteContextC(wait.Watch(ctx, a.console.progress))
	a.console.endProgress()
	code := a.report(ctx, command, err)
	a.disconnect()
	return code
}

func rootCommand(a *app) *cobra.Command {
	root := &cobra.Command{
		Use:   "gol-neo4j",
		Short: "Conway's Game of Life on a Neo4j graph",
		Long: `Conway's Game of Life, whose board is a Neo4j graph and whose rule runs as Cypher.
Every result is checked against an in-memory engine before it is stored.`,
		Example: `  gol-neo4j tick -n 30                    # after: docker compose up
  gol-neo4j tick -n 30 --start-db         # no Docker: needs Java and Maven
  gol-neo4j tick -n 30 --engine memory    # no database at all
  gol-neo4j tick -n 30 --env-file Neo4j-1a2b3c4d-Created-2026-12-25.txt`,
		Version:           fullVersion(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		PersistentPreRunE: func(*cobra.Command, []string) error { return a.checkSharedFlags() },
	}
	flags := root.PersistentFlags()
	flags.StringVar(&a.uri, "uri", "", "the server's `address`, such as bolt://localhost:7687")
	flags.StringVar(&a.envFile, "env-file", "", "a `file` of NEO4J_ settings, such as the one from Aura")
	flags.StringVar(&a.caCert, "ca-cert", "", "a certificate authority's `file`, to trust instead of the system's")
	flags.BoolVar(&a.startDB, "start-db", false, "use a private Neo4j, starting it if need be")
	flags.DurationVar(&a.timeout, "timeout", bolt.DefaultTimeout, "how long to wait for an answer, a lock or the end of an outage")
	flags.BoolVar(&a.showCypher, "show-cypher", false, "print each statement as it runs")

	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, command := range commands {
			command.GroupID = title
			root.AddCommand(command)
		}
	}
	group(
		"Play:",
		tickCommand(a),
		showCommand(a),
		watchCommand(a),
		analyseCommand(a),
		spreadCommand(a),
		serveCommand(a),
		bloomCommand(a),
	)
	group(
		"Boards:",
		newCommand(a),
		copyCommand(a),
		resetCommand(a),
		rewireCommand(a),
		listCommand(a),
		deleteCommand(a),
		exportCommand(a),
		patternsCommand(a),
		adoptCommand(a),
	)
	group("Past:", historyCommand(a), rewindCommand(a), whyCommand(a), recordCommand(a))
	group("Cypher:", checkCommand(a), queryCommand(a))
	group("Server:", dbCommand(a), doctorCommand(a), benchCommand(a))
	return root
}

func (a *app) checkSharedFlags() error {
	a.running = true
	switch {
	case a.startDB && (a.uri != "" || a.envFile != ""):
		return life.Invalidf("--start-db cannot go with --uri or --env-file, which name another server; drop one")
	case a.asJSON && a.asCSV:
		return life.Invalidf("--json and --csv each give the whole output; keep one")
	case a.timeout <= 0:
		return life.Invalidf("--timeout must be more than 0; write it like 30s or 5m")
	}
	return nil
}

// boardFlag adds -b, and checks the name before the command runs.
func (a *app) boardFlag(command *cobra.Command) {
	command.Flags().StringVarP(&a.board, "board", "b", life.DefaultBoard, "the board's `name`")
	complete(command, "board", a.completeBoards)
	command.PreRunE = func(*cobra.Command, []string) error { return life.CheckName(a.board) }
}

func fullVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return version + " (" + setting.Value[:min(12, len(setting.Value))] + ")"
			}
		}
	}
	return version
}
