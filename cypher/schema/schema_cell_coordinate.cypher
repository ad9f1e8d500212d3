// Allows one cell per position on a board. A uniqueness constraint brings an
// index with it, and that index is how a cell is found by its coordinate.
//
// Parameters: none
// Returns: nothing
CREATE CONSTRAINT life_cell_coordinate IF NOT EXISTS
FOR (cell:Cell)
REQUIRE (cell.board, cell.coordinate) IS UNIQUE
