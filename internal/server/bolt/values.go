package bolt

import (
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j/dbtype"
)

// What statements take and return.
type (
	// Params are a statement's parameters.
	Params = map[string]any
	// Row is the columns of one record.
	Row = []any
	// Point is Cypher's point in two dimensions.
	Point = dbtype.Point2D
	// Point3D is one in three.
	Point3D = dbtype.Point3D
	// Node is a node with its labels and properties.
	Node = dbtype.Node
	// Relationship is a relationship with its type, ends and properties.
	Relationship = dbtype.Relationship
	// Path is a path; [Walk] puts its nodes in order.
	Path = dbtype.Path
	// InvalidValue stands for one that the driver cannot decode.
	InvalidValue = dbtype.InvalidValue
)

// Neo4j's identifiers for points that are not on the Earth.
const (
	Cartesian   = 7203
	Cartesian3D = 9157
)

// Constructor names the function of Cypher's that makes a value from its text, if it is a time or a duration.
func Constructor(value any) string {
	switch value.(type) {
	case dbtype.Date:
		return "date"
	case dbtype.Time:
		return "time"
	case dbtype.LocalTime:
		return "localtime"
	case dbtype.LocalDateTime:
		return "localdatetime"
	case time.Time:
		return "datetime"
	case dbtype.Duration:
		return "duration"
	}
	return ""
}

// Walk lists the nodes that a path passes. The driver lists each only once.
func Walk(path Path) []Node {
	byID := map[string]Node{}
	for _, node := range path.Nodes {
		byID[node.ElementId] = node
	}
	walk := []Node{path.Nodes[0]}
	for _, step := range path.Relationships {
		next := step.EndElementId
		if next == walk[len(walk)-1].ElementId {
			next = step.StartElementId
		}
		walk = append(walk, byID[next])
	}
	return walk
}
