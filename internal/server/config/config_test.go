package config_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/server/config"
)

// places holds each source's settings as the lines of a file.
type places struct {
	uri, file, environment, dotenv string
	private                        bool
}

func (p places) resolve(t *testing.T) (*config.Connection, error) {
	in := config.Inputs{URI: p.uri, Dir: t.TempDir()}
	if p.file != "" {
		in.EnvFile = filepath.Join(in.Dir, "aura.txt")
		lifetest.Must(t, os.WriteFile(in.EnvFile, []byte(p.file), 0o600))
	}
	if p.dotenv != "" {
		lifetest.Must(t, os.WriteFile(filepath.Join(in.Dir, ".env"), []byte(p.dotenv), 0o600))
	}
	in.Environ = strings.Split(p.environment, "\n")
	in.Private = func() (*config.Connection, error) {
		if p.private {
			return config.Private("bolt://private", "p", "pp"), nil
		}
		return nil, nil
	}
	return config.Resolve(in)
}

func summary(c *config.Connection) string {
	return strings.TrimSpace(fmt.Sprint(c.URI.Value, " ", c.Username.Value, " ", c.Password.Value, " ", c.Database.Value))
}

func login(name string) string {
	return fmt.Sprintf("NEO4J_USERNAME=%s\nNEO4J_PASSWORD=%[1]s%[1]s\n", name)
}
func server(name string) string { return "NEO4J_URI=bolt://" + name + "\n" + login(name) }

func TestWhichServerGetsWhichCredentials(t *testing.T) {
	const compose = "bolt://localhost:7687 neo4j "
	for name, c := range map[string]struct {
		places
		want string
	}{
		"nothing set":                    {places{}, compose + "game-of-life"},
		"the private server":             {places{private: true, environment: login("e")}, "bolt://private p pp"},
		".env before that":               {places{private: true, dotenv: server("d")}, "bolt://d d dd"},
		"the environment before that":    {places{environment: server("e"), dotenv: server("d") + "NEO4J_DATABASE=d"}, "bolt://e e ee"},
		"the file before that":           {places{file: server("f"), environment: server("e")}, "bolt://f f ff"},
		"the flag keeps others' secrets": {places{uri: "bolt://u", file: server("f"), environment: server("e"), dotenv: server("d")}, "bolt://u"},
		"the flag borrows":               {places{uri: "bolt://u", environment: server("e"), dotenv: login("d")}, "bolt://u d dd"},
		"from the same server":           {places{uri: "neo4j://E:7687", environment: server("e")}, "neo4j://E:7687 e ee"},
		"but not to drop encryption":     {places{uri: "bolt://e", environment: "NEO4J_URI=bolt+s://e\n" + login("e")}, "bolt://e"},
		"the file borrows":               {places{file: "NEO4J_URI=bolt://f", environment: server("e"), dotenv: login("d")}, "bolt://f d dd"},
		"a whole file borrows nothing":   {places{file: server("f"), environment: "NEO4J_DATABASE=e"}, "bolt://f f ff"},
		"the environment never borrows":  {places{environment: "NEO4J_URI=bolt://e", dotenv: login("d")}, "bolt://e"},
		"nor does .env":                  {places{environment: login("e"), dotenv: "NEO4J_URI=bolt://d"}, "bolt://d"},
		"a password with no URI":         {places{environment: "NEO4J_PASSWORD=ee", dotenv: "GOL_NEO4J_LOCAL_PASSWORD=local"}, compose + "ee"},
		"Compose's password":             {places{dotenv: "GOL_NEO4J_LOCAL_PASSWORD=local"}, compose + "local"},
		"the environment's, as Compose":  {places{environment: "GOL_NEO4J_LOCAL_PASSWORD=e", dotenv: "GOL_NEO4J_LOCAL_PASSWORD=d"}, compose + "e"},
		"which goes nowhere else":        {places{uri: "bolt://u", dotenv: "GOL_NEO4J_LOCAL_PASSWORD=local"}, "bolt://u"},
		"Compose beside an Aura .env":    {places{uri: "bolt://localhost:7687", dotenv: server("d")}, compose + "game-of-life"},
		"another program's .env":         {places{dotenv: "A-B=1\nbare\nX=\"unclosed\n"}, compose + "game-of-life"},
		"another spelling":               {places{private: true, file: "NEO4J_URL=bolt://f\n" + login("f"), environment: server("e")}, "bolt://f f ff"},
		"ours wins over it":              {places{dotenv: "NEO4J_URL=bolt://x\nNEO4J_USER=x\nOTHER=bolt://y\n" + server("d")}, "bolt://d d dd"},
		"Bolt beside the server's page":  {places{dotenv: "NEO4J_URL=http://d:7474\nNEO4J_BOLT_URL=bolt://d"}, "bolt://d"},
		"a host, a port and NEO4J_AUTH":  {places{environment: "NEO4J_HOST=e\nNEO4J_PORT=7474\nNEO4J_BOLT_PORT=7\nNEO4J_AUTH=e/e/e"}, "bolt://e:7 e e/e"},
		"Aura's host":                    {places{dotenv: "neo4j_host=1a2b3c4d.databases.neo4j.io"}, "neo4j+s://1a2b3c4d.databases.neo4j.io"},
		"a spelling keeps its secret":    {places{uri: "bolt://u", dotenv: "NEO4J_URL=bolt://d\n" + login("d")}, "bolt://u"},
		"another container's settings":   {places{dotenv: "NEO4J_AUTH=a/b\nNEO4J_server_bolt_listen__address=:7687\n#NEO4J_URL=bolt://old"}, compose + "game-of-life"},
		"a suspect that agrees":          {places{dotenv: "DB_URL=neo4j://localhost"}, compose + "game-of-life"},
		"a suspect that is overruled":    {places{environment: "DB_URL=bolt://x", dotenv: server("d")}, "bolt://d d dd"},
		"a variable of an earlier line":  {places{file: "DB=f\nDB_HOST=$DB.lan\nNEO4J_URI=\"bolt://${DB_HOST}:7\"", environment: "DB_HOST=e"}, "bolt://f.lan:7"},
		"one of the environment":         {places{dotenv: "NEO4J_HOST=${DB_HOST}", environment: "DB_HOST=e"}, "bolt://e"},
		"but none in a password":         {places{dotenv: "X=d\nNEO4J_URI=bolt://$X\nNEO4J_USER=$X\nNEO4J_PASSWORD=${X}"}, "bolt://d $X ${X}"},
		"a broken .env that is not used": {places{environment: server("e"), dotenv: "NEO4J_PASSWORD='x"}, "bolt://e e ee"},
	} {
		if got, err := c.resolve(t); err != nil || summary(got) != c.want {
			t.Errorf("%s: got %+v, %v; want %s", name, got, err, c.want)
		}
	}
}

