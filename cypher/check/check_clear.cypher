// Removes a trial board, to make room for the next.
//
// Parameters:
//   $ids  the element ids of its nodes
// Returns: nothing
UNWIND $ids AS id
MATCH (node)
WHERE elementId(node) = id
DETACH DELETE node
