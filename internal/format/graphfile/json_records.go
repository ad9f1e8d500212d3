package graphfile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/text/lazy"
)

func (r *reader) takeJSONLine(text string) error {
	if !json.Valid([]byte(text)) {
		return life.Invalidf("this line is not valid JSON; check that the file is whole")
	}
	record, err := parseObject(json.RawMessage(text))
	if err != nil {
		return err
	}
	return r.takeRecord(record)
}

// takeRecord reads a node or a relationship of APOC's, or else an edge whose members are like a table's columns.
func (r *reader) takeRecord(record jsonObject) error {
	switch kind := record.text("type"); {
	case kind == "node":
		r.ReadAs = "APOC's JSON"
		return r.node(record.text("id"), record.values().without("type", "labels"))
	case kind == "relationship" && isObject(record.get("start")):
		r.ReadAs = "APOC's JSON"
		properties, _ := parseObject(record.get("properties")) // it may have none
		return r.edge(record.end("start"), record.end("end"), graphbuild.OneWay, properties.values())
	}
	if r.recordEnds == nil {
		if err := r.findRecordEnds(record); err != nil {
			return err
		}
	}
	source, target := r.recordEnds[0], r.recordEnds[1]
	if record.get(source) == nil {
		return life.Invalidf("it has no %s; add it, or remove the record", asTyped(source))
	}
	return r.takeEnds(record.end(source), record.end(target), record.values().without(source, target))
}

// findRecordEnds goes by the first record.
func (r *reader) findRecordEnds(record jsonObject) error {
	var names, values []string
	for _, member := range record {
		if member.name != "data" || len(record) != 3 {
			names, values = append(names, member.name), append(values, record.end(member.name))
		}
	}
	if len(names) < 2 {
		return errNoJSONGraph
	}
	r.takesNull = true
	e, err := r.endsOf(names, len(names), []row{{fields: values}})
	if err != nil {
		return err
	}
	r.recordEnds = []string{names[e.source], names[e.target]}
	if weight := r.weightColumn(names, len(names)); weight >= 0 {
		r.weightName = names[weight]
	}
	r.ReadAs += fmt.Sprintf(", with the members %s and %s", asTyped(names[e.source]), asTyped(names[e.target]))
	return nil
}

func (r *reader) takeEnds(source, target string, values attributes) error {
	if r.isNull(source, source, target) {
		source = ""
	}
	if r.isNull(target, source, target) {
		target = ""
	}
	return r.edgeOrNode(source, target, graphbuild.Unstated, values)
}

// takeList reads records, or lists such as ["a", "b"], whose members are then called 1, 2 and so on.
func (r *reader) takeList(list json.RawMessage) error {
	r.ReadAs = "JSON records"
	var names []string
	return eachItem(list, "record", func(i int, item json.RawMessage) error {
		if len(item) > maxPiece {
			return tooLong("it")
		}
		if !isList(item) {
			record, err := parseObject(item)
			if err != nil {
				return err
			}
			return r.takeRecord(record)
		}
		var values []json.RawMessage
		_ = json.Unmarshal(item, &values) // it is valid
		if i == 0 && r.isHeader(values) {
			names = textsOf(values)
			return nil
		}
		return r.takeRecord(asRecord(names, values))
	})
}

func (r *reader) isHeader(values []json.RawMessage) bool {
	_, isUsual := usualEnds(textsOf(values), nil)
	return *cmp.Or(r.Options.Header, new(isUsual || r.columnNames() != nil))
}

func textsOf(values []json.RawMessage) (texts []string) {
	for _, value := range values {
		texts = append(texts, jsonText(value))
	}
	return texts
}

func asRecord(names []string, values []json.RawMessage) (record jsonObject) {
	for i, value := range values {
		switch {
		case i < len(names):
			record = append(record, jsonMember{names[i], value})
		case i == 2 && isObject(value): // NetworkX's edges(data=True)
			record = append(record, jsonMember{"data", value})
		default:
			record = append(record, jsonMember{strconv.Itoa(i + 1), value})
		}
	}
	return record
}

