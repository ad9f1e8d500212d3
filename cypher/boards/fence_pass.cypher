// Opens each batch of a build or deletion, and proves that the board is still the
// one on which the job began. The fence stays locked until the batch ends.
//
// Parameters:
//   $batch  the batch's number, from 1
//   $board  the board's name
//   $id     the board's id
//   $lane   which of its fences
//   $owner  the token given to fence_take.cypher
// Returns: one row, or none if the job is no longer this client's: landed (whether
//   this very batch has been committed before)
MATCH (fence:LifeFence {board: $board, lane: $lane})
SET fence.lock = true
REMOVE fence.lock
WITH fence
// Naming the label would queue behind a schema command, which waits for this job's lock.
MATCH (fence)-[:GUARDS]->(board)
WHERE board.id = $id AND fence.owner = $owner
WITH fence, fence.batch = $batch AS landed
SET fence.batch = $batch
RETURN landed
