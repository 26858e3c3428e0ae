# Everything here needs only Go, Node and make.

PREFIX ?= /usr/local
GOLANGCI_VERSION := v2.15.0
GOLANGCI := bin/tools/golangci-lint-$(GOLANGCI_VERSION)
NFPM_VERSION := v2.48.0
NFPM := bin/tools/nfpm-$(NFPM_VERSION)
PEBBLE_VERSION := v2.10.3
PEBBLE := bin/tools/pebble-$(PEBBLE_VERSION)
NODE_MODULES := web/node_modules/.package-lock.json
COLYSEUS := tests/bench/colyseus
COLYSEUS_MODULES := $(COLYSEUS)/node_modules/.package-lock.json
# The tool that builds a game in a module of its own builds these five too.
BUILD := go run ./tools/build
WASM := GOOS=wasip1 GOARCH=wasm

# The commit's tag, or else its time and hash, so that apt takes a later build for an upgrade.
VERSION ?= $(shell git describe --tags --exact-match --match 'v[0-9]*' 2>/dev/null || \
	TZ=UTC git log -1 --date=format-local:%Y%m%d%H%M%S --format=v0.0.0-%cd-g%h 2>/dev/null || echo v0.0.0)
STAMP = -X github.com/volley-game/volley/internal/cli.version=$(VERSION:v%=%)
TARGETS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
DIST ?= dist

.PHONY: run dev check build binary page portable core generate install dist test test-simulation test-real-time test-long test-examples test-hosting test-firefox test-webkit browser lint bench colyseus screenshots clean

run: build
	bin/volley

# Pass the server flags with, for example, SERVE='--listen :8114'.
dev: $(NODE_MODULES)
	@$(BUILD) dev $(SERVE)

build: page
	@$(MAKE) --no-print-directory binary

# The command, with the page as it was last built.
binary:
	CGO_ENABLED=0 go build -trimpath -ldflags='$(STAMP)' -o bin/volley .

page: $(NODE_MODULES)
	$(BUILD) page

# volley.html and the npm package, in web/build.
portable: core $(NODE_MODULES)
	cd web && npm run --silent portable

core:
	$(BUILD) cores

generate:
	$(BUILD) generate

$(NODE_MODULES): web/package-lock.json
	cd web && npm ci --no-audit --no-fund --loglevel=error

$(COLYSEUS_MODULES): $(COLYSEUS)/package-lock.json
	cd $(COLYSEUS) && npm ci --no-audit --no-fund --loglevel=error

install: build
	install -d $(DESTDIR)$(PREFIX)/bin
	install bin/volley $(DESTDIR)$(PREFIX)/bin/volley

# Narrow it with, for example, TARGETS=linux/amd64.
dist: page portable $(NFPM)
	go run ./tools/release -version $(VERSION:v%=%) -ldflags '-s -w $(STAMP)' -nfpm $(NFPM) -out $(DIST) $(TARGETS)

# Lint, and the tests that need no browser, no built binary and no long match.
QUICK := ./game/... ./internal/... ./signal/... ./hostnode/... ./turn/... ./web/... ./tools/... ./command/...
check: lint
	cd web && npm test --silent
	go test $(QUICK)

# The simulation's tests keep their own time, so they take whatever CPU the others leave.
test: build portable browser
	@tests/need-ffmpeg.sh
	@$(MAKE) --no-print-directory -j2 test-simulation test-real-time

SIMULATION := volley/(games?|internal/netcode|internal/transport/(session|gateway)|web/core|tests/(network|determinism))(/|$$)
test-simulation:
	nice -n 19 go test -timeout 1h $$(go list ./... | grep -E '$(SIMULATION)')

# The race detector needs a C compiler, and is left out where there is none. It slows
# the simulation tenfold and has nothing to find there, as that starts no goroutine, so
# only test-long runs it on those packages. The browser tests run apart from these
# others, as they take every core.
RACE = $(if $(filter 1,$(shell go env CGO_ENABLED)),-race)
test-real-time:
	cd web && npm test --silent
	go test $(RACE) -p 4 $$(go list ./... | grep -Ev '$(SIMULATION)|/tests/browser')
	go test -count=1 -parallel 3 -timeout 30m ./tests/browser/...

test-long:
	VOLLEY_LONG=1 go test -timeout 2h $$(go list ./... | grep -E '$(SIMULATION)')
	go test $(RACE) -timeout 1h $$(go list ./... | grep -E '$(SIMULATION)')

# Games in modules of their own: both examples, and `volley new` from a checkout and from a module proxy.
test-examples: binary browser
	go test -tags examples -count=1 -timeout 30m ./tests/examples

# Linux only. Installs, certificates, proxies and NAT, in network namespaces.
SERVERS := $(CURDIR)/bin/tools/servers
test-hosting: build browser $(NFPM) $(PEBBLE)
	@tests/hosting/need-servers.sh $(SERVERS)
	VOLLEY_NFPM=$(CURDIR)/$(NFPM) VOLLEY_PEBBLE=$(CURDIR)/$(PEBBLE) VOLLEY_SERVERS=$(SERVERS) \
		go test -tags hosting -count=1 -timeout 30m $(HOSTING) ./tests/hosting

# Linux only. Firefox and Chromium in one room.
test-firefox: build browser
	@tests/need-firefox.sh
	@tests/hosting/need-servers.sh $(SERVERS)
	VOLLEY_SERVERS=$(SERVERS) go test -tags hosting,firefox -count=1 -run Firefox ./tests/hosting

# Linux only. Each game in Safari's engine.
test-webkit: build
	@tests/need-webkit.sh
	go test -tags webkit -count=1 -timeout 20m ./tests/webkit

browser:
	@tests/need-browser.sh

# The examples' own tests check their views' types.
OTHER_SCRIPTS := examples/*/web examples/*/public tools/build/dev $(COLYSEUS)/*.ts
lint: core $(NODE_MODULES) $(COLYSEUS_MODULES) $(GOLANGCI)
	$(GOLANGCI) run --build-tags hosting,firefox,webkit,examples
	$(WASM) $(GOLANGCI) run --build-tags host ./web/core
	cd web && npm run --silent lint && npm run --silent typecheck && npm run --silent floor
	for example in examples/*/; do (cd $$example && $(CURDIR)/$(GOLANGCI) run) || exit 1; done
	cd web && npm run --silent lint -- $(addprefix ../,$(OTHER_SCRIPTS))
	web/node_modules/.bin/tsc --project $(COLYSEUS)

# Tools are built apart from go.mod, which lists only what Volley and its tests import.
define install-tool
	GOBIN=$(CURDIR)/bin/tools go install $(1)@$(2)
	mv bin/tools/$(notdir $(1)) $@
endef

$(GOLANGCI):
	$(call install-tool,github.com/golangci/golangci-lint/v2/cmd/golangci-lint,$(GOLANGCI_VERSION))

$(NFPM):
	$(call install-tool,github.com/goreleaser/nfpm/v2/cmd/nfpm,$(NFPM_VERSION))

$(PEBBLE):
	$(call install-tool,github.com/letsencrypt/pebble/v2/cmd/pebble,$(PEBBLE_VERSION))

# Linux only. Choose with, for example, BENCH='-only soak -soak 30m'.
bench: build browser colyseus
	go run ./tests/bench $(BENCH)

# The benchmark's peer. Only its last part needs this Node, so the others run without.
colyseus: $(COLYSEUS_MODULES)
	-@tests/bench/need-node.sh $(CURDIR)/bin/tools/node

screenshots: build browser
	go run ./tests/screenshots

clean:
	rm -rf bin bench dist screenshots web/build web/src/generated web/dist/*