func TestAurasFileAsPeopleSaveIt(t *testing.T) {
	const download = `# Wait 60 seconds before connecting using these details, or login to the console to validate the Aura Instance is available
NEO4J_URI=neo4j+s://12345678.databases.neo4j.io
NEO4J_USERNAME=12345678
NEO4J_PASSWORD=-aB_9xé
NEO4J_DATABASE=12345678
AURA_INSTANCEID=12345678
AURA_INSTANCENAME=Free instance
`
	forms := lifetest.AsPeopleSave(download)
	forms["export"] = strings.ReplaceAll(download, "\nNEO", "\nexport NEO")
	forms["PowerShell"] = strings.ReplaceAll(download, "\nNEO", "\n$env:NEO")
	forms["spaces around ="] = strings.ReplaceAll(download, "=", " = ")
	forms["a stray byte in a comment"] = "# caf\xe9 \x00\n" + download + "OTHER=caf\xe9\n"
	forms["a Compose list"] = strings.ReplaceAll(download, "\nNEO", "\n  - NEO")
	forms["other spellings"] = strings.NewReplacer(
		"_URI",
		"_URL",
		"_USERNAME",
		"_USER",
		"_PASSWORD",
		"_PASS",
		"_DATABASE",
		"_DB",
	).Replace(
		download,
	)
	for _, quote := range []string{`"`, `'`} {
		forms[quote] = strings.NewReplacer("=", "="+quote, "\n", quote+" # note\n").Replace(download)
	}
	for name, form := range forms {
		got, err := places{file: form}.resolve(t)
		if err != nil || summary(got) != "neo4j+s://12345678.databases.neo4j.io 12345678 -aB_9xé 12345678" || !got.IsAura() {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestPasswordsArriveIntactOrWithACaveat(t *testing.T) {
	for written, want := range map[string]string{
		`pa$WORD1x`: `pa$WORD1x`, `"pa$123abc"`: `pa$123abc`, `'pa$WORD'`: `pa$WORD`, `pa\$WORD`: `pa$WORD`, `${X}y`: `${X}y`,
		`pa#ss`: `pa#ss`, `#pass`: `#pass`, `'pa #ss'`: `pa #ss`, `"pa #ss"`: `pa #ss`, `'end\'`: `end\`, `a\nb`: `a\nb`,
		`a=b:c`: `a=b:c`, `it's`: `it's`, `"say \"hi\""`: `say "hi"`, `" padded "`: ` padded `, `pa #ss #t`: `pa`,
		`"a\\" # "b"`: `a\`, `a\\$B`: `a\\$B`,
	} {
		got, err := places{file: "NEO4J_PASSWORD=" + written}.resolve(t)
		if err != nil || got.Password.Value != want || want == "pa" && got.Password.Caveat == "" {
			t.Errorf("%s: got %+v, %v; want %s", written, got, err, want)
		}
	}
}

func TestErrorsNameTheCauseAndLeakNothing(t *testing.T) {
	for want, cases := range map[string][]places{
		"holds credentials": {
			{uri: "bolt://neo4j:SECRET@host"},
			{uri: "neo4j:SECRET@host"},
			{uri: "bolt://neo4j:SECRET/#%@host"},
			{file: "NEO4J_URI=https://u:SECRET@host"},
			{file: "NEO4J_URI=bolt://u:pa$SECRET@host"},
		},
		"has no scheme":                        {{uri: "SECRET"}, {uri: "localhost:7687"}},
		"is malformed":                         {{uri: "bolt://host:SECRET"}, {uri: "bolt://"}, {uri: "bolt://host:99999"}},
		"unknown scheme":                       {{uri: "SECRET://host"}},
		"after its host":                       {{uri: "bolt://host?password=SECRET"}, {uri: "bolt://host/SECRET"}},
		"like bolt://localhost:7687":           {{uri: "http://localhost:7474/browser/?password=SECRET"}},
		"like neo4j+s://ID.databases.neo4j.io": {{uri: "https://console.neo4j.io/projects/SECRET/instances"}},
		"neo4j+s://1a2b3c4d.databases.neo4j.io": {
			{uri: "https://browser.neo4j.io/?connectURL=neo4j%2Bs%3A%2F%2Fneo4j%401a2b3c4d.databases.neo4j.io%2F"},
			{uri: "https://1a2b3c4d.databases.neo4j.io/browser/"},
			{uri: "neo4j://1a2b3c4d.databases.neo4j.io"},
		},
		"aura.txt:2: NEO4J_PASSWORD has a quote": {{file: "\nNEO4J_PASSWORD=\"SECRET\nA=SECRET"}, {file: "\nNEO4J_PASSWORD='SECRET'x"}},
		"seems to name a server": {
			{file: "SPRING_NEO4J_URI=bolt://SECRET"},
			{file: "spring.neo4j.uri=bolt://SECRET\n" + login("f"), environment: server("e")},
			{file: `{"NEO4J_URI": "neo4j://SECRET"}`},
			{dotenv: "neo4j:\n  uri: neo4j+s://SECRET"},
			{dotenv: "DB=1a2b3c4d.databases.neo4j.io", private: true},
			{environment: "GRAPH_DB=bolt://u:SECRET@host"},
			{dotenv: "VITE_NEO4J_HOST=SECRET"},
			{file: "AURA_INSTANCEID=SECRET\n" + login("f")},
			{dotenv: "NEO4J_URL='bolt://SECRET"},
		},
		"name different servers": {{dotenv: "NEO4J_URL=bolt://a\nNEO4J_BOLT_URL=bolt://SECRET"}},
		"holds ${DB_PORT}, which was not filled in": {
			{file: "DB_HOST=SECRET\nNEO4J_URI=bolt://${DB_HOST}:${DB_PORT}"},
			{file: "NEO4J_URI=bolt://h:${DB_PORT}\nDB_PORT=7"},
			{file: "DB_PORT=\nNEO4J_URI=bolt://h:${DB_PORT}"},
			{file: "DB_PORT=7\nNEO4J_URI='bolt://h:${DB_PORT}'"},
			{dotenv: "NEO4J_HOST=h\nNEO4J_PORT=${DB_PORT}"},
		},
		"save the file as UTF-8": {
			{file: "NEO4J_PASSWORD=SECRET\xe9"}, {dotenv: lifetest.UnmarkedUTF16("# SECRET\n" + server("d"))}, {dotenv: "\xa0" + server("d")},
		},
		"has no = after it":           {{file: "NEO4J_PASSWORD SECRET"}},
		"typographic quotes":          {{file: "NEO4J_PASSWORD=“SECRET”"}},
		"sets neither":                {{file: "SECRET\n"}, {file: "NEO4J_PASSWORD= # SECRET"}},
		"set NEO4J_USERNAME":          {{file: "NEO4J_URI=bolt://f\nNEO4J_PASSWORD=SECRET"}},
		"Compose would expand":        {{dotenv: "GOL_NEO4J_LOCAL_PASSWORD=a$SECRET"}},
		"checks no certificate":       {{file: "NEO4J_URI=bolt://f\nGOL_NEO4J_CA_CERT=ca.pem"}},
		"cannot read the certificate": {{file: "NEO4J_URI=bolt+s://f\nGOL_NEO4J_CA_CERT=missing.pem"}},
	} {
		for _, c := range cases {
			if _, err := c.resolve(
				t,
			); err == nil || !strings.Contains(err.Error(), want) ||
				strings.Contains(strings.ToUpper(err.Error()), "SECRET") {
				t.Errorf("%+v: got %v, want %q", c, err, want)
			}
		}
	}
}
