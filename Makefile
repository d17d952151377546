PACKAGING := resources/packaging

.PHONY: help run test build lint race build-needs

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-15s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: build-needs ## Build and open Madang; ARGS="yutnori --lang ko" passes arguments
	CGO_ENABLED=1 go run . $(ARGS)

test: ## Run the tests, with no display and no C compiler
	CGO_ENABLED=0 go test -tags ci ./...

build: build-needs ## Build the program for this machine as .dist/madang
	CGO_ENABLED=1 go build -ldflags '-s -w' -o .dist/ .

lint: ## Lint the Go code, the scripts and the workflows
	.ci/lint

race: build-needs ## Run the tests under the race detector
	CGO_ENABLED=1 go test -race -tags ci ./...

build-needs:
	@$(PACKAGING)/build-needs

include .ci/prove.mk
