// Which life has been the longest? It needs 'record on'.
//
// Parameters:
//   $board  the board's name
// Returns: one row: cell (its key or coordinate), born, died (null if it lives), generations
MATCH (board:LifeBoard {name: $board}), (cell:Cell)-[:LIVED]->(span:LifeSpan {board: $board})
WITH cell, span, coalesce(span.died, board.generation + 1) - span.born AS generations
ORDER BY generations DESC, span.born, cell.coordinate.y, cell.coordinate.x LIMIT 1
RETURN coalesce(cell.key, cell.coordinate) AS cell, span.born AS born, span.died AS died, generations
