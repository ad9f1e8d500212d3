// Hides every node and relationship from the rest of this transaction. Other transactions see no change.
//
// Parameters: none
// Returns: nothing
MATCH (node)
WITH node ORDER BY node
// All are locked first, in the order of check_unlabel.cypher.
SET node:LifeHidden
WITH collect(node) AS nodes
UNWIND nodes AS node
DETACH DELETE node
