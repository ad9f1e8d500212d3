package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/agnivade/levenshtein"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
)

// explain says what is wrong where that first showed, and finds the smallest graph that shows it too.
func (d *dataExam) explain(ctx context.Context, box *dataSandbox, answer *script, wrong *DataTrial) (Report, error) {
	reason, err := d.reasonFor(ctx, box, answer, wrong)
	if err == nil {
		s := shrinker{dataExam: d, box: box, answer: answer, smallest: wrong}
		err = s.shrink(ctx)
		wrong = s.smallest
	}
	if errors.Is(err, life.ErrInvalid) { // its time has run out, and the verdict stands
		err = nil
	}
	return Report{Verdict: Wrong, Reason: reason, Counterexample: wrong}, err
}

func (d *dataExam) reasonFor(ctx context.Context, box *dataSandbox, answer *script, wrong *DataTrial) (string, error) {
	reason := wrong.Summary()
	switch {
	case wrong.on.isPart:
		reason = "it is right on the whole of the data, but not on a part of it, where " + reason
	case len(d.Data) > 1:
		reason = "on " + filepath.Base(wrong.on.source) + ", " + reason
	}
	typo, err := d.findTypo(ctx, box, answer, wrong.on)
	if typo != "" {
		reason += "; " + typo
	}
	return reason, err
}

// findTypo names a misspelling only if the answer is right there once that is mended.
func (d *dataExam) findTypo(ctx context.Context, box *dataSandbox, answer *script, c *dataCase) (string, error) {
	names, inModel, typed := c.names(), cyphertext.MentionsIn(d.Model), cyphertext.MentionsIn(answer.statements)
	mended := *answer
	mended.statements = slices.Clone(answer.statements)
	var hints []string
	mend := func(used, known []string) {
		for _, name := range used {
			meant := slices.IndexFunc(known, func(right string) bool { return isTypoOf(name, right) || isSlipOf(name, right) })
			if meant < 0 || slices.Contains(known, name) {
				continue
			}
			hints = append(hints, fmt.Sprintf("%.40s is spelled %.40s", name, known[meant]))
			for i, statement := range mended.statements {
				mended.statements[i] = statement.Respelled(name, known[meant])
			}
		}
	}
	mend(typed.Labels, slices.Concat(names.labels, names.types, inModel.Labels))
	mend(typed.Keys, slices.Concat(names.keys, inModel.Keys))
	if hints == nil {
		return "", nil
	}
	trial, err := d.try(ctx, box, &mended, c)
	if err != nil || trial.Wrong() {
		return "", err
	}
	return strings.Join(hints, ", and "), nil
}

func isSlipOf(typed, right string) bool {
	return levenshtein.ComputeDistance(strings.ToLower(typed), strings.ToLower(right)) <= min(2, len(right)/3)
}

// A shrinker leaves things out of a graph for as long as an answer goes wrong there in the same way.
type shrinker struct {
	*dataExam
	box      *dataSandbox
	answer   *script
	smallest *DataTrial
}

func (s *shrinker) shrink(ctx context.Context) (err error) {
	giveUp := time.Now().Add(s.patience())
	mentions := cyphertext.MentionsIn(slices.Concat(s.Model, s.answer.statements))
	for _, guess := range s.smallest.likelyParts(mentions.Values) {
		if taken, err := s.take(ctx, guess); err != nil {
			return err
		} else if taken {
			break
		}
	}
	// Leaving out a relationship may free a node, and the other way round.
	for size := -1; err == nil && size != len(s.smallest.on.nodes)+len(s.smallest.on.links); {
		size = len(s.smallest.on.nodes) + len(s.smallest.on.links)
		err = s.minimise(ctx, giveUp, func(d dataset) int { return len(d.nodes) }, dataset.withNodes)
		if err == nil {
			err = s.minimise(ctx, giveUp, func(d dataset) int { return len(d.links) }, dataset.withLinks)
		}
	}
	if err == nil {
		_, err = s.take(ctx, s.smallest.on.withKeys(append(mentions.Keys, namingKeys...)))
	}
	return err
}

// minimise tries to leave out one half of some items after another, then one quarter, and so on down to single ones.
func (s *shrinker) minimise(ctx context.Context, giveUp time.Time, count func(dataset) int, keeping func(dataset, []int) dataset) error {
	for chunk := count(s.smallest.on.dataset); chunk > 0; {
		chunk = min((chunk+1)/2, count(s.smallest.on.dataset))
		for first := 0; first < count(s.smallest.on.dataset) && time.Now().Before(giveUp); {
			var kept []int
			for place := range count(s.smallest.on.dataset) {
				if place < first || place >= first+chunk {
					kept = append(kept, place)
				}
			}
			if taken, err := s.take(ctx, keeping(s.smallest.on.dataset, kept)); err != nil {
				return err
			} else if !taken {
				first += chunk
			}
		}
		if chunk == 1 {
			break
		}
	}
	return nil
}

// take makes a graph the smallest, if it shows the mistake. It keeps a node, so that there is something to paste.
func (s *shrinker) take(ctx context.Context, graph dataset) (taken bool, err error) {
	if len(graph.nodes) == 0 {
		return false, nil
	}
	c := &dataCase{dataset: graph, isPart: true}
	want, err := s.runModel(ctx, s.box, s.model, &c.dataset)
	if err != nil || want.failure != "" {
		return false, err
	}
	c.want, c.orderedColumns = want.outcome, s.smallest.on.orderedColumns
	trial, err := s.try(ctx, s.box, s.answer, c)
	if err != nil || trial.kind() != s.smallest.kind() {
		return false, err
	}
	if s.shaken != nil { // the two may differ only in how a tie fell
		if flaw, err := s.settle(ctx, s.box, c); err != nil || flaw != "" {
			return false, err
		}
		if trial = s.judge(c, trial.got); trial.kind() != s.smallest.kind() {
			return false, nil
		}
	}
	s.smallest = trial
	return true, nil
}

// likelyParts are the nodes that the first difference or the statements name, and then those with their neighbours.
func (t *DataTrial) likelyParts(named []any) (parts []dataset) {
	var line string
	if t.difference != nil {
		line = cmp.Or(slices.Concat(t.difference.missing, t.difference.extra)...)
	}
	near := make([]bool, len(t.on.nodes))
	for place, n := range t.on.nodes {
		for _, value := range n.Props {
			text, isText := value.(string)
			near[place] = near[place] || isText && (slices.Contains(named, value) || strings.Contains(line, cyphertext.Literal(text)))
		}
	}
	for range 3 {
		var kept []int
		for place, isNear := range near {
			if isNear {
				kept = append(kept, place)
			}
		}
		if len(kept) <= len(near)/2 {
			parts = append(parts, t.on.withNodes(kept))
		}
		wider := slices.Clone(near)
		for _, l := range t.on.links {
			wider[l.from], wider[l.to] = wider[l.from] || near[l.to], wider[l.to] || near[l.from]
		}
		near = wider
	}
	return parts
}
