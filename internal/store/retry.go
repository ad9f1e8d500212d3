package store

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"
)

const (
	firstPause   = 20 * time.Millisecond
	longestPause = time.Second
)

// retry runs attempt until it succeeds, fails for good, or has been failing for
// the length of the time-out. attempt must be safe to repeat, even after a COMMIT
// that is in doubt.
func (s *Store) retry(ctx context.Context, attempt func() error) (err error) {
	var giveUp time.Time
	explained, inDoubt := false, false
	defer func() {
		// Only an answer from the server ends the doubt about an earlier COMMIT.
		if inDoubt && !errors.Is(err, errInDoubt) && (s.isOutage(err) || isAny(err, ErrTimeout, ErrLockTimeout, context.Canceled)) {
			err = fmt.Errorf("%w, then %w", errInDoubt, err)
		}
	}()
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		err := attempt()
		inDoubt = inDoubt || errors.Is(err, errInDoubt)
		outage := s.isOutage(err)
		if !outage && !isAny(err, errTryAgain, errInDoubt) {
			return err
		}
		if giveUp.IsZero() {
			giveUp = time.Now().Add(s.options.Timeout)
		}
		if time.Now().After(giveUp) {
			return err
		}
		if outage && !s.reached.Load() {
			if mismatch := s.encryptionMismatch(ctx); mismatch != nil {
				return mismatch
			}
		}
		if outage && !explained {
			explained = true
			if s.reached.Load() {
				s.notice("lost the connection to the server; trying again for up to %s", s.options.Timeout)
			} else {
				s.notice("the server is not ready yet; waiting up to %s", s.options.Timeout)
			}
		}
		// Clients that collided must not come back in step.
		if err := sleep(ctx, pause/2+rand.N(pause)); err != nil {
			return err
		}
	}
}

func (s *Store) isOutage(err error) bool {
	return errors.Is(err, ErrConnectionLost) ||
		s.reached.Load() && isAny(err, ErrUnreachable, ErrUnknownHost)
}

func sleep(ctx context.Context, duration time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(duration):
		return nil
	}
}
