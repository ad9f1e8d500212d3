package bolt

import (
	"context"
	"errors"
	"iter"
)

// Plan has the server plan a user's statement that may write, and runs nothing.
func (c *Client) Plan(ctx context.Context, text string, params Params) (summary Summary, err error) {
	err = c.Write(ctx, func(t *Tx) error {
		summary, err = t.Try(ctx, "EXPLAIN "+text, params, Sink{})
		return err
	})
	return summary, err
}

// WriteEach runs a statement for each batch of $rows, all in one transaction, and hands over each summary. It
// adds up the counts that the statement returns. Nothing could tell whether it landed, so it is never repeated.
func (c *Client) WriteEach(
	ctx context.Context,
	text string,
	params Params,
	batches iter.Seq[[]any],
	each func(Summary),
) (count int, err error) {
	var t *Tx
	err = c.Retry(ctx, func() (err error) {
		t, err = c.Begin(ctx)
		return err
	})
	if err != nil {
		return 0, err
	}
	defer t.Close()
	for batch := range batches {
		params["rows"] = batch
		summary, err := t.Try(ctx, text, params, Sink{Row: func(row Row) error {
			count += int(row[0].(int64))
			return nil
		}})
		if err != nil {
			return 0, err
		}
		each(summary)
	}
	err = t.Commit(ctx)
	if _, inDoubt := errors.AsType[*commitError](err); inDoubt && !isAny(err, ErrConstraint, ErrQuota, ErrOutOfMemory) {
		return count, &UnknownOutcomeError{err}
	}
	return count, err
}
