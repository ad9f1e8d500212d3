package web_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"gol-neo4j/internal/lifetest"
)

type response struct {
	status int
	header http.Header
	body   string
}

// call sends a GET or, with a body, a JSON POST. Headers come as name, value pairs.
func call(t *testing.T, url, body string, headers ...string) response {
	t.Helper()
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	lifetest.Must(t, err)
	request.Header.Set("Content-Type", "application/json")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	reply, err := http.DefaultClient.Do(request)
	lifetest.Must(t, err)
	defer reply.Body.Close()
	content, err := io.ReadAll(reply.Body)
	lifetest.Must(t, err)
	return response{reply.StatusCode, reply.Header, string(content)}
}

func TestGuards(t *testing.T) {
	url := serve(t, nil, "--engine memory")
	const copying, named = "api/boards/default/copy", `{"board": "b"}`
	for name, c := range map[string]struct {
		path, body string
		headers    []string
		want       int
	}{
		"the page":                    {"", "", nil, 200},
		"a link from another site":    {"", "", []string{"Sec-Fetch-Site", "cross-site"}, 200},
		"by the name localhost":       {"api/info", "", []string{"Host", "localhost:9", "Origin", "http://localhost:9"}, 200},
		"a foreign host":              {"", "", []string{"Host", "rebound.example"}, 403},
		"a foreign origin":            {copying, named, []string{"Origin", "http://other.example"}, 403},
		"another port's origin":       {copying, named, []string{"Origin", "http://127.0.0.1:9"}, 403},
		"a null origin":               {copying, named, []string{"Origin", "null"}, 403},
		"frames for another site":     {"api/boards/default/frames", "", []string{"Origin", "http://other.example"}, 403},
		"an image on another site":    {"api/boards/default/export?format=png", "", []string{"Sec-Fetch-Site", "cross-site"}, 403},
		"a form":                      {copying, named, []string{"Content-Type", "text/plain"}, 415},
		"a change by GET":             {copying, "", nil, 405},
		"too much":                    {"api/pattern", `{"content": "` + strings.Repeat("A", 4<<20) + `"}`, nil, 413},
		"the lab, unasked":            {"api/boards/default/grade", `{"statement": "RETURN 1"}`, nil, 404},
		"a path":                      {"api/pattern", `{"name": "page/index.html"}`, nil, 400},
		"a name full of quotes":       {"api/boards", `{"board": "a'\"})"}`, nil, 400},
		"a name that is taken":        {"api/boards", `{"board": "default"}`, nil, 409},
		"too large a board":           {"api/boards", `{"board": "b", "size": "3000x3000"}`, nil, 400},
		"null":                        {"api/boards", "null", nil, 400},
		"two seeds":                   {"api/boards", `{"board": "b", "random": "3", "pattern": {"name": "block"}}`, nil, 400},
		"a copy with a seed":          {"api/boards/default/copy", `{"board": "b", "random": "3"}`, nil, 400},
		"a copy with no name":         {"api/boards/default/copy", `{}`, nil, 400},
		"a copy that is too large":    {"api/boards/default/copy", `{"board": "b", "size": "3000x3000"}`, nil, 400},
		"a copy of nothing":           {"api/boards/none/copy", `{"board": "b"}`, nil, 404},
		"an area with a tail":         {"api/boards/default/links?area=0,0,1,1x", "", nil, 400},
		"an area inside out":          {"api/boards/default/links?area=5,5,1,1", "", nil, 400},
		"an unknown format":           {"api/boards/none/export?format=doc", "", nil, 400},
		"a board that is not there":   {"api/boards/none/export?format=rle", "", nil, 404},
		"a file that is not a page's": {"..%2fserver.go", "", nil, 404},
	} {
		got := call(t, url+c.path, c.body, c.headers...)
		if got.status != c.want || !strings.HasPrefix(got.header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s: got %d %.200s, want %d and a content policy", name, got.status, got.body, c.want)
		}
	}
	tab := openTab(t, url, "default")
	for _, action := range []string{
		`{"do": "step", "cypher": "RETURN 1"}`,
		`{"do": "draw", "states": [1, 1], "cells": [[0,0],[40,0]]}`,
		`{"do": "speed", "speed": 0}`,
		`{"do": "draw", "cells": [[7]]}`,
		`{"do": "draw", "states": [1], "cells": [[7,7,7]]}`,
		`{"do": "draw", "states": [1], "cells": [[7,null]]}`,
		`{"do": "draw", "states": [1], "cells": [null]}`,
		`{"do": "draw", "states": [1], "cells": [[7,0.5]]}`,
		`{"do": "draw", "states": [1]}`,
		`{"do": "draw", "states": ["yes"], "cells": [[7,7]]}`,
		`{"do": "speed"}`,
		`{"do": "step"}{"do": "step"}`,
	} {
		if tab.do(action) == "" {
			t.Errorf("%s was taken", action)
		}
	}
	if refusal := openTab(t, url, "none").do(`{"do": "play"}`); !strings.Contains(refusal, "does not exist") {
		t.Errorf("playing nothing gave %q", refusal)
	}
	if boards := call(
		t,
		url+"api/boards",
		"",
	).body; !strings.Contains(boards, `"generation":0,"population":36`) ||
		strings.Count(boards, `"board"`) != 1 {
		t.Errorf("something was changed: %s", boards)
	}
}

