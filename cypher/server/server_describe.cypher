// Asks the server what it is. Being cheap, it also serves to show that a
// connection is alive.
//
// Parameters: none
// Returns: one row: version, edition
CALL dbms.components() YIELD name, versions, edition
WHERE name = 'Neo4j Kernel'
RETURN versions[0] AS version, edition
