// Package bloom writes a Perspective for Neo4j Bloom.
//
// The format has no published schema. This follows the shape of files exported
// by Bloom 2.11, which later versions upgrade on import.
package bloom

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/google/uuid"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/plan"
	"gol-neo4j/internal/render"
	"gol-neo4j/internal/script"
)

// NodeLimit is the most nodes that Bloom can be set to show for one query.
const NodeLimit = 10_000

const deadColour, liveColour = "#D9DEE7", "#0E9F6E"

// emptyColour stands out from Golly's colours, and from a light or a dark scene.
const emptyColour = "#4A5568"

// Phrase is a search phrase: what is typed, and the Cypher that it runs.
type Phrase struct {
	Text, Description, Cypher string
	Writes                    bool
}

// Phrases returns the two phrases for a board.
func Phrases(board life.Snapshot) []Phrase {
	values := plan.Params(board)
	show, tick := script.Bind(cypher.BloomShow, values), script.Bind(cypher.BloomTick, values)
	if !life.IsLifeLike(board.Rule) {
		values["rule"], values["topology"] = board.Rule.String(), board.Space.String()
		// Cells may be given more neighbours after the phrase is written.
		if board.Space.Wiring() != nil {
			rule := board.Rule.Transition()
			values["birth"], values["survival"] = listed(rule.Birth), listed(rule.Survival)
		}
		steps := []string{script.Bind(cypher.BloomLock, values)}
		if board.Rule.States() > 2 {
			steps = append(steps, subquery(script.Bind(cypher.StatesSettle, values)))
		}
		steps = append(steps, subquery(script.Bind(plan.Classic.Statement(board.Rule), values)), "WITH board", show)
		tick = strings.Join(steps, "\n")
	}
	return []Phrase{
		{"Show all cells", "Show every cell of board " + board.Board, show, false},
		{"Tick", "Advance board " + board.Board + " by one generation", tick, true},
	}
}

func subquery(statement string) string {
	return "WITH board\nCALL () {\n  " + strings.ReplaceAll(statement, "\n", "\n  ") + "\n}"
}

// listed writes counts as a sum of ranges, which stays short however many they are.
func listed(counts life.Counts) script.Code {
	parts := []string{"[]"}
	for r := range counts.Ranges() {
		parts = append(parts, fmt.Sprintf("range(%d, %d)", r.Low, min(r.High, life.MaxSide)))
	}
	return script.Code("(" + strings.Join(parts, " + ") + ")")
}

type (
	object = map[string]any
	list   = []any
)

// WritePerspective writes an importable Perspective for a board.
func WritePerspective(w io.Writer, board life.Snapshot, now time.Time) error {
	stamp := now.UnixMilli()
	var templates, properties, labelProperties list
	for i, phrase := range Phrases(board) {
		templates = append(templates, object{
			"id": fmt.Sprintf("tmpl:%d", stamp+int64(i)), "createdAt": stamp,
			"text": phrase.Text, "name": phrase.Description, "cypher": phrase.Cypher, "params": list{},
			"isUpdateQuery": phrase.Writes, "isWriteTransactionChecked": phrase.Writes, "hasCypherErrors": false,
		})
	}
	kinds, ground, rules := [][2]string{{"alive", "boolean"}, {"board", "string"}, {"coordinate", "Point"}}, deadColour, list{aliveRule(stamp)}
	if board.Space.String() == life.GraphTopology {
		kinds = append(kinds, [2]string{"key", "string"})
	}
	if board.Rule.States() > 2 {
		kinds, ground, rules = append(kinds, [2]string{"state", "bigint"}), emptyColour, stateRules(board.Rule, stamp)
	}
	for _, property := range kinds {
		properties = append(properties, object{"name": property[0], "exclude": false, "dataType": property[1]})
		labelProperties = append(labelProperties, object{"propertyKey": property[0], "type": "Cell", "dataType": property[1]})
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object{
		"name": "Game of Life: " + board.Board, "id": uuid.NewString(), "version": "2.11.0", "createdAt": stamp, "lastEditedAt": stamp,
		"categories": list{uncaptioned(object{
			"id": 1, "name": "Cell", "labels": list{"Cell"}, "properties": properties, "createdAt": stamp, "lastEditedAt": stamp,
			"color": ground, "size": 1, "icon": "no-icon", "styleRules": rules,
		})},
		"labels": object{"Cell": labelProperties},
		"relationshipTypes": list{uncaptioned(object{
			"id": "NEIGHBOUR_OF", "name": "NEIGHBOUR_OF", "properties": list{}, "color": "#A5ABB6", "size": 1, "styleRules": list{},
		})},
		"palette": object{"currentIndex": 0, "colors": list{
			deadColour, liveColour, "#E8A13C", "#3C82E8", "#D9534F", "#8E6BD9", "#2FB5C4",
			"#C9B23A", "#D96BA8", "#6B8E23", "#7A869A", "#B5651D", "#1F4E8C", "#4ADEA8",
		}},
		"templates": templates, "sceneActions": list{},
		"hiddenRelationshipTypes": list{}, "hiddenCategories": list{}, "hideUncategorisedData": false,
		"isAuto": false, "parentPerspectiveId": nil,
		"metadata": object{
			"pathSegments": list{object{"source": "Cell", "relationshipType": "NEIGHBOUR_OF", "target": "Cell"}},
			"indexes":      list{},
			"stats":        object{"labels": object{}, "relationshipTypes": object{}},
		},
	})
}

func aliveRule(stamp int64) object {
	return uncaptioned(object{
		"id": fmt.Sprintf("rule:%d", stamp), "type": "single", "basedOn": "alive_boolean", "condition": "is-true",
		"color": liveColour, "applyColor": true, "size": 1, "applySize": false, "applyCaption": false,
		// Exported rules carry the settings of the other kinds of rule as well.
		"minSize": 1, "maxSize": 1, "minColor": deadColour, "midColor": deadColour, "maxColor": liveColour,
		"minPoint": "unprocessed", "maxPoint": "unprocessed", "valuesMapper": list{}, "existingValues": list{},
		"conditionValue": nil, "rangeValue": nil,
		"minSizeValue": "", "maxSizeValue": "", "minColorValue": "", "maxColorValue": "",
		"isTimeZoneConvertEnabled": false, "selectedTimeZone": "Z",
	})
}

func stateRules(rule life.Rule, stamp int64) (rules list) {
	for state, colour := range render.HexPalette(rule)[1:] {
		style := aliveRule(stamp + int64(state))
		style["basedOn"], style["condition"], style["conditionValue"], style["color"] = "state_bigint", "equals", fmt.Sprint(state+1), colour
		rules = append(rules, style)
	}
	return rules
}

func uncaptioned(style object) object {
	style["captions"], style["captionKeys"], style["textSize"], style["textAlign"] = list{}, list{}, 1, "top"
	return style
}
