// Waits for new indexes, without which joining the cells would be slow.
//
// Parameters: none
// Returns: nothing
CALL db.awaitIndexes()