// takeObject reads one that has no list of nodes: a list of records within it, pandas's columns, or each node's neighbours.
func (r *reader) takeObject(file jsonObject) error {
	nested := slices.DeleteFunc(slices.Clone(file), func(member jsonMember) bool { return !listOfRecords().Match(member.value) })
	if len(nested) == 1 {
		return r.takeList(nested[0].value)
	}
	var names []string
	var columns [][]json.RawMessage
	for _, member := range file {
		column, ok := columnOf(member.value)
		if !ok || len(nested) > 1 {
			return errNoJSONGraph
		}
		names, columns = append(names, member.name), append(columns, column)
	}
	areColumns, err := r.areColumns(file, names, columns)
	switch {
	case err != nil:
		return err
	case areColumns:
		return r.takeColumns(names, columns)
	}
	r.ReadAs = "JSON lists of neighbours"
	for i, name := range names {
		_, err = r.Node(name)
		for _, neighbour := range columns[i] {
			err = cmp.Or(err, r.edge(name, jsonText(neighbour), graphbuild.Unstated, nil))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

var listOfRecords = lazy.Regexp(`^\[\s*[\[{]`)

// columnOf reads a list, or an object that has a value for each number of a row.
func columnOf(raw json.RawMessage) (column []json.RawMessage, ok bool) {
	if isList(raw) {
		return column, json.Unmarshal(raw, &column) == nil
	}
	rows, err := parseObject(raw)
	for _, r := range rows {
		column = append(column, r.value)
	}
	return column, err == nil && !slices.ContainsFunc(rows, func(r jsonMember) bool { return !isNumber(r.name) || isObject(r.value) })
}

// areColumns tells {"caller": ["a", "b"], "callee": ["b", "c"]} from {"web": ["api", "cdn"], "api": ["db"]}.
func (r *reader) areColumns(file jsonObject, names []string, columns [][]json.RawMessage) (bool, error) {
	isEven := len(columns) > 1 &&
		!slices.ContainsFunc(columns, func(column []json.RawMessage) bool { return len(column) != len(columns[0]) })
	areLists := !slices.ContainsFunc(file, func(member jsonMember) bool { return !isList(member.value) })
	_, isUsual := usualEnds(names, nil)
	isNamed := *cmp.Or(r.Options.Header, new(isUsual || r.Options.Columns != ""))
	switch {
	case isNamed && !isEven, !isNamed && !areLists:
		return false, life.Invalidf(
			"%v; or if it is a table, each column needs a value for each row, and its ends need naming",
			errNoJSONGraph,
		)
	case isNamed || r.Options.Header != nil || !isEven || len(columns[0]) < 2:
		return isNamed, nil
	}
	for _, column := range columns {
		if slices.ContainsFunc(textsOf(column), func(key string) bool { return slices.Contains(names[:min(len(names), 100)], key) }) {
			return false, nil
		}
	}
	choice := func(isHeader bool, meaning, from string, to json.RawMessage) graphbuild.Choice {
		return graphbuild.Choice{
			Options: graphbuild.Options{
				Header: &isHeader,
			},
			Meaning: meaning,
			Preview: []string{graphbuild.ShowEdge(from, "to", jsonText(to))},
		}
	}
	return false, fork{graphbuild.Question{Topic: "header", Text: "Are the lists a table's columns?", Choices: []graphbuild.Choice{
		choice(true, "yes, their names are a header", jsonText(columns[0][0]), columns[1][0]),
		choice(false, "no, each has a node's neighbours", names[0], columns[0][0]),
	}}}
}

func (r *reader) takeColumns(names []string, columns [][]json.RawMessage) error {
	r.ReadAs = "a table in JSON"
	values := make([]json.RawMessage, len(names))
	for row := range columns[0] {
		for i, column := range columns {
			values[i] = column[row]
		}
		if err := r.takeRecord(asRecord(names, values)); err != nil {
			return fmt.Errorf("row %d: %w", row+1, err)
		}
	}
	return nil
}
