// Deletes every checkpoint that has a board's name, even those of an earlier board of that name.
//
// Parameters:
//   $board  the board's name
// Returns: nothing
MATCH (checkpoint:LifeCheckpoint {board: $board})
DETACH DELETE checkpoint
