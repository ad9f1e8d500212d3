// Hides every node from the rest of this transaction, for a statement that finds nodes
// only by their labels. That is far cheaper than check_empty.cypher.
//
// Parameters: none
// Returns: nothing
MATCH (node)
// Clients that lock in one order queue up, and never deadlock.
WITH node ORDER BY node
REMOVE node:$(labels(node))
SET node:LifeHidden