func TestDownloads(t *testing.T) {
	url := serve(t, nil, "--engine memory --size 4x2 --cells [[1,1]]") + "api/boards/default/export?format="
	if rle := call(
		t,
		url+"rle",
		"",
	); !strings.HasSuffix(rle.body, "rule = B3/S23:P4,2\n$bo!\n") ||
		!strings.Contains(rle.header.Get("Content-Disposition"), "default.rle") {
		t.Errorf("got %+v", rle)
	}
	picture, err := png.Decode(bytes.NewReader([]byte(call(t, url+"png", "").body)))
	lifetest.Must(t, err)
	if picture.Bounds().Dx() != 64 || picture.At(16, 16) == picture.At(0, 16) {
		t.Error("the picture is not the board")
	}
}

type tab struct {
	t      *testing.T
	socket *websocket.Conn
}

func openTab(t *testing.T, url, board string) tab {
	socket, _, err := websocket.Dial(t.Context(), url+"api/boards/"+board+"/frames", nil) //nolint:bodyclose // the library closes it
	lifetest.Must(t, err)
	socket.SetReadLimit(-1)
	t.Cleanup(func() { _ = socket.CloseNow() })
	return tab{t, socket}
}

// do sends an action, and gives the error that it ends in, if any.
func (tab tab) do(action string) string {
	lifetest.Must(tab.t, tab.socket.Write(tab.t.Context(), websocket.MessageText, []byte(action)))
	for {
		_, message, err := tab.socket.Read(tab.t.Context())
		lifetest.Must(tab.t, err)
		var outcome struct {
			Action int
			Error  string
		}
		if lifetest.Must(tab.t, json.Unmarshal(message, &outcome)); outcome.Action > 0 {
			return outcome.Error
		}
	}
}

func (tab tab) awaitGeneration(generation int64) (raw string) {
	for {
		_, message, err := tab.socket.Read(tab.t.Context())
		lifetest.Must(tab.t, err)
		var frame struct{ Board *struct{ Generation int64 } }
		lifetest.Must(tab.t, json.Unmarshal(message, &frame))
		if frame.Board != nil && frame.Board.Generation >= generation {
			return string(message)
		}
	}
}

func TestATabThatNeverReadsHoldsNoOneUp(t *testing.T) {
	lifetest.NeedSoak(t)
	// Forty frames of this board are far more than a socket buffers.
	url := serve(t, nil, "--engine memory --size 2000x2000 --random 30%")
	openTab(t, url, "default")
	attentive, stepping := openTab(t, url, "default"), openTab(t, url, "default")
	for generation := range int64(40) {
		stepping.do(`{"do": "step"}`)
		attentive.awaitGeneration(generation + 1)
	}
}

func TestManyTabsCostWhatOneDoes(t *testing.T) {
	lifetest.NeedSoak(t)
	s := newSite(t, lifetest.Gun(t, 40))
	var tabs []tab
	for range 12 {
		tabs = append(tabs, openTab(t, s.url, s.board))
		tabs[len(tabs)-1].do(`{"do": "play"}`)
	}
	trips, from := s.proxy.RoundTrips(), s.stored(t).Generation
	for _, tab := range tabs {
		if frame := tab.awaitGeneration(from + 20); strings.Contains(frame+call(t, s.url+"api/info", "").body, s.server.Password) {
			t.Fatal("the password reached the browser")
		}
	}
	tabs[0].do(`{"do": "pause"}`)
	// A batch is 7 round trips, and a look between two slow ones 4 more.
	if each := float64(s.proxy.RoundTrips()-trips) / float64(s.stored(t).Generation-from); each > 13 {
		t.Errorf("a generation took %.1f round trips", each)
	}
	lifetest.AssertSame(t, s.stored(t), lifetest.Naive(lifetest.Gun(t, 40), s.stored(t).Generation))
}

func TestLinksAreTheStoredRelationships(t *testing.T) {
	s := newSite(t, lifetest.Board(t, "B1/S1V:K4,3*"))
	s.server.Query(t, `MATCH (c:Cell {board: $b, coordinate: point({x: 0, y: 0})})-[r]-(:Cell {coordinate: point({x: 1, y: 0})}),
		(far:Cell {board: $b, coordinate: point({x: 2, y: 2})}) DELETE r CREATE (c)-[:NEIGHBOUR_OF]->(far)`, "b", s.board)
	openTab(t, s.url, s.board).awaitGeneration(0)
	got := call(t, fmt.Sprintf("%sapi/boards/%s/links?area=0,0,0,0", s.url, s.board), "").body
	// South; west, mirrored across the edge; north, across the edge; and the odd one.
	if want := `[{"x":0,"y":0,"links":[[0,1,0,1],[3,2,-1,0],[0,2,0,-1],[2,2,0,0]]},`; !strings.HasPrefix(got, want) {
		t.Errorf("got %.100s, want %s", got, want)
	}
}
