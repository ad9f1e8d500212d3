package pattern_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/view/render"
)

func load(text string, request setup.Request) (life.Snapshot, error) {
	request.Board, request.Patterns = "b", []string{"f"}
	request, err := request.Open(context.Background(), setup.Sources{Pattern: []byte(text)}, life.MemoryLimit())
	if err != nil {
		return life.Snapshot{}, err
	}
	return request.Build(life.MemoryLimit())
}

func mustLoad(t *testing.T, text string, request setup.Request) life.Snapshot {
	t.Helper()
	board, err := load(text, request)
	lifetest.Must(t, err)
	return board
}

func compressed(text string) string {
	var file bytes.Buffer
	w, _ := gzip.NewWriterLevel(&file, gzip.BestSpeed)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return file.String()
}

// Each is a glider with an empty row and a lone cell beneath it.
var samples = map[string]string{
	"RLE":                     "#N Sample\n#C Café\nx = 3, y = 5, rule = B3/S23\nbo$2bo$3o2$o!\n",
	"RLE, tight":              "x=3,y=5\nbob$bbo$ooo$$o!\n",
	"RLE, loose":              "x  =  3 , y = 5 , rule = B3 / S23\nb o $ 2 b\no$3\no\n#C between\n2$o ! and a word after it\n3o$3o!\n",
	"RLE, no header":          "bo$2bo$3o2$o!\n",
	"RLE, no end":             "x = 3, y = 5\nbo$2bo$3o2$o\n",
	"RLE, header too small":   "x = 1, y = 1\nbo$2bo$3o2$o!\n",
	"RLE, header too large":   "x = 3000000000, y = 70\nbo$2bo$3o2$o!\n",
	"RLE, header of zeros":    "x = 0, y = 0\nbo$2bo$3o2$o!\n",
	"RLE, offsets":            "#P 5 5\n#R -3 -4\n#r 23/3\nx = 3, y = 5\nbx$2by$3o2$o!\n",
	"RLE, states":             "x = 3, y = 5, rule = Life\n.A$2.A$3A2$A!\n",
	"LifeHistory":             "x = 3, y = 5, rule = LifeHistory\nBA$BDC$ACE$3B$A!\n",
	"LifeSuper":               "x = 3, y = 5, rule = LifeSuper\nNM$2HG$KIE$3B$M!\n",
	"a rule's History":        "x = 3, y = 5, rule = B3/S23History\nBA$BDC$ACE$3B$A!\n",
	"Investigator":            "x = 3, y = 5, rule = LifeInvestigator\n.A$2.A$3A2$A!\n",
	"from a chat":             "```\nx = 3, y = 5\nbo$2bo$3o2$o!\n```\n",
	"from a chat, with words": "Try this:\n```text\n.O\n..O\nOOO\n\nO\n```\nIt flies.\n",
	"from a chat, run in":     "```x = 3, y = 5\nbo$2bo$3o2$o!```\n",
	"dblife":                  "! \"x\"\n2k3h@!\n.O\n2.O\n3O\n.\nO\n",
	"plaintext":               "!Name: Sample\n!\n.O\n..O\nOOO\n\nO\n",
	"plaintext, stars":        ".*.\n..*\n***\n...\n*..\n",
	"plaintext, spaced":       ". O .\n. . O\nO O O\n. . .\nO . .\n",
	"our own picture":         ".....\n..X..\n...X.\n.XXX.\n.....\n.X...\n",
	"Life 1.05":               "#Life 1.05\n#D Sample\n#N\n#P -1 -1\n.*\n..*\n\n***\n#P -1 3\n*\n",
	"Life 1.05, no header":    "#R 23/3\n#P\n.*\n..*\n***\n.\n*\n",
	"Life 1.05, a late block": ".*\n..*\n***\n#P 0 4\n*\n",
	"Life 1.06":               "#Life 1.06\n-1 3\n0 -1\n1 0\n-1 1\n0 1\n+1\t1\n0 1\n",
	"Life 1.06, no header":    "100 104\n101 100\n102 101\n100 102\n101 102\n102 102\n",
	"Life 1.06 called 1.05":   "#Life 1.05\n0 4\n1 0\n2 1\n0 2\n1 2\n2 2\n",
	"macrocell":               "[M2] (golly 3.3)\n#R B3/S23\n$$$$$.*$..*$***$\n$*$\n4 0 1 0 2\n5 0 0 3 0\n",
	"macrocell, no header":    ".*$..*$***$$*$\n4 0 0 0 1\n",
	"macrocell, states":       "[M2]\n1 0 1 0 0\n1 0 0 1 0\n1 1 1 0 0\n1 1 0 0 0\n2 1 2 3 4\n2 4 0 0 0\n3 5 0 6 0\n",
	"JSON":                    "{\n\"cells\": [[1,0],[2.0, 1.0],\n[0,2],[1,2],[2,2],[0,4]]\n}\n",
}

