// Makes board names unique, so that clients racing to create a board get one.
//
// Parameters: none
// Returns: nothing
CREATE CONSTRAINT life_board_name IF NOT EXISTS
FOR (board:LifeBoard)
REQUIRE board.name IS UNIQUE
