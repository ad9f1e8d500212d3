package cli

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/server/bolt"
)

// paramFlag adds --param, and gives the parameters that it fills in.
func paramFlag(command *cobra.Command) bolt.Params {
	params := bolt.Params{}
	command.Flags().Func("param", "a parameter, as `NAME=JSON`; may be repeated", func(text string) error {
		name, value, found := strings.Cut(text, "=")
		if name = strings.TrimPrefix(strings.TrimSpace(name), "$"); !found || name == "" {
			return errors.New("write it like width=5 or cells=[[1,2]]")
		}
		if !json.Valid([]byte(value)) {
			return errors.New(`its value is not JSON; text needs double quotes, as in 'name="Ann"'`)
		}
		decoder := json.NewDecoder(strings.NewReader(value))
		decoder.UseNumber()
		var decoded any
		err := decoder.Decode(&decoded)
		params[name] = withCypherNumbers(decoded)
		return err
	})
	return params
}

// withCypherNumbers keeps 1 and 1.0 apart, as Cypher does.
func withCypherNumbers(value any) any {
	switch value := value.(type) {
	case json.Number:
		if whole, err := value.Int64(); err == nil {
			return whole
		}
		fraction, _ := value.Float64() // too large a number comes back as infinity
		return fraction
	case []any:
		for i, item := range value {
			value[i] = withCypherNumbers(item)
		}
	case map[string]any:
		for key, item := range value {
			value[key] = withCypherNumbers(item)
		}
	}
	return value
}