func TestEveryFormatAsPeopleSaveIt(t *testing.T) {
	want := lifetest.Board(t, ":P8,7", "", "....X", ".....X", "...XXX", "", "...X")
	for format, text := range samples {
		forms := lifetest.AsPeopleSave(text)
		forms["gzip"] = compressed(forms["UTF-16"])
		if !strings.HasPrefix(format, "JSON") {
			forms["a stray byte in a comment"] = "#C caf\xe9 \x00\n" + text
		}
		if _, err := load(lifetest.UnmarkedUTF16(text), setup.Request{}); !strings.Contains(fmt.Sprint(err), "save the file as UTF-8") {
			t.Errorf("%s as UTF-16 with no mark: got %v", format, err)
		}
		forms["lower case"], forms["upper case"] = strings.ToLower(text), strings.ToUpper(text)
		if format == "RLE, offsets" {
			delete(forms, "upper case") // X and Y are states 24 and none
		}
		for form, content := range forms {
			t.Run(format+"/"+form, func(t *testing.T) { lifetest.AssertSame(t, mustLoad(t, content, setup.Request{Size: "8x7"}), want) })
		}
	}
}

func TestStatesAsPeopleSaveThem(t *testing.T) {
	want := lifetest.Board(t, "345/2/40:T4,3", "", ".XB", "..C").With(life.Edit{Cell: life.Cell{X: 1, Y: 2}, State: 30})
	for format, text := range map[string]string{
		"RLE":       "x = 4, y = 3, rule = B2/S345/C40:T4,3\n#C a note\n$.AB$\n.pFC!\n",
		"MCell":     "#MCell 4.20\n#GAME Generations\n#RULE 345/2/40\n#BOARD 4x3\n#WRAP 1\n#D #L 9A\n#L AB$\n#L aFC\n",
		"macrocell": "[M2]\n#R 345/2/40:T4,3\n1 0 0 0 1\n1 0 0 2 0\n1 0 30 0 0\n1 3 0 0 0\n2 1 2 3 4\n",
		"JSON":      "{\"rule\": \"345/2/40\", \"topology\": \"T4,3\", \"cells\": [[1,1]],\n\"states\": [[1,1,1], [2,1,2], [1,2,30], [2, 2, 3]]}\n",
	} {
		for form, content := range lifetest.AsPeopleSave(text) {
			t.Run(format+"/"+form, func(t *testing.T) { lifetest.AssertSame(t, mustLoad(t, content, setup.Request{}), want) })
		}
	}
	for _, picture := range []string{".XB\nC..\n", "...\n.XB\nC..\n"} {
		rows := strings.Fields(picture)
		want := lifetest.Board(t, fmt.Sprint("WireWorld:P3,", len(rows)), rows...)
		lifetest.AssertSame(t, mustLoad(t, picture, setup.Request{Rule: "wireworld", Size: want.Extent().Size.String()}), want)
	}
}

