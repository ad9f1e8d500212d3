// Builds a teacher's test graph, in place of the one before.
//
// Parameters:
//   $old            the element ids of that one's nodes
//   $nodes          [labels, properties] of each
//   $relationships  [start, end, type, properties] of each, with its ends by their places in that list
// Returns: one row: ids
CALL () {
  UNWIND $old AS id
  MATCH (node)
  WHERE elementId(node) = id
  DETACH DELETE node
}
CALL () {
  UNWIND $nodes AS wanted
  CREATE (node)
  SET node:$(wanted[0]), node += wanted[1]
  RETURN collect(node) AS nodes
}
CALL (nodes) {
  UNWIND $relationships AS wanted
  WITH wanted, nodes[wanted[0]] AS start, nodes[wanted[1]] AS end
  CREATE (start)-[relationship:$(wanted[2])]->(end)
  SET relationship += wanted[3]
}
RETURN [node IN nodes | elementId(node)] AS ids
