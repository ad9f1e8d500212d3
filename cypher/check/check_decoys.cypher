// Makes nodes that stand for a user's other data, and that a tick must leave alone.
//
// Parameters:
//   $nodes   maps of labels and properties
//   $types   each node gets a relationship of each of these types, to itself
//   $names   boards that the statement names. One that exists serves as its own decoy
//   $owners  element ids of the trial board's own node, if it has one
//   $filler  properties for that node, where it has none of the name
// Returns: one row: ids
CALL () {
  UNWIND $nodes AS wanted
  CREATE (node)
  SET node:$(wanted.labels), node += wanted.properties
  WITH node, wanted
  CALL (node, wanted) {
    UNWIND $types AS type
    CREATE (node)-[link:$(type)]->(node)
    SET link += wanted.properties
  }
  RETURN collect(elementId(node)) AS nodes
}
CALL () {
  UNWIND $names AS name
  MERGE (board:LifeBoard {name: name})
  ON CREATE SET board += $filler, board.name = name
  // The lock keeps other clients' changes from being taken for the statement's.
  SET board.lock = true
  REMOVE board.lock
  RETURN collect(elementId(board)) AS boards
}
CALL () {
  UNWIND $owners AS id
  MATCH (board)
  WHERE elementId(board) = id
  WITH board, properties(board) AS own
  SET board += $filler
  SET board += own
  CREATE (board)-[:REMEMBERS]->(checkpoint:LifeCheckpoint)
  SET checkpoint += $filler
  RETURN collect(elementId(checkpoint)) AS checkpoints
}
RETURN nodes + boards + checkpoints AS ids
