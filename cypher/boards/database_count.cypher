// Counts all that is stored, to see whether another board would fit. Neo4j keeps
// both totals, so nothing is scanned.
//
// Parameters: none
// Returns: one row: nodes, relationships
CALL () { MATCH (node) RETURN count(node) AS nodes }
CALL () { MATCH ()-[relationship]->() RETURN count(relationship) AS relationships }
RETURN nodes, relationships
