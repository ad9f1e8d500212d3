// Looks for cells that belong to no board, as the article's statements make them.
//
// Parameters: none
// Returns: one row: cells (how many), maxX, maxY
MATCH (cell:Cell)
WHERE cell.board IS NULL AND cell.coordinate IS :: POINT NOT NULL
RETURN count(cell) AS cells, max(cell.coordinate.x) AS maxX, max(cell.coordinate.y) AS maxY