func TestMistakesThatOtherProgramsHaveMade(t *testing.T) {
	for text, want := range map[string]life.Snapshot{
		"x = 1, y = 4\no3$o!":                  lifetest.Board(t, ":P1,4", "X", "", "", "X"),
		"x=3, y=3, rule=B3/S23\n3b$\n3o$\n3b!": lifetest.Board(t, ":P3,3", "", "XXX"),
		"3o!":                                  lifetest.Board(t, ":P3,1", "XXX"),
		"#Life 1.06\n-1 2\n3 -4":               lifetest.Board(t, ":P5,7", "....X", "", "", "", "", "", "X"),
		"x=3,y=1,rule=HighLifeSuper\n2pAX!":    lifetest.Board(t, "B36/S23:P2,1", "XX"),
		"! \"x\"\n2k3h@!\n.O\n2.OO\n":          lifetest.Board(t, ":P3,2", "X", ".XX"),
		"x = 12, y = 1\n1\n2o!":                lifetest.Board(t, ":P12,1", "XXXXXXXXXXXX"),
	} {
		lifetest.AssertSame(t, mustLoad(t, text, setup.Request{Size: want.Extent().Size.String()}), want)
	}
}

func TestPlacement(t *testing.T) {
	const bar = "x = 3, y = 1, rule = B3/S23"
	for name, c := range map[string]struct {
		text    string
		request setup.Request
		want    life.Snapshot
	}{
		"each half rounds down":      {bar + ":T8,1\n3o!", setup.Request{}, lifetest.Board(t, ":T8,1", "...XXX")},
		"by the header, not the run": {bar + ":T8,1\no!", setup.Request{}, lifetest.Board(t, ":T8,1", "...X")},
		"a header of zeros":          {"x = 0, y = 0, rule = :T8,1\n3o!", setup.Request{}, lifetest.Board(t, ":T8,1", "XXX")},
		"a header that would clip":   {"x = 1, y = 1, rule = :T4,1\n4o!", setup.Request{}, lifetest.Board(t, ":T4,1", "XXXX")},
		"a position":                 {"#CXRLE Pos=1,-1\n" + bar + ":T8,2\n3o!", setup.Request{}, lifetest.Board(t, ":T8,2", ".....XXX")},
		"but not after a comment":    {"#C\n#CXRLE Pos=1,0\n" + bar + ":T8,1\n3o!", setup.Request{}, lifetest.Board(t, ":T8,1", "...XXX")},
		"nor on an endless plane":    {"#CXRLE Pos=99,99\n" + bar + "\n3o!", setup.Request{Size: "8x1"}, lifetest.Board(t, ":P8,1", "...XXX")},
		"--at counts dead cells":     {"$bo!", setup.Request{Size: "4x3", At: "2,1"}, lifetest.Board(t, ":P4,3", "", "", "...X")},
		"--at for coordinates":       {"-5 -5\n-4 -5", setup.Request{Size: "4x1", At: "1,0"}, lifetest.Board(t, ":P4,1", ".XX")},
		"--size keeps the surface":   {bar + ":K8*,1\n3o!", setup.Request{Size: "5x1"}, lifetest.Board(t, ":K5*,1", ".XXX")},
		"--topology keeps the size":  {bar + ":T8,1\n3o!", setup.Request{Topology: "plane"}, lifetest.Board(t, ":P8,1", "...XXX")},
		"--rule beats any grid":      {bar + ":T0,7\n3o!", setup.Request{Rule: "B3/S23:T5,1"}, lifetest.Board(t, ":T5,1", ".XXX")},
		"so does --size":             {bar + ":T0,7\n3o!", setup.Request{Size: "5x1"}, lifetest.Board(t, ":T5,1", ".XXX")},
		"and its position goes too":  {"#CXRLE Pos=9,0\n" + bar + ":T40,1\n3o!", setup.Request{Rule: ":T5,1"}, lifetest.Board(t, ":T5,1", ".XXX")},
		"--at beats any position":    {"#CXRLE Pos=a,b\n3o!", setup.Request{Size: "4x1", At: "1,0"}, lifetest.Board(t, ":P4,1", ".XXX")},
		"--rule beats any rule":      {"x = 3, y = 1, rule = B2-a/S12:T8,1\n3o!", setup.Request{Rule: "seeds"}, lifetest.Board(t, "B2/S:T8,1", "...XXX")},
	} {
		t.Run(name, func(t *testing.T) { lifetest.AssertSame(t, mustLoad(t, c.text, c.request), c.want) })
	}
	for text, want := range map[string]string{"3o!": "40x40", "100o!": "132x40", "x = 0, y = 0\n!": "40x40"} {
		if got := mustLoad(t, text, setup.Request{Topology: "plane"}).Extent().Size.String(); got != want {
			t.Errorf("%q gets a %s board, want %s", text, got, want)
		}
	}
}

