package graphfile_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"gol-neo4j/internal/spaces/graphbuild"
)

func topicsOf(err error) (topics []string, questions *graphbuild.Questions) {
	if questions, _ = errors.AsType[*graphbuild.Questions](err); questions != nil {
		for _, question := range questions.List {
			topics = append(topics, question.Topic)
		}
	}
	return topics, questions
}

func TestWhatAFileLeavesOpenIsAskedAtOnce(t *testing.T) {
	for text, want := range map[string]string{
		"digraph { api -> db }":                        "orientation",
		"a@v1 b@v2\nb@v2 c@v3\n":                       "orientation",
		"from,to,weight\na,b,1\nb,a,2\n":               "orientation",
		"a.name,b.name\napi,db\nweb,api\n":             "header orientation",
		"Our friends\na b\n":                           "header orientation",
		"20 101 102\n40 102 103\n60 103 104\n":         "columns orientation",
		"a pp b\nb pd c\na pp c\n":                     "columns orientation",
		"Id,Label\n1,a\n":                              "columns orientation",
		"Who,Whom,Start,End\nann,bo,2001,2003\n":       "columns orientation",
		"V1,V2,V3\n20,1,2\n":                           "columns orientation",
		"ann,bo,x;y\nbo,cy,z;w\n":                      "separator columns orientation header",
		"1 2 3\n2 3\n3 1 2 4\n":                        "separator columns orientation",
		"a,b\nb;c\n":                                   "separator header orientation",
		"\"from\",\"to\"\n\"ann\",\"bo\"\n\"bo\",NA\n": "null orientation",
		"from,to,weight\na,b,-1\n":                     "weight orientation",
		"from,to,weight\na,b,heavy\nb,a,NA\n":          "weight",
		`[["a","b",1]]`:                                "columns orientation",
		`[{"from":"a","to":NaN}]`:                      "null orientation",
		`{"caller":["a","b"],"callee":["b","c"]}`:      "header orientation",
	} {
		_, err := readWith(text, options{})
		topics, questions := topicsOf(err)
		if strings.Join(topics, " ") != want {
			t.Errorf("%q: got %v and %v, want %s", text, topics, err, want)
			continue
		}
		// Whichever reading is meant, no question is left for a third try.
		for _, choice := range questions.List[0].Choices {
			_, err := readWith(text, choice.Options)
			later, _ := topicsOf(err)
			if err != nil && later == nil ||
				slices.ContainsFunc(later, func(topic string) bool { return !slices.Contains(topics[1:], topic) }) {
				t.Errorf("%q, as %s: got %v and %v", text, choice.Meaning, later, err)
			}
		}
	}
}

func TestLifeReadsOnlyATableWithoutDirection(t *testing.T) {
	for text, asks := range map[string]bool{"a,b": false, "digraph { a -> b }": true, "Source,Target,Type\na,b,Directed": true} {
		if _, err := readWith(text, options{ForLife: true}); (err != nil) != asks {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
