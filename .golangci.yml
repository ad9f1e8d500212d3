version: "2"

run:
  build-tags: [soak]

linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, gocritic, misspell, modernize, nolintlint, revive, usetesting]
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
    gocritic:
      disable-all: true
      enabled-checks: [ruleguard]
      settings:
        ruleguard:
          rules: ${base-path}/internal/lint/rules.go
          failOn: all
    depguard:
      rules:
        driver:
          files: ["!**/internal/server/bolt/*", "!**/internal/lifetest/*"]
          deny:
            - pkg: github.com/neo4j/neo4j-go-driver
              desc: only package bolt talks to the driver
        reference:
          files: ["!$test", "!**/internal/cli/*", "!**/internal/bench/*", "!**/internal/engine/memory/**"]
          deny:
            - pkg: gol-neo4j/internal/engine/memory
              desc: take a life.Reference, so that the engines stay apart and their agreement means something
        no-database:
          files:
            - "**/internal/engine/memory/**"
            - "**/internal/sim/*"
            - "**/internal/history/*"
            - "**/internal/analysis/*"
            - "**/internal/setup/*"
            - "**/internal/view/render/*"
          deny:
            - pkg: gol-neo4j/internal/engine/neo4j
              desc: this works on any life.Engine
        vocabulary:
          files: ["**/internal/life/*", "!$test"]
          list-mode: strict
          allow: [$gostd, gol-neo4j/internal/text/english]
        knows-no-life:
          files: ["**/internal/server/bolt/*", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/neo4j/neo4j-go-driver, golang.org/x, gol-neo4j/cypher, gol-neo4j/internal/wait]
        front-ends:
          files: ["!$test", "!**/internal/cli/*", "!**/cmd/**"]
          deny:
            - pkg: github.com/spf13
              desc: only package cli knows of flags
            - pkg: gol-neo4j/internal/cli
              desc: nothing lies above the command line
            - pkg: gol-neo4j/internal/view/web
              desc: only package cli wires a view in
            - pkg: gol-neo4j/internal/view/tui
              desc: only package cli wires a view in
        tests-only:
          files: ["!$test"]
          deny:
            - pkg: gol-neo4j/internal/lifetest
              desc: it is for tests
  exclusions:
    presets: [std-error-handling]
    rules:
      # These twelve files are the only ones that may ask what kind of board they have.
      - text: asks the kind of board
        path: internal/(life|spaces|rules|engine/memory|engine/neo4j/(layout|tick)|view/(render|export)|format/pattern|history|analysis|setup)/kinds\.go
      - text: asks the kind of board
        path: _test\.go|internal/lifetest/
      # A table of cases reads best with one case to a line.
      - linters: [golines]
        path: _test\.go

formatters:
  enable: [gofumpt, golines]
  settings:
    gofumpt:
      module-path: gol-neo4j
    golines:
      max-len: 140
      reformat-tags: false
      chain-split-dots: false
