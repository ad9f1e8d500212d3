// Finds the spans of a board's live cells, however long their past. Recording brings it.
//
// Parameters: none
// Returns: nothing
CREATE INDEX life_span_open IF NOT EXISTS
FOR (span:LifeSpan)
ON (span.board, span.open)
