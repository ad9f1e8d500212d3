package web

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/view/render"
)

// answer makes a handler that replies in JSON.
func answer(handle func(*http.Request) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if value, err := handle(r); err != nil {
			fail(w, err)
		} else {
			reply(w, http.StatusOK, value)
		}
	})
}

func reply(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // the browser has gone
}

var errTooLarge = errors.New("that is over the page's limit of 3 MB; make a board of it with 'gol-neo4j new', and choose that here")

func fail(w http.ResponseWriter, err error) {
	status := http.StatusServiceUnavailable
	switch {
	case errors.Is(err, errTooLarge):
		status = http.StatusRequestEntityTooLarge
	case errors.Is(err, life.ErrInvalid):
		status = http.StatusBadRequest
	case errors.Is(err, life.ErrNoBoard):
		status = http.StatusNotFound
	case errors.Is(err, life.ErrBoardExists), errors.Is(err, life.ErrBoardReplaced):
		status = http.StatusConflict
	}
	reply(w, status, map[string]string{"error": explain(err)})
}

// explain adds the next step that the page has for a failure.
func explain(err error) string {
	switch {
	case bolt.IsOutage(err) && errors.Is(err, bolt.ErrOutcomeUnknown):
		return outcomeUnknown(databaseAway).Error()
	case bolt.IsOutage(err):
		return databaseAway
	case errors.Is(err, bolt.ErrLockTimeout):
		return "another client keeps the board locked, or " + databaseAway
	}
	if questions, asks := errors.AsType[*graphbuild.Questions](err); asks {
		return fmt.Sprintf("%v, so a choice is still to be made. %s", err, questions.List[0].Text)
	}
	for kind, step := range map[error]string{
		life.ErrNoFit:           "choose a larger size",
		graphbuild.ErrNoPattern: "choose another seed",
		life.ErrNeedsGrid:       "leave the size and surface as they are",
		life.ErrNeedsBounds:     "save a copy that has a size",
		life.ErrEdge:            "save a copy that has a size and a surface of your choice",
		setup.ErrNeedsEdges:     "choose a size and a surface",
		life.ErrBoardExists:     "choose another name",
		pattern.ErrUnknownName:  "the Pattern list has the built-in ones",
		pattern.ErrOffItsGrid:   "choose another size",
		render.ErrTooLarge:      "download it as RLE instead",
	} {
		if errors.Is(err, kind) {
			return life.Worded(err, controlFor) + "; " + step
		}
	}
	return life.Worded(err, controlFor)
}

// controlFor is what the page calls a field.
func controlFor(field life.Field) string {
	labels := map[life.Field]string{"topology": "surface", "alive": "live keys", "alive-file": "file of keys", "random": "random cells"}
	return "the " + cmp.Or(labels[field], string(field))
}

// decode takes one JSON object with no field that into lacks, and nothing after it.
func decode(body io.Reader, into any) error {
	content, err := io.ReadAll(body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return errTooLarge
	}
	if err == nil && (!bytes.HasPrefix(bytes.TrimSpace(content), []byte("{")) || !json.Valid(content)) {
		err = errors.New("it is not one JSON object")
	}
	if err == nil {
		decoder := json.NewDecoder(bytes.NewReader(content))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(into)
	}
	if err != nil {
		return life.Invalidf("the request cannot be read: %v", err)
	}
	return nil
}
