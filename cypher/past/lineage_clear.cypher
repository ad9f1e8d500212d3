// Deletes a batch of a board's spans. Run it until it returns less than the limit.
//
// Parameters:
//   $board  the board's name
//   $limit  the most to delete
// Returns: one row: deleted
MATCH (span:LifeSpan {board: $board})
WHERE span.open IS NOT NULL
WITH span LIMIT $limit
DETACH DELETE span
RETURN count(*) AS deleted
