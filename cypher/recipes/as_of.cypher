// Who was alive at generation 2? It needs 'record on'. Put any generation in the first line.
//
// Parameters:
//   $board  the board's name
// Returns: one row per live cell: cell (its key or coordinate)
WITH 2 AS generation
MATCH (cell:Cell)-[:LIVED]->(span:LifeSpan {board: $board})
WHERE span.born <= generation AND (span.died IS NULL OR generation < span.died)
WITH cell ORDER BY cell.coordinate.y, cell.coordinate.x
RETURN coalesce(cell.key, cell.coordinate) AS cell
