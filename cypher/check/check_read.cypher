// Reads all that a statement could have done to some nodes.
//
// Parameters:
//   $ids     their element ids
//   $listed  whether to list the relationships that start at each. For a statement that
//     creates none, it is enough to count them and their properties, which is far quicker.
//     Loops, which the decoys have, are always listed
// Returns: one row per node that is left: id, labels, properties, relationships (the element
//   id, type, end and properties of each), counts
UNWIND $ids AS id
MATCH (node)
WHERE elementId(node) = id
OPTIONAL MATCH (node)-[r]->(other)
WITH id, node, [count(r), sum(size(keys(r))), sum(toFloatOrNull(r.weight))] AS counts,
  collect(CASE WHEN ($listed OR other = node) AND r IS NOT NULL THEN [elementId(r), type(r), elementId(other), properties(r)] END) AS relationships
RETURN id, labels(node) AS labels, properties(node) AS properties, relationships, counts
