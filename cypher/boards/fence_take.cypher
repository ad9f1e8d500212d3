// Makes one client the only one whose batches pass a board's fence. It waits for
// a batch that an earlier owner still has in flight.
//
// Parameters:
//   $board  the board's name
//   $owner  a token that is unique to this client's job
// Returns: nothing
MATCH (fence:LifeFence {board: $board})
SET fence.owner = $owner, fence.batch = 0
