package graphfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

// A jsonObject has its members in order, and not yet decoded.
type jsonObject []jsonMember

type jsonMember struct {
	name  string
	value json.RawMessage
}

var errNoObject = life.Invalidf(`it is not an object, such as {"id": "a"}; correct it`)

// parseObject takes valid JSON.
func parseObject(raw json.RawMessage) (object jsonObject, err error) {
	if !isObject(raw) {
		return nil, errNoObject
	}
	decoder := json.NewDecoder(bytes.NewReader(raw))
	_, _ = decoder.Token() // the opening brace
	for decoder.More() {
		name, _ := decoder.Token()
		member := jsonMember{name: fmt.Sprint(name)}
		_ = decoder.Decode(&member.value)
		if object = append(object, member); len(object) > 10*maxAttributes { // a column of pandas has one for each row
			return nil, life.Invalidf(
				"an object has over the limit of %s members; save the graph as an edge list",
				english.Thousands(10*maxAttributes),
			)
		}
	}
	return object, nil
}

func isObject(raw json.RawMessage) bool { return bytes.HasPrefix(raw, []byte("{")) }

func isList(raw json.RawMessage) bool { return bytes.HasPrefix(raw, []byte("[")) }

// get gives the first of some members that it has, or nil.
func (o jsonObject) get(names ...string) json.RawMessage {
	for _, name := range names {
		for _, member := range o {
			if strings.EqualFold(member.name, name) {
				return member.value
			}
		}
	}
	return nil
}

// text is that of the first of some members that it has, here or under "data".
func (o jsonObject) text(names ...string) string {
	if value := o.get(names...); value != nil {
		return jsonText(value)
	}
	data, _ := parseObject(o.get("data")) // an object that lacks it has no such text
	return jsonText(data.get(names...))
}

// end is the id of a node that an edge names, or holds whole.
func (o jsonObject) end(name string) string {
	if node, err := parseObject(o.get(name)); err == nil {
		return node.text("id", "name")
	}
	return o.text(name)
}

// values has those that Cytoscape, Gephi and APOC put in an object of their own, and then the rest.
func (o jsonObject) values() (values attributes) {
	inner, _ := parseObject(o.get("data", "attributes", "properties"))
	for _, member := range slices.Concat(inner, o) {
		if !isObject(member.value) {
			values = append(values, attribute{member.name, jsonText(member.value)})
		}
	}
	return values
}

// jsonText writes a value as a key. Null is empty, and 1.0 is 1.
func jsonText(raw json.RawMessage) (text string) {
	if bytes.HasPrefix(raw, []byte(`"`)) {
		_ = json.Unmarshal(raw, &text) // it is valid
		return text
	}
	var compact bytes.Buffer
	_ = json.Compact(&compact, raw) // one that is absent stays empty
	if compact.String() == "null" {
		return ""
	}
	return strings.TrimSuffix(compact.String(), ".0")
}

// eachItem streams a list, and says which item has any fault.
func eachItem(list json.RawMessage, noun string, visit func(i int, item json.RawMessage) error) error {
	decoder := json.NewDecoder(bytes.NewReader(list))
	_, _ = decoder.Token() // the opening bracket
	for i := 0; decoder.More(); i++ {
		var item json.RawMessage
		_ = decoder.Decode(&item) // it is valid
		if err := visit(i, item); err != nil {
			return fmt.Errorf("%s %d: %w", noun, i+1, err)
		}
	}
	return nil
}

func eachObject(list json.RawMessage, noun string, visit func(i int, object jsonObject) error) error {
	return eachItem(list, noun, func(i int, item json.RawMessage) error {
		if len(item) > maxPiece {
			return tooLong("it")
		}
		object, err := parseObject(item)
		if err != nil {
			return err
		}
		return visit(i, object)
	})
}
