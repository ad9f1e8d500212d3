// Takes about 10 MB of the server's memory for a moment. If this fails too, then it was
// not a user's statement that used the memory up.
//
// Parameters: none
// Returns: one row: kept
UNWIND range(1, 100000) AS number
WITH collect([number]) AS numbers
RETURN size(numbers) AS kept
