// Draws a board as text: X is alive and . is dead.
//
// Parameters:
//   $board  the board's name
// Returns: one row per line of the board, from y = 0: line
MATCH (cell:Cell {board: $board})
USING INDEX SEEK cell:Cell(board, alive)
WHERE cell.alive IS NOT NULL
WITH cell.coordinate.y AS y, cell.coordinate.x AS x, cell.alive AS alive
ORDER BY y, x
// collect keeps the order in which its rows arrive.
WITH y, collect(alive) AS states
ORDER BY y
// Each + copies the text so far, so one reduce over the whole board would be
// quadratic. One per line stays linear.
RETURN reduce(line = '', alive IN states | line + CASE alive WHEN true THEN 'X' ELSE '.' END) AS line
