package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/config"
	"gol-neo4j/internal/server/localdb"
)

func dbCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "db",
		Short: "Run a private Neo4j without Docker",
		Long: `Run a private Neo4j Community server on your own Java (17 or later). Maven
downloads it once. It listens on 127.0.0.1 only, keeps its boards when stopped,
and is used by every command while no other server is configured.`,
		Example: "  gol-neo4j db start\n  gol-neo4j db start --browser --heap 2g\n  gol-neo4j db env\n  gol-neo4j db stop",
		// Without these, cobra answers an unknown subcommand with help and exit code 0.
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	add := func(name, short string, run func(context.Context, *localdb.Server) error) *cobra.Command {
		added := &cobra.Command{
			Use: name, Short: short, Example: "  gol-neo4j db " + name, Args: cobra.NoArgs,
			RunE: func(command *cobra.Command, _ []string) error {
				server, err := a.privateServer()
				if err != nil {
					return err
				}
				return run(command.Context(), server)
			},
		}
		command.AddCommand(added)
		return added
	}
	var flags *pflag.FlagSet
	flags = add("start", "Start it, downloading it first if need be", func(ctx context.Context, server *localdb.Server) error {
		return a.dbStart(ctx, server, flags)
	}).Flags()
	flags.Bool("browser", false, "also serve Neo4j Browser; remembered until --browser=false")
	flags.String("heap", "", "its heap's `size`, such as 2g, or default; remembered")
	flags.String("page-cache", "", "its page cache's `size`, such as 1g, or default; remembered")
	add("stop", "Stop it, keeping its boards", a.dbStop)
	add("status", "Say whether it runs; the exit code is 1 if not", a.dbStatus)
	add("env", "Print its address and password as KEY=value lines", a.dbEnv)
	return command
}

// chosenOptions are the saved ones, with any flags on top.
func chosenOptions(options localdb.Options, flags *pflag.FlagSet) (_ *localdb.Options, err error) {
	if flags.Changed("browser") {
		options.Browser = flags.Lookup("browser").Value.String() == "true"
	}
	for name, size := range map[string]struct {
		into  *string
		least int
	}{"heap": {&options.Heap, 256}, "page-cache": {&options.PageCache, 16}} {
		if !flags.Changed(name) {
			continue
		}
		if *size.into, err = localdb.ParseMemory(flags.Lookup(name).Value.String(), size.least); err != nil {
			return nil, life.Invalidf("--%s: %v", name, err)
		}
	}
	return &options, nil
}

func (a *app) dbStart(ctx context.Context, server *localdb.Server, flags *pflag.FlagSet) (err error) {
	if server.Options, err = chosenOptions(server.SavedOptions(), flags); err != nil {
		return err
	}
	if running, err := server.Status(ctx); err == nil {
		a.console.note("the private Neo4j was already running at " + running.URI)
	}
	running, err := a.start(ctx, server)
	if err != nil {
		return err
	}
	if running.Browser != "" {
		a.console.note(
			"open this link for Neo4j Browser; 'gol-neo4j db env' prints the password. Browser's page also tries to reach Neo4j's own font and analytics hosts",
		)
		fmt.Fprintln(a.out, running.Browser)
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
	_, err = fmt.Fprintf(
		a.out,
		"running: Neo4j %s at %s, process %d, files in %s\n",
		server.Release.Version,
		running.URI,
		running.PID,
		server.Dir,
	)
	if running.Browser != "" {
		fmt.Fprintln(a.out, "Browser:", running.Browser)
	}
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
