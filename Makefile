PACKAGING := resources/packaging
CHECK := .ci/check

.PHONY: help run test sweeps build lint race install uninstall linux windows macos android web server server-packages \
	install-check linux-check wayland-check windows-check android-check web-check guest-check dist-check clean build-needs

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-15s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: build-needs ## Build and open Madang; ARGS="yutnori --lang ko" passes arguments
	CGO_ENABLED=1 go run . $(ARGS)

test: ## Run the quick tests, with no display and no C compiler
	CGO_ENABLED=0 go test -short -tags ci ./...

sweeps: ## Run the tests at full length: every screen at every size, and every double tap
	CGO_ENABLED=0 go test -tags ci -timeout 30m ./...

build: build-needs ## Build the program for this machine as .dist/madang
	CGO_ENABLED=1 go build -trimpath -ldflags '-s -w' -o .dist/ .

lint: ## Lint the Go code, the scripts and the workflows
	.ci/lint

race: build-needs ## Run the tests under the race detector
	CGO_ENABLED=1 go test -race -short -tags ci -timeout 30m ./...

install: build ## Install on Linux under PREFIX, by default ~/.local
	$(PACKAGING)/linux/stage .dist/stage
	.dist/stage/install

uninstall: ## Undo install, keeping the saved games
	$(PACKAGING)/linux/install --remove

linux: build ## Make a tarball and a .deb in .dist
	$(PACKAGING)/linux/package

windows: ## Make a zip with Madang.exe in .dist; needs MinGW-w64
	$(PACKAGING)/windows/package

macos: ## Make Madang.app in .dist; needs a Mac
	$(PACKAGING)/macos/package

android: ## Make a signed APK in .dist; needs the NDK; SOUND=off leaves sound out
	$(PACKAGING)/android/package

web: ## Make the static site in .dist/web
	$(PACKAGING)/web/package

server: ## Build the room server for this machine as .dist/madang-server; needs only Go
	CGO_ENABLED=0 go build -trimpath -ldflags '-s -w' -o .dist/madang-server ./gamecore/cmd/server

server-packages: ## Make the server's tarballs for Linux in .dist
	$(PACKAGING)/server

install-check: ## Install the last commit from a clone, play it and uninstall it
	$(CHECK)/install

linux-check: ## Make the tarball and the .deb; install, play and remove each
	$(CHECK)/linux

wayland-check: ## Play the app on Wayland, under Weston with no screen
	$(CHECK)/wayland

windows-check: ## Make the Windows zip and play it under Wine
	$(CHECK)/windows

android-check: ## Compile and inspect an APK without the NDK, and test the rules on ARM
	$(CHECK)/apk
	$(CHECK)/arm

web-check: ## Make the site and play it in a browser with a phone's screen
	$(CHECK)/web

guest-check: ## Play the guest page in three browsers, against the server on loopback
	$(CHECK)/guest

dist-check: install-check linux-check wayland-check windows-check android-check web-check ## Run the six checks above

clean: ## Delete .dist
	rm -rf .dist

build-needs:
	@$(PACKAGING)/build-needs

include .ci/prove.mk
