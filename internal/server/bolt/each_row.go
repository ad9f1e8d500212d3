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
// adds up the counts that the statement returns.
func (c *Client) WriteEach(
	ctx context.Context,
	text string,
	params Params,
	batches iter.Seq[[]any],
	each func(Summary),
) (count int, err error) {
	err = c.Once(ctx, func(t *Tx) error {
		for batch := range batches {
			params["rows"] = batch
			summary, err := t.Try(ctx, text, params, Sink{Row: func(row Row) error {
				count += int(row[0].(int64))
				return nil
			}})
			if err != nil {
				return err
			}
			each(summary)
		}
		return t.Commit(ctx)
	})
	return count, err
}

// Once runs a user's statements in a transaction that is rolled back unless fn commits it. Nothing
// could tell whether it landed, so it is never repeated.
func (c *Client) Once(ctx context.Context, fn func(*Tx) error) error {
	var t *Tx
	err := c.Retry(ctx, func() (err error) {
		t, err = c.Begin(ctx)
		return err
	})
	if err != nil {
		return err
	}
	defer t.Close()
	err = fn(t)
	if _, inDoubt := errors.AsType[*commitError](err); inDoubt && !isAny(err, ErrConstraint, ErrQuota, ErrOutOfMemory) {
		return &UnknownOutcomeError{err}
	}
	return err
}
