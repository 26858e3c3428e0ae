# Everything here needs only Go, Node and make.

NAME := tag

.PHONY: run dev build test clean

# Pass the server flags with, for example, SERVE='--listen :8081'.
run: build
	bin/$(NAME) serve $(SERVE)

# Two players side by side, rebuilt on each save.
dev:
	@go tool build dev $(SERVE)

# For another system, add TARGET='GOOS=linux GOARCH=amd64'.
build:
	go tool build page
	CGO_ENABLED=0 $(TARGET) go build -trimpath -o bin/$(NAME) .

test:
	go test ./...
	go tool build check

clean:
	rm -rf .volley bin dist/*
