// Asks whether a database is set to take no writes. A cluster lists it once for
// each member.
//
// Parameters:
//   $database  its name or alias, or '' for the user's home database
// Returns: one row, or none if there is no such database: name, readOnly
SHOW DATABASES YIELD name, aliases, home, access
WHERE CASE $database WHEN '' THEN home ELSE toLower($database) IN aliases + name END
RETURN name, all(mode IN collect(access) WHERE mode = 'read-only') AS readOnly
