package wait

import "context"

// A Delay is a wait that has gone on long enough to be explained.
type Delay struct {
	Reason string
	// Outage is set if the server is away. If it is merely slow or busy, WaitsFor has words that can follow "waiting for".
	Outage   bool
	WaitsFor string
}

type listenerKey struct{}

// Listen has the delays of work done under the returned context told to listener.
func Listen(ctx context.Context, listener func(Delay)) context.Context {
	return context.WithValue(ctx, listenerKey{}, listener)
}

// Explain tells whoever listens on ctx of a delay.
func Explain(ctx context.Context, delay Delay) {
	if listener, ok := ctx.Value(listenerKey{}).(func(Delay)); ok {
		listener(delay)
	}
}
