// Tries a write, to see whether writes are allowed. It is never committed.
//
// Parameters: none
// Returns: nothing
CREATE ()
