package web

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/view/export"
)

// export answers with a board as a file to download.
func (s *Server) export(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("board")
	format, found := export.Find(r.URL.Query().Get("format"))
	if !found {
		fail(w, life.Invalidf("the format must be one of %s", strings.Join(export.Names(), ", ")))
		return
	}
	var file bytes.Buffer
	notes, err := s.writeExport(r, &file, format)
	if err != nil {
		fail(w, err)
		return
	}
	for _, note := range notes {
		w.Header().Add("Gol-Note", note)
	}
	w.Header().Set("Content-Type", format.MediaType)
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s.%s"`, name, format.Endings[0]))
	_, _ = file.WriteTo(w) // the browser has gone
}

func (s *Server) writeExport(r *http.Request, file *bytes.Buffer, format export.Format) (notes []string, err error) {
	name := r.PathValue("board")
	generation, err := generationIn(r)
	if err = cmp.Or(err, life.CheckName(name)); err != nil {
		return nil, err
	}
	source := export.Source{Runner: sim.Runner{Engine: s.Boards.Open(name), Reference: s.Runner.Reference}, Generation: generation}
	var contents export.Contents
	err = s.turns.promptly(r.Context(), func(ctx context.Context) (err error) {
		contents, err = format.Read(ctx, source)
		return err
	})
	if err != nil {
		return nil, err
	}
	notes = format.Notes(contents)
	if format.IsPicture && contents.IsTooLarge() {
		notes = append(notes, fmt.Sprintf("the picture shows only %s of %s", contents.Shown(), contents.Board.Extent()))
	}
	return notes, format.Write(r.Context(), file, contents)
}
