// Package bloom writes a Perspective for Neo4j Bloom. Start at [Phrases].
//
// The format has no published schema. This follows the shape of files exported
// by Bloom 2.11, which later versions upgrade on import.
package bloom

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"strings"
	"time"

	"github.com/google/uuid"

	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/view/render"
)

// NodeLimit is the most nodes that Bloom can be set to show for one query.
const NodeLimit = 10_000

const deadColour, liveColour, immuneColour = "#D9DEE7", "#0E9F6E", "#8E6BD9"

// emptyColour stands out from Golly's colours, and from a light or a dark scene.
const emptyColour = "#4A5568"

type (
	object = map[string]any
	list   = []any
)

// A category is a label as Bloom lists it.
type category struct {
	label, colour string
	properties    []property
	// rules are the settings that tell one style rule from another.
	rules []object
}

type property struct{ name, dataType string }

// A pathSegment is a type of relationship, with the labels at its ends.
type pathSegment struct{ source, relationshipType, target string }

// schemaOf lists what a board stores.
func schemaOf(board life.Snapshot) ([]category, []pathSegment) {
	cell := category{
		label: "Cell", colour: deadColour,
		properties: []property{{"alive", "boolean"}, {"board", "string"}, {"coordinate", "Point"}},
		rules:      []object{{"basedOn": "alive_boolean", "condition": "is-true", "color": liveColour}},
	}
	if layout.Of(board).HasKeys() {
		cell.properties = append(cell.properties, property{"key", "string"})
	}
	if board.Rule.States() > 2 {
		cell.properties = append(cell.properties, property{"state", "bigint"})
		cell.colour, cell.rules = emptyColour, nil
		palette := render.HexPalette(board.Rule)
		for state := 1; state < len(palette); state++ {
			cell.rules = append(cell.rules, object{
				"basedOn": "state_bigint", "condition": "equals", "conditionValue": state, "rangeValue": state, "color": palette[state],
			})
		}
	}
	if attribute := board.Rule.Needs().Attribute; attribute != "" {
		cell.properties = append(cell.properties, property{attribute, "number"})
	}
	if board.Traits().Immune != nil {
		cell.properties = append(cell.properties, property{rules.ImmuneAttribute, "boolean"})
		cell.rules = append(cell.rules, object{"basedOn": "immune_boolean", "condition": "is-true", "color": immuneColour})
	}
	categories := []category{cell}
	segments := []pathSegment{{"Cell", "NEIGHBOUR_OF", "Cell"}}
	if board.Recording {
		categories = append(categories, category{
			label: "LifeSpan", colour: "#E8A13C",
			properties: []property{{"board", "string"}, {"born", "bigint"}, {"died", "bigint"}, {"open", "boolean"}},
		})
		segments = append(segments, pathSegment{"Cell", "LIVED", "LifeSpan"}, pathSegment{"LifeSpan", "PARENT_OF", "LifeSpan"})
		if board.Rule.Needs().Chance {
			segments = append(segments, pathSegment{"LifeSpan", "INFECTED", "Cell"})
		}
	}
	return categories, segments
}

