// Lists the labels and types that have a constraint which this program did not make.
//
// Parameters: none
// Returns: one row per constraint: label
SHOW CONSTRAINTS
YIELD labelsOrTypes, properties, type
WHERE NOT (type CONTAINS 'UNIQUENESS' AND labelsOrTypes + properties IN [['Cell', 'board', 'coordinate'], ['LifeBoard', 'name']])
RETURN labelsOrTypes[0] AS label
