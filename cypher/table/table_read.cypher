// Reads a board's decision graph, to compare it with what was stored.
//
// Parameters:
//   $board  the board's name
// Returns: one row per node: number, becomes, order, isRoot, branches (as [state, number])
MATCH (node:LifeRule {board: $board})
RETURN node.number AS number, node.becomes AS becomes, node.order AS order,
  EXISTS { (:LifeBoard {name: $board})-[:FOLLOWS]->(node) } AS isRoot,
  [(node)-[branch:IF]->(next) | [branch.state, next.number]] AS branches
