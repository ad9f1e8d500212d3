package wait

import "context"

// Progress is how far some long work has got, in its own units. It may end before the total.
type Progress struct {
	Task  string `json:"-"`
	Done  int64  `json:"done"`
	Total int64  `json:"total"`
}

type watcherKey struct{}

// Watch has the progress of work done under the returned context told to watcher, perhaps from several goroutines.
func Watch(ctx context.Context, watcher func(Progress)) context.Context {
	return context.WithValue(ctx, watcherKey{}, watcher)
}

// Quietly is for a part of some work, whose own progress would only confuse.
func Quietly(ctx context.Context) context.Context { return Watch(ctx, func(Progress) {}) }

// Report tells whoever watches ctx how far a task has got.
func Report[N int | int64](ctx context.Context, task string, done, total N) {
	if watcher, ok := ctx.Value(watcherKey{}).(func(Progress)); ok {
		watcher(Progress{task, int64(done), int64(total)})
	}
}

// Part is for one of so many like parts of some work, from 0, so that its progress shows as that of the whole.
func Part(ctx context.Context, part, parts int) context.Context {
	return Watch(ctx, func(p Progress) { Report(ctx, p.Task, int64(part)*p.Total+p.Done, int64(parts)*p.Total) })
}
