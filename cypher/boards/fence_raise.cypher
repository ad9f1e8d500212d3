// Gives a board a fence, for a build or deletion that takes many transactions.
// Those cannot lock the board's node, as their client holds that lock on another
// connection, so they lock this one. Run it with the board locked.
//
// Parameters:
//   $board  the board's name
//   $lanes  how many batches may run side by side, each behind a fence of its own
// Returns: nothing
MATCH (board:LifeBoard {name: $board})
UNWIND range(0, $lanes - 1) AS lane
MERGE (fence:LifeFence {board: $board, lane: lane})
MERGE (fence)-[:GUARDS]->(board)
