package cli

import (
	"context"
	"fmt"
	"net"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/grade"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/view/web"
	"gol-neo4j/internal/wait"
)

func serveCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "serve",
		Short: "Show and play boards in a browser, live",
		Long: `Serve a page that shows the stored boards live, and can play, draw and explain
them. Its address is printed on stdout. On anything but a loopback address,
that includes a token without which every request is refused.`,
		Example: `  gol-neo4j serve
  gol-neo4j serve --lab
  gol-neo4j serve --lab --against model.cypher --data movies.cypher
  gol-neo4j serve --engine memory
  gol-neo4j serve --listen 0.0.0.0:8080`,
		Args: flagsOnly,
	}
	p := a.newPlay(command)
	p.keepsPast = true
	address := command.Flags().String("listen", "127.0.0.1:8080", "the `address` to serve on; port 0 picks a free one")
	lab := command.Flags().Bool("lab", false, "let the page try and grade a statement; loopback only")
	model := newModelFlags(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		homework, err := model.homework(command.Context(), command.Flags(), setup.Request{})
		switch {
		case err != nil:
			return err
		case *lab:
			return p.serve(command.Context(), *address, &homework)
		case homework.Model != nil || model.data != nil:
			return life.Invalidf("--against and --data set the lab's homework; add --lab, or leave them out")
		}
		return p.serve(command.Context(), *address, nil)
	}
	return command
}

// serve has a lab if it is given a homework.
func (p *play) serve(ctx context.Context, address string, homework *grade.Homework) error {
	lab := homework != nil
	if err := p.prepare(ctx); err != nil {
		return err
	}
	if err := web.CheckSize(p.first); err != nil {
		return err
	}
	host, port, err := net.SplitHostPort(address)
	if _, errPort := strconv.ParseUint(port, 10, 16); err != nil || errPort != nil {
		return life.Invalidf("--listen %q is not HOST:PORT; write it like 127.0.0.1:8080", address)
	}
	switch {
	case p.own != nil:
		return life.Invalidf("the page can open any board, so it takes no tick of your own; use watch, or try it with --lab")
	case lab && p.inMemory():
		return life.Invalidf("--lab runs Cypher, so it cannot go with --engine memory; drop one")
	case lab && host != "localhost" && !net.ParseIP(host).IsLoopback():
		return life.Invalidf("--lab lets the page read the whole database, so it listens only on loopback; use --listen 127.0.0.1:8080")
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen, such as 127.0.0.1:0", err)
	}
	defer listener.Close()

	page := &web.Server{Board: p.board, Runner: p.runner(nil), Host: host, Tables: p.tables()}
	p.hooks.Ticked = func(batch neo4j.Batch) {
		page.Ticked(batch.Board, batch.Statement, batch.Elapsed/time.Duration(batch.Generations))
	}
	var board life.Snapshot
	err = p.withBoard(ctx, func(engine life.Engine) (err error) {
		board, err = engine.Snapshot(ctx)
		return err
	})
	if err != nil {
		return err
	}
	page.Boards = p.boards
	page.Where = p.server()
	if p.store != nil {
		page.Neighbours = p.store.Neighbours
	}
	if lab {
		page.Lab, page.Homework = p.grader(), *homework
		if page.Exam, err = p.checkModel(ctx, page.Lab, *homework, board.Rule); err != nil {
			return err
		}
	}
	return page.Serve(wait.Quietly(ctx), listener, func(url string) {
		fmt.Fprintln(p.out, url)
		p.printStatus(board, "serving until Ctrl-C")
	})
}

// checkModel tries the lab's model now, so that a fault in it meets the teacher and not a student.
func (a *app) checkModel(ctx context.Context, grader *grade.Grader, homework grade.Homework, rule life.Rule) (*grade.Exam, error) {
	if homework.Model == nil {
		return nil, nil
	}
	homework.Rule, homework.Space = rule, grade.OnGrid(spaces.Grid{})
	exam, err := grader.Set(ctx, homework)
	if err == nil {
		a.console.notes(exam.Notes)
	}
	return exam, err
}
