// Ends transactions that this client has given up, which frees their locks.
//
// Parameters:
//   $tags  the tags in their metadata
// Returns: one row per transaction: message
SHOW TRANSACTIONS YIELD transactionId AS id, metaData
WHERE metaData.tag IN $tags
TERMINATE TRANSACTIONS id YIELD message
RETURN message