// faulty maps bad input to the start of its error.
var faulty = map[string]string{
	"":                                      "f:1:1: the file is empty",
	"#C only\n!words\n":                     "f:1:1: the file is empty",
	"\n<!DOCTYPE html>\n<p>bo$2bo$3o!":      "f:2:1: this is a web page",
	"PK\x03\x04":                            "f:1:1: this is a zip archive",
	compressed("3o!")[:15]:                  "f:1:1: its gzip data is damaged",
	"\x1f\x8bxx":                            "f:1:1: its gzip data is damaged",
	"#MCell 4.20\n#GAME Margolus\n#L 3A":    `f:2:7: MCell's game "Margolus"`,
	"#MCell 4.20\n#RULE /2/3\n#L 3C":        "f:3:5: a cell has state 3",
	"#MCell 4.20\n#L 3a":                    "f:2:5: unexpected 'a'",
	`{"rule": "/2/3", "states": [[0,0,3]]}`: "f has cells in state 3",
	"x=1,y=1,rule=/2/3\nab!":                "f:2:1: unexpected 'a'",
	"Dear Bob,":                             "f:1:1: unexpected 'D'",
	"x = 3, y = 1\n2o?!":                    "f:2:3: unexpected '?'",
	"x = 3, y = 1 3o!":                      "f:1:14: \"3o!\" does not belong in the header",
	"x = 3, y = 1\no99999999999999999999o":  "f:2:18: a run is longer than the limit",
	"x = 3, y = 1\no$2":                     "f:2:3: the file ends in the middle of a run",
	"x = 3, y = 1\n0o!":                     "f:2:2: a run has a count of 0",
	"x = 3, y = 1\nAB!":                     "f:2:2: the cells have several states",
	"x = 3, y = 1\nC!":                      "f:2:1: a cell has state 3",
	"x = 3, y = 1\npA!":                     "f:2:1: a cell has state 25",
	"x=1,y=1,rule=LifeHistory\nAF!":         "f:2:2: this LifeHistory pattern has wall cells",
	"x = 1, y = 1, rule = JvN29\nA!":        `f:1:22: rule "JvN29" is a rule table`,
	"x = 1, y = 1, rule = B3/S23:T0,68\no":  `f:1:22: grid "T0,68" is endless`,
	"x=1,y=1,rule=LifeInvestigator\nAC!":    "f:2:2: a cell has state 3",
	"x=1,y=1,rule=LifeSuper\npB!":           "f:2:1: a cell has state 26",
	"!Ones\n.11.\n":                         "f:2:2: unexpected '1'",
	"!Zeros\nO0.\n":                         "f:2:2: unexpected '0'",
	"x = 3, y = 1\n3o\xa0!":                 "f:2:3: this line cannot be read as text",
	"```\no!\n```\n```\n2o!\n```":           "f:1:1: unexpected '`'",
	"\n```\n2o?!\n```":                      "f:3:3: unexpected '?'",
	"{\"cells\": [[1,2]],\n \"width\": x}":  "f:2:11: invalid character",
	"{\"cells\": [[1,2] [3,4]]}":            "f:1:18: expected comma",
	"#CXRLE Gen=-1\no!":                     "f:1:8: generation",
	"#CXRLE Pos=a,b\no!":                    "f:1:8: position",
	"#CXRLE Pos=3,0\nrule = :T8,1\n3o!":     "f: its position puts cells outside",
	"rule = :T8,1\n9o!":                     "f does not fit a 8x1 board: it needs at least 9x1",
	"!Name: x\n.O.\n.Q.\n":                  "f:3:2: unexpected 'Q'",
	" O\n  O\nOOO\n":                        "f:2:3: the spaces here may be dead cells",
	"#Life 1.06\n1 2\n3\n":                  `f:3:1: "3" is not a position`,
	"#Life 1.06\n1 2\n3 4 5\n":              "f:3:1: position",
	"0 0\n9223372036854775807 0":            "f:2:1: position",
	"[M2]\n*********$":                      "f:2:9: a macrocell leaf is larger",
	"[M2]\n*$\n4 1 2 0 0":                   "f:3:1: 2 is not an earlier node",
	"[M2]\n*$\n5 1 0 0 0":                   "f:3:1: 1 is not an earlier node of level 4",
	"[M2]\n*$\n4 1 0":                       "f:3:1: a macrocell node is a level and four numbers",
	"[M2]\n1 0 2 0 0":                       "f:2:1: a cell has state 2",
	"[M2]\n999 0 0 0 0":                     "f:2:1: it spans 2^999",
	"{\"cells\":\n [[1,2],]}":               "f:2:9: invalid character",
	"{\"cells\":\n [[1,2],[3]]}":            "f:2:9: [3] is not a pair",
	`{"width": "wide"}`:                     `f:1:11: "width" cannot be a JSON string`,
	`{"name": "x"}`:                         `f:1:1: this JSON has no "cells"`,
}

