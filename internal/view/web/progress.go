package web

import (
	"encoding/json"
	"net/http"
	"time"

	"gol-neo4j/internal/wait"
)

const (
	jsonLines     = "application/x-ndjson"
	progressEvery = 100 * time.Millisecond
)

// answerInTime is [answer] for long work. It sends JSON lines:
// {"progress": ...} as the work goes on, and then {"answer": ...} or {"error": ...}.
// The work ends when the request is dropped.
func answerInTime(handle func(*http.Request) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", jsonLines)
		send := func(key string, value any) {
			// Either fails only if the browser has gone, which also ends the request.
			_ = json.NewEncoder(w).Encode(map[string]any{key: value})
			_ = http.NewResponseController(w).Flush()
		}
		var lastSent time.Time
		watched := wait.Watch(r.Context(), func(progress wait.Progress) {
			if time.Since(lastSent) >= progressEvery {
				lastSent = time.Now()
				send("progress", progress)
			}
		})
		if value, err := handle(r.WithContext(watched)); err != nil {
			send("error", explain(err))
		} else {
			send("answer", value)
		}
	})
}
