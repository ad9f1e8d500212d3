package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/config"
	"gol-neo4j/internal/localdb"
)

func (a *app) dbCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "db",
		Short: "Run a private Neo4j without Docker",
		Long: `Run a private Neo4j Community server on your own Java (17 or later). Maven
downloads it once. It listens on 127.0.0.1 only, keeps its boards when stopped,
and is used by every command while no other server is configured.`,
		Example: "  gol-neo4j db start\n  gol-neo4j db env\n  gol-neo4j db stop",
		// Without these, cobra answers an unknown subcommand with help and exit code 0.
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	add := func(name, short string, run func(context.Context, *localdb.Server) error) {
		command.AddCommand(&cobra.Command{
			Use: name, Short: short, Example: "  gol-neo4j db " + name, Args: cobra.NoArgs,
			RunE: func(command *cobra.Command, _ []string) error {
				server, err := a.privateServer()
				if err != nil {
					return err
				}
				return run(command.Context(), server)
			},
		})
	}
	add("start", "Start it, downloading it first if need be", a.dbStart)
	add("stop", "Stop it, keeping its boards", a.dbStop)
	add("status", "Say whether it runs; the exit code is 1 if not", a.dbStatus)
	add("env", "Print its address and password as KEY=value lines", a.dbEnv)
	return command
}

func (a *app) dbStart(ctx context.Context, _ *localdb.Server) error {
	if _, err := a.startPrivate(ctx); err != nil {
		return err
	}
	if c, err := a.resolve(ctx); err == nil && c.URI.Source != config.FromPrivate {
		a.console.note(fmt.Sprintf("%s names another server, which commands will use unless you add --start-db", c.URI.Source))
	}
	return nil
}

func (a *app) dbStop(ctx context.Context, server *localdb.Server) error {
	err := server.Stop(ctx)
	switch {
	case errors.Is(err, localdb.ErrNotRunning):
		a.console.say("%v", err)
		return nil
	case err == nil:
		a.console.say("stopped the private Neo4j; its boards are kept in %s", server.Dir)
	}
	return err
}

func (a *app) findPrivate(ctx context.Context, server *localdb.Server) (localdb.Running, error) {
	if a.startDB {
		return a.startPrivate(ctx)
	}
	running, err := server.Status(ctx)
	if errors.Is(err, localdb.ErrNotRunning) {
		err = fmt.Errorf("%w; 'gol-neo4j db start' starts it", err)
	}
	return running, err
}

func (a *app) dbStatus(ctx context.Context, server *localdb.Server) error {
	running, err := a.findPrivate(ctx, server)
	if errors.Is(err, localdb.ErrNotRunning) {
		fmt.Fprintln(a.out, "stopped")
	}
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(a.out, "running: Neo4j %s at %s, process %d, files in %s\n", server.Release.Version, running.URI, running.PID, server.Dir)
	return err
}

func (a *app) dbEnv(ctx context.Context, server *localdb.Server) error {
	running, err := a.findPrivate(ctx, server)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(a.out, "%s=%s\n%s=%s\n%s=%s\n",
		config.KeyURI, running.URI, config.KeyUsername, localdb.Username, config.KeyPassword, running.Password)
	return err
}