// WritePerspective writes an importable Perspective for a board.
func WritePerspective(w io.Writer, board life.Snapshot, now time.Time) error {
	stamp := now.UnixMilli()
	schema, segments := schemaOf(board)
	var categories, types, paths list
	labels := object{}
	for i, c := range schema {
		categories = append(categories, c.export(i+1, stamp))
		labels[c.label] = c.labelProperties()
	}
	for _, segment := range segments {
		name := segment.relationshipType
		types = append(types, uncaptioned(object{
			"id": name, "name": name, "properties": list{}, "color": "#A5ABB6", "size": 1, "styleRules": list{},
		}, list{caption(name, "relationship")}))
		paths = append(paths, object{"source": segment.source, "relationshipType": name, "target": segment.target})
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object{
		"name": "Game of Life: " + board.Board, "id": uuid.NewString(), "version": "2.11.0", "createdAt": stamp, "lastEditedAt": stamp,
		"categories": categories, "labels": labels, "relationshipTypes": types,
		"palette": object{"currentIndex": 0, "colors": list{
			deadColour, liveColour, "#E8A13C", "#3C82E8", "#D9534F", "#8E6BD9", "#2FB5C4",
			"#C9B23A", "#D96BA8", "#6B8E23", "#7A869A", "#B5651D", "#1F4E8C", "#4ADEA8",
		}},
		"templates": templates(board, stamp), "sceneActions": list{},
		"hiddenRelationshipTypes": list{}, "hiddenCategories": list{}, "hideUncategorisedData": false,
		"isAuto": false, "parentPerspectiveId": nil,
		"metadata": object{
			"pathSegments": paths,
			"indexes":      list{},
			"stats":        object{"labels": object{}, "relationshipTypes": object{}},
		},
	})
}

// templates are the search phrases.
func templates(board life.Snapshot, stamp int64) (all list) {
	for i, phrase := range Phrases(board) {
		params := list{}
		for word := range strings.FieldsSeq(phrase.Text) {
			if word[0] == '$' {
				params = append(params, object{
					"name": word, "dataType": "Float", "collapsed": false,
					"suggestionLabel": nil, "suggestionProp": nil, "suggestionBoolean": false, "cypher": nil,
				})
			}
		}
		all = append(all, object{
			"id": fmt.Sprintf("tmpl:%d", stamp+int64(i)), "createdAt": stamp,
			"text": phrase.Text, "name": phrase.Description, "cypher": phrase.Cypher, "params": params,
			"isUpdateQuery": phrase.Writes, "isWriteTransactionChecked": phrase.Writes, "hasCypherErrors": false,
		})
	}
	return all
}

func (c category) export(id int, stamp int64) object {
	properties, styles := list{}, list{}
	captions := list{caption(c.label, "label")}
	for _, p := range c.properties {
		properties = append(properties, object{"name": p.name, "exclude": false, "dataType": p.dataType})
		captions = append(captions, caption(p.name, "property"))
	}
	for i, settings := range c.rules {
		styles = append(styles, uncaptioned(styleRule(stamp+int64(i), settings), captions))
	}
	return uncaptioned(object{
		"id": id, "name": c.label, "labels": list{c.label}, "properties": properties, "createdAt": stamp, "lastEditedAt": stamp,
		"color": c.colour, "size": 1, "icon": "no-icon", "styleRules": styles,
	}, captions)
}

func (c category) labelProperties() (properties list) {
	for _, p := range c.properties {
		properties = append(properties, object{"propertyKey": p.name, "type": c.label, "dataType": p.dataType})
	}
	return properties
}

func styleRule(id int64, settings object) object {
	rule := object{
		"id": fmt.Sprintf("rule:%d", id), "type": "single",
		"applyColor": true, "size": 1, "applySize": false, "applyCaption": false,
		// Exported rules carry the settings of the other kinds of rule as well.
		"minSize": 1, "maxSize": 1, "minColor": deadColour, "midColor": deadColour, "maxColor": liveColour,
		"minPoint": "unprocessed", "maxPoint": "unprocessed", "valuesMapper": list{}, "existingValues": list{},
		"conditionValue": nil, "rangeValue": nil,
		"minSizeValue": "", "maxSizeValue": "", "minColorValue": "", "maxColorValue": "",
		"isTimeZoneConvertEnabled": false, "selectedTimeZone": "Z",
	}
	maps.Copy(rule, settings)
	return rule
}

// caption is one that is switched off. Bloom lists all that there could be.
func caption(key, kind string) object {
	return object{"key": key, "type": kind, "isCaption": false, "inTooltip": false, "styles": list{}}
}

func uncaptioned(style object, captions list) object {
	style["captions"] = captions
	style["captionKeys"] = list{}
	style["textSize"] = 1
	style["textAlign"] = "top"
	return style
}
