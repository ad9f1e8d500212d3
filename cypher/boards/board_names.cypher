// Lists the boards' names.
//
// Parameters: none
// Returns: one row per board, in order: name
MATCH (board:LifeBoard)
WHERE board.name IS :: STRING NOT NULL
RETURN board.name AS name
ORDER BY name
