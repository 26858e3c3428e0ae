version: "2"

issues:
  max-same-issues: 0

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocognit
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - testifylint
    - thelper
    - unconvert
    - usestdlibvars
  settings:
    gocognit:
      min-complexity: 25
    thelper:
      # A subtest that is a named function is no helper.
      test: { begin: false }
    depguard:
      rules:
        # The core is built to WebAssembly, where each of these costs tens of
        # kilobytes, and it must do no I/O anywhere.
        core:
          files:
            - "**/internal/{game,wire,room,client,catalog,session,gateway,bucket}/**"
            - "**/web/core/**"
            - "!**/internal/game/conformance/**"
            - "!$test"
          deny:
            - { pkg: fmt, desc: too large for the core }
            - { pkg: encoding/json, desc: too large for the core }
            - { pkg: log, desc: the core does no I/O }
            - { pkg: os, desc: the core does no I/O }
            - { pkg: net, desc: the core does no I/O }
            - { pkg: sync, desc: the core runs on one goroutine }
            - { pkg: crypto/rand, desc: the core is deterministic }
            - { pkg: github.com/pion, desc: the core knows no transport }
            - { pkg: github.com/volley-game/volley/hostnode, desc: imports point towards game }
            - { pkg: github.com/volley-game/volley/signal, desc: imports point towards game }
        game:
          files: ["**/internal/game/**", "!**/internal/game/conformance/**", "!$test"]
          deny:
            - { pkg: github.com/volley-game/volley/internal/wire, desc: imports point towards game }
            - { pkg: github.com/volley-game/volley/internal/room, desc: imports point towards game }
            - { pkg: github.com/volley-game/volley/internal/client, desc: imports point towards game }
        wire:
          files: ["**/internal/wire/**", "!$test"]
          deny:
            - { pkg: github.com/volley-game/volley/internal/room, desc: imports point towards game }
            - { pkg: github.com/volley-game/volley/internal/client, desc: imports point towards game }
        halves:
          files: ["**/internal/{room,client,session}/**", "!$test"]
          deny:
            - { pkg: github.com/volley-game/volley/internal/room, desc: the two halves meet only in wire }
            - { pkg: github.com/volley-game/volley/internal/client, desc: the two halves meet only in wire }
        nameless:
          files: ["**/internal/{wire,room,client,session,gateway}/**", "**/{hostnode,signal,turn}/**", "!$test"]
          deny:
            - { pkg: github.com/volley-game/volley/internal/game/paintball, desc: only the catalog names a game }
            - { pkg: github.com/volley-game/volley/internal/game/skirmish, desc: only the catalog names a game }
            - { pkg: github.com/volley-game/volley/internal/game/flags, desc: only the catalog names a game }
            - { pkg: github.com/volley-game/volley/internal/game/glide, desc: only the catalog names a game }
            - { pkg: github.com/volley-game/volley/internal/game/sums, desc: only the catalog names a game }
        signal:
          files: ["**/{signal,turn}/**", "!$test"]
          deny:
            - { pkg: github.com/volley-game/volley/internal/game, desc: signalling and relay know no rules }
            - { pkg: github.com/volley-game/volley/internal/room, desc: signalling and relay know no rules }
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTimer|NewTicker)$
          msg: the core reads no clock
        - pattern: ^math\.(A?[Ss]in|A?[Cc]os|A?[Tt]an2?|Sincos|Exp|Log|Pow|Hypot|Cbrt)$
          msg: its result differs between processors; use geom
  exclusions:
    presets: [std-error-handling]
    rules:
      # It does not know that the page calls what go:wasmexport marks.
      - linters: [unused]
        path: ^web/core/[^/]*\.go$
      - linters: [forbidigo]
        path-except: ^internal/(game|wire|room|client|session|gateway|bucket)/
      - linters: [forbidigo]
        path: _test\.go$

formatters:
  enable: [gofmt, goimports]
