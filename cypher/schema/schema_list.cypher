// Lists the indexes on nodes by what they cover, since an index of another name
// serves just as well as ours.
//
// Parameters: none
// Returns: one row per index: label, properties, isUnique, state
SHOW RANGE INDEXES
YIELD entityType, labelsOrTypes, properties, owningConstraint, state
WHERE entityType = 'NODE'
RETURN labelsOrTypes[0] AS label, properties, owningConstraint IS NOT NULL AS isUnique, state
