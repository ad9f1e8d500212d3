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

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/render"
)

// NodeLimit is the most nodes that Bloom can be set to show for one query.
const NodeLimit = 10_000

const deadColour, liveColour = "#D9DEE7", "#0E9F6E"

// emptyColour stands out from Golly's colours, and from a light or a dark scene.
const emptyColour = "#4A5568"

type (
	object = map[string]any
	list   = []any
)

// WritePerspective writes an importable Perspective for a board.
func WritePerspective(w io.Writer, board life.Snapshot, now time.Time) error {
	stamp := now.UnixMilli()
	var templates, properties, labelProperties list
	for i, phrase := range Phrases(board) {
		params := list{}
		for word := range strings.FieldsSeq(phrase.Text) {
			if word[0] == '$' {
				params = append(params, object{
					"name": word, "dataType": "Float", "collapsed": false, "suggestionLabel": nil, "suggestionProp": nil, "suggestionBoolean": false, "cypher": nil,
				})
			}
		}
		templates = append(templates, object{
			"id": fmt.Sprintf("tmpl:%d", stamp+int64(i)), "createdAt": stamp,
			"text": phrase.Text, "name": phrase.Description, "cypher": phrase.Cypher, "params": params,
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
	categories, types := list{category(1, "Cell", properties, ground, rules, stamp)}, list{relationshipType("NEIGHBOUR_OF")}
	if board.Recording {
		categories, types = append(categories, category(2, "LifeSpan", list{}, "#E8A13C", list{}, stamp)), append(types, relationshipType("LIVED"), relationshipType("PARENT_OF"))
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object{
		"name": "Game of Life: " + board.Board, "id": uuid.NewString(), "version": "2.11.0", "createdAt": stamp, "lastEditedAt": stamp,
		"categories": categories, "labels": object{"Cell": labelProperties}, "relationshipTypes": types,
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

func category(id int, label string, properties list, colour string, rules list, stamp int64) object {
	return uncaptioned(object{
		"id": id, "name": label, "labels": list{label}, "properties": properties, "createdAt": stamp, "lastEditedAt": stamp,
		"color": colour, "size": 1, "icon": "no-icon", "styleRules": rules,
	})
}

func relationshipType(name string) object {
	return uncaptioned(object{"id": name, "name": name, "properties": list{}, "color": "#A5ABB6", "size": 1, "styleRules": list{}})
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
