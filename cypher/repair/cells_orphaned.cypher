// Finds the names of boards that have cells but no node of their own.
//
// Parameters: none
// Returns: one row per name: board, cells
MATCH (cell:Cell)
WHERE cell.board IS :: STRING NOT NULL AND cell.coordinate IS :: POINT NOT NULL AND cell.alive IN [true, false]
WITH cell.board AS board, count(*) AS cells
WHERE NOT EXISTS { (:LifeBoard {name: board}) }
RETURN board, cells
ORDER BY board
