# Builds the downloads into dist/: goreleaser release --snapshot --clean
version: 2
project_name: gol-neo4j

snapshot:
  # The version in internal/cli/root.go. The test of the archive compares the two.
  version_template: 0.4.0

before:
  hooks:
    - rm -rf .release
    - mkdir -p .release/completions
    - sh -c 'for shell in bash zsh fish; do go run ./cmd/gol-neo4j completion $shell > .release/completions/gol-neo4j.$shell || exit; done'
    - sh -c 'go run ./cmd/gol-neo4j completion powershell > .release/completions/gol-neo4j.ps1'
    # The libraries' licences ask to go with any binary that holds them.
    - go mod vendor -o .release/libraries

builds:
  - main: ./cmd/gol-neo4j
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - name_template: "{{ .ProjectName }}_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    # Compose names its volume after the folder, so a version in that name would leave the boards behind at each upgrade.
    wrap_in_directory: gol-neo4j
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - CHANGELOG.md
      - docker-compose.yml
      - .env.example
      - docs/*
      - cypher/README.md
      - cypher/**/*.cypher
      - src: .release/completions/*
        dst: completions
      - src: .release/libraries/**/{LICENSE,LICENCE,NOTICE,COPYING}*
        dst: third-party-licences

checksum:
  name_template: checksums.txt

release:
  disable: true
