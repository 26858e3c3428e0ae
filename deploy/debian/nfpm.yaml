# tools/release fills in the variables.
name: volley
version: ${VERSION}
arch: ${ARCH}
section: games
priority: optional
maintainer: The Volley authors
homepage: https://github.com/volley-game/volley
license: MIT
description: |
  self-hosted multiplayer game for the browser
  One program serves the page, runs the matches and relays for players behind
  strict firewalls. It gets its own certificate.
recommends: [ca-certificates]
contents:
  - { src: "${BINARY}", dst: /usr/bin/volley, expand: true, file_info: { mode: 0755 } }
  - { src: deploy/debian/volley.service, dst: /usr/lib/systemd/system/volley.service, file_info: { mode: 0644 } }
  - { src: deploy/debian/volley.env, dst: /etc/default/volley, type: config, file_info: { mode: 0600 } }
  - { src: LICENSE, dst: /usr/share/doc/volley/copyright, file_info: { mode: 0644 } }
  - { src: "${NOTICES}", dst: /usr/share/doc/volley/THIRD-PARTY-NOTICES.txt, expand: true, file_info: { mode: 0644 } }
  - { src: docs/server/self-hosting.md, dst: /usr/share/doc/volley/self-hosting.md, file_info: { mode: 0644 } }
  - { src: docs/server/command.md, dst: /usr/share/doc/volley/command.md, file_info: { mode: 0644 } }
scripts:
  postinstall: deploy/debian/postinst
  preremove: deploy/debian/prerm
  postremove: deploy/debian/postrm