func TestBadInputSaysWhereAndWhy(t *testing.T) {
	for text, want := range faulty {
		if _, err := load(text, setup.Request{}); !errors.Is(err, life.ErrInvalid) || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestWritingThenReadingIsTheIdentity(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 0))
	for i := range 300 {
		board := lifetest.RandomBoard(t, random, 90)
		if i%3 == 0 {
			board = lifetest.RandomFamilyBoard(t, random, lifetest.Families()[i%5], 30)
		}
		roundTrip := func(write func(io.Writer, life.Snapshot) error, request setup.Request) {
			var file strings.Builder
			lifetest.Must(t, write(&file, board))
			lifetest.AssertSame(t, mustLoad(t, file.String(), request), board)
		}
		ruleAndGrid := setup.Request{Rule: board.Rule.String() + ":" + board.Space.String()}
		for _, write := range []func(io.Writer, life.Snapshot) error{pattern.WriteLife106, func(w io.Writer, board life.Snapshot) error { return pattern.WritePlaintext(w, board, board.Extent()) }} {
			if board.Rule.States() == 2 {
				roundTrip(write, ruleAndGrid)
			} else if err := write(io.Discard, board); !errors.Is(err, life.ErrUnsupported) {
				t.Fatalf("states were dropped: %v", err)
			}
		}
		board.Generation = random.Int64N(life.MaxGeneration)
		if err := pattern.WriteRLE(io.Discard, board); err == nil {
			roundTrip(pattern.WriteRLE, setup.Request{})
		} else if !strings.Contains(err.Error(), "has B0") || !strings.HasPrefix(board.Space.String(), "P") {
			t.Fatalf("only B0 on a plane has no RLE: %v", err)
		}
		roundTrip(func(w io.Writer, b life.Snapshot) error { return render.Draw(b).JSON(w, 2) }, setup.Request{})
	}
}

// Whatever the input, it is refused as input or becomes a board that survives a round trip.
func FuzzRead(f *testing.F) {
	for _, text := range samples {
		f.Add(text)
	}
	for text := range faulty {
		f.Add(text)
	}
	f.Add(compressed(samples["RLE"]))
	f.Fuzz(func(t *testing.T, text string) {
		p, err := pattern.Read(strings.NewReader(text), "f", pattern.Options{})
		for _, request := range []setup.Request{{}, {At: "1,2"}, {Rule: ":T9,8"}} {
			var board life.Snapshot
			if err == nil {
				request.Board, request.Pattern = "b", p
				board, err = request.Build(life.Limit{Cells: 10_000})
			}
			if err != nil {
				if !errors.Is(err, life.ErrInvalid) {
					t.Fatal(err)
				}
				return
			}
			var file strings.Builder
			lifetest.Must(t, pattern.WriteRLE(&file, board))
			lifetest.AssertSame(t, mustLoad(t, file.String(), setup.Request{}), board)
		}
	})
}
