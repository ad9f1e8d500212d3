// Lists the nodes that are not hidden, among them any that a user's statement has created.
//
// Parameters: none
// Returns: one row per node: id
MATCH (node)
WHERE NOT node:LifeHidden
RETURN elementId(node) AS id
