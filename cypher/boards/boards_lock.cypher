// Waits for every board's lock, so that no other client changes a cell until the transaction ends.
//
// Parameters: none
// Returns: nothing
MATCH (board:LifeBoard)
WITH board ORDER BY board.name
SET board.lock = true
REMOVE board.lock
