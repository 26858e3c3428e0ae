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
            - "${base-path}/{game,games,web/core}/**"
            - "${base-path}/examples/*/rules/**"
            - "${base-path}/internal/netcode/{wire,room,client,bucket,signed}/**"
            - "${base-path}/internal/transport/{session,gateway}/**"
            - "!${base-path}/game/gametest/*"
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
        # Imports point one way: servers, transport, netcode, game. Games point to game too.
        game:
          files: ["${base-path}/{game,games}/**", "!${base-path}/game/gametest/*", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/volley-game/volley/game]
        toolkit:
          files: ["${base-path}/game/**"]
          deny:
            - { pkg: github.com/volley-game/volley/games/, desc: the toolkit knows no game }
        netcode:
          files: ["${base-path}/internal/netcode/**", "!${base-path}/internal/netcode/netsim/**", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/mtibben/confusables, github.com/rivo/uniseg, golang.org/x/text/unicode/norm, github.com/volley-game/volley/game$, github.com/volley-game/volley/game/, github.com/volley-game/volley/internal/netcode/bucket, github.com/volley-game/volley/internal/netcode/signed, github.com/volley-game/volley/internal/netcode/wire]
        transport:
          files: ["${base-path}/internal/transport/**", "!$test"]
          deny:
            - { pkg: github.com/volley-game/volley/games/, desc: only the catalog names a game }
            - { pkg: github.com/volley-game/volley/internal/netcode/client, desc: a session carries the client's bytes unread }
            - { pkg: github.com/volley-game/volley/hostnode, desc: imports point away from the servers }
            - { pkg: github.com/volley-game/volley/signal, desc: imports point away from the servers }
            - { pkg: github.com/volley-game/volley/turn, desc: imports point away from the servers }
        hostnode:
          files: ["${base-path}/hostnode/**", "!$test"]
          list-mode: lax
          allow: [github.com/volley-game/volley/games/catalog]
          deny:
            - { pkg: github.com/volley-game/volley/games/, desc: only the catalog names a game }
        signal:
          files: ["${base-path}/{signal,turn}/**", "!$test"]
          deny:
            - { pkg: github.com/volley-game/volley/game, desc: signalling and relay know no rules }
            - { pkg: github.com/volley-game/volley/internal/netcode/room, desc: signalling and relay know no rules }
        # The parts of signal and hostnode keep to their own jobs.
        directory:
          files: ["${base-path}/signal/internal/{archive,backplane,directory,gradebook,issuer,record}/**"]
          deny:
            - { pkg: net/http, desc: only signal itself serves the API }
            - { pkg: github.com/volley-game/volley/signal/internal/page, desc: only signal itself serves the page }
            - { pkg: github.com/volley-game/volley/signal/internal/visitor, desc: only signal itself reads requests }
        page:
          files: ["${base-path}/signal/internal/{page,visitor}/**"]
          deny:
            - { pkg: github.com/volley-game/volley/signal, desc: the page and its visitors know no room }
        port:
          files: ["${base-path}/hostnode/internal/**"]
          list-mode: lax
          allow: [github.com/volley-game/volley/internal/netcode/wire]
          deny:
            - { pkg: github.com/volley-game/volley/internal/netcode, desc: the port and NAT traversal know no room }
            - { pkg: github.com/volley-game/volley/internal/transport/gateway, desc: the port and NAT traversal know no player }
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
        path-except: ^(games?|examples/\w+/rules|internal/netcode/(wire|room|client|bucket)|internal/transport/(session|gateway|sctp|dtlsrecord))/
      - linters: [forbidigo]
        path: _test\.go$

formatters:
  enable: [gofmt, goimports]
