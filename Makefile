# Everything here needs only Go, Node and make.

PREFIX ?= /usr/local
GOLANGCI_VERSION := v2.15.0
GOLANGCI := bin/tools/golangci-lint-$(GOLANGCI_VERSION)
NODE_MODULES := web/node_modules/.package-lock.json
WASM := GOOS=wasip1 GOARCH=wasm
BUILD_CORE := $(WASM) go build -buildmode=c-shared -trimpath -ldflags='-s -w'

.PHONY: run build page core generate install test test-long browser lint bench screenshots clean

run: build
	bin/volley

build: page
	CGO_ENABLED=0 go build -trimpath -o bin/volley .

page: core $(NODE_MODULES)
	cd web && npm run --silent build

core: generate
	$(BUILD_CORE) -o web/build/client.wasm ./web/core
	$(BUILD_CORE) -tags host -o web/build/host.wasm ./web/core

generate:
	go run ./web/gen web/src/generated

$(NODE_MODULES): web/package-lock.json
	cd web && npm ci --no-audit --no-fund

install: build
	install -d $(DESTDIR)$(PREFIX)/bin
	install bin/volley $(DESTDIR)$(PREFIX)/bin/volley

# The race detector needs a C compiler, and is left out where there is none. The
# browser tests run alone, as software rendering takes every core.
RACE = $(if $(filter 1,$(shell go env CGO_ENABLED)),-race)
test: build browser
	cd web && npm test --silent
	go test $(RACE) $$(go list ./... | grep -v /tests/browser)
	go test -count=1 ./tests/browser/...

test-long: build
	VOLLEY_LONG=1 go test -timeout 2h ./internal/... ./tests/network/...

browser:
	@tests/need-browser.sh

lint: core $(NODE_MODULES) $(GOLANGCI)
	$(GOLANGCI) run
	$(WASM) $(GOLANGCI) run --build-tags host ./web/core
	cd web && npm run --silent lint && npm run --silent typecheck

$(GOLANGCI):
	GOBIN=$(CURDIR)/bin/tools go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
	mv bin/tools/golangci-lint $@

# Linux only. Choose with, for example, BENCH='-only soak -soak 30m'.
bench: build browser
	go run ./tests/bench $(BENCH)

screenshots: build browser
	go run ./tests/screenshots

clean:
	rm -rf bin bench screenshots web/build web/src/generated web/dist/*
