// Removes a board's fence, in the last transaction of a build or deletion.
//
// Parameters:
//   $board  the board's name
// Returns: nothing
MATCH (fence:LifeFence {board: $board})
DETACH DELETE fence
