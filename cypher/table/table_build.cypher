// Stores a board's rule table as a decision graph.
//
// Parameters:
//   $board  the board's name
//   $nodes  [properties, branches] of each, with the root first. A branch is a place in this list, for each state in turn
// Returns: nothing
CALL () {
  UNWIND $nodes AS wanted
  CREATE (node:LifeRule {board: $board})
  SET node += wanted[0]
  RETURN collect(node) AS nodes, collect(wanted[1]) AS branches
}
MATCH (board:LifeBoard {name: $board})
WITH board, nodes, branches, nodes[0] AS root
CREATE (board)-[:FOLLOWS]->(root)
WITH nodes, branches
UNWIND range(0, size(nodes) - 1) AS place
UNWIND range(0, size(branches[place]) - 1) AS state
WITH state, nodes[place] AS node, nodes[branches[place][state]] AS next
CREATE (node)-[:IF {state: state}]->(next)
