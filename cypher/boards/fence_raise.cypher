// Gives a board a fence, for a build or deletion that takes many transactions.
// Those cannot lock the board's node, as their client holds that lock on another
// connection, so they lock this one. Run it with the board locked.
//
// Parameters:
//   $board  the board's name
// Returns: nothing
MATCH (board:LifeBoard {name: $board})
MERGE (fence:LifeFence {board: $board})
MERGE (fence)-[:GUARDS]->(board)
