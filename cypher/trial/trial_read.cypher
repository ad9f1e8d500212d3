// Reads all that a statement could have done to some nodes.
//
// Parameters:
//   $ids  their element ids
// Returns: one row per node that is left: id, labels, properties, relationships
//   (the element id and properties of each that starts there)
UNWIND $ids AS id
MATCH (node)
WHERE elementId(node) = id
RETURN id, labels(node) AS labels, properties(node) AS properties,
  [(node)-[relationship]->() | [elementId(relationship), properties(relationship)]] AS relationships
