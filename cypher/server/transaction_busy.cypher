// Asks whether the server is working on a transaction. If it is not, while the
// client waits for an answer, then the connection between them has gone silent.
//
// Parameters:
//   $tag  the tag in the transaction's metadata
// Returns: one row, or none if there is no such transaction: busy
SHOW TRANSACTIONS YIELD metaData, status, currentQuery
WHERE metaData.tag = $tag
// With no query running, Neo4j 5 gives an empty text, and later releases null.
RETURN coalesce(currentQuery, '') <> '' OR status = 'Closing' AS busy
