// Counts the cells that check_hide.cypher would have to lock.
//
// Parameters: none
// Returns: one row: cells
MATCH (cell:Cell)
RETURN count(cell) AS cells
