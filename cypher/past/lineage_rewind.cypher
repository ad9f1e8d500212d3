// Takes back the births and deaths after a generation.
//
// Parameters:
//   $board  the board's name
//   $from   that generation
// Returns: nothing
MATCH (span:LifeSpan {board: $board})
USING INDEX SEEK span:LifeSpan(board, open)
WHERE span.open IS NOT NULL AND (span.born > $from OR span.died > $from)
WITH collect(CASE WHEN span.born > $from THEN span END) AS unborn, collect(CASE WHEN span.born <= $from THEN span END) AS living
FOREACH (span IN living | SET span.died = null, span.open = true)
FOREACH (span IN unborn | DETACH DELETE span)
