version: "2"

linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, misspell, modernize, nolintlint, revive, usetesting]
  settings:
    errcheck:
      exclude-functions:
        # These keep their first error for Flush.
        - (*bufio.Writer).Write
        - (*bufio.Writer).WriteByte
        - (*bufio.Writer).WriteString
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        driver:
          files: ["!**/internal/bolt/*", "!**/internal/lifetest/*"]
          deny:
            - pkg: github.com/neo4j/neo4j-go-driver
              desc: only package bolt talks to the driver
        independent:
          files: ["!$test", "!**/internal/cli/*", "!**/internal/bench/*", "!**/internal/doctor/*", "!**/internal/check/*"]
          deny:
            - pkg: gol-neo4j/internal/store
              desc: the engines stay apart, so that their agreement means something
            - pkg: gol-neo4j/internal/memory
              desc: the engines stay apart, so that their agreement means something
        vocabulary:
          files: ["**/internal/life/*", "!$test"]
          list-mode: strict
          allow: [$gostd, gol-neo4j/internal/english]
        knows-no-life:
          files: ["**/internal/bolt/*", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/neo4j/neo4j-go-driver, golang.org/x, gol-neo4j/cypher, gol-neo4j/internal/wait]
        front-ends:
          files: ["!$test", "!**/internal/cli/*", "!**/cmd/**"]
          deny:
            - pkg: github.com/spf13
              desc: only package cli knows of flags
            - pkg: gol-neo4j/internal/cli
              desc: nothing lies above the command line
            - pkg: gol-neo4j/internal/web
              desc: only package cli wires a view in
            - pkg: gol-neo4j/internal/tui
              desc: only package cli wires a view in
        tests-only:
          files: ["!$test"]
          deny:
            - pkg: gol-neo4j/internal/lifetest
              desc: it is for tests
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofumpt]
  settings:
    gofumpt:
      module-path: gol-neo4j
