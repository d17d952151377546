# The targets that play the real app end to end, measure it and photograph it.
.PHONY: rank-check room-faults server-bench e2e e2e-phones e2e-kills together-check together-bench phone-touch monkey phone-monkey web-monkey fuzz puzzles puzzle-check garden-check mazes long-test bench web-bench screenshots window-needs e2e-build phone-build

E2E := CGO_ENABLED=0 go test -tags ci,e2e -count=1 -v -timeout 90m ./widgets/internal/testing/e2e \
	-desktop "$(CURDIR)/.dist/madang-e2e" -phone "$(CURDIR)/.dist/madang-phone"
PHONE_GO := CGO_ENABLED=1 go -C widgets/internal/testing/phonemonkey
PHONE_SCREEN := xvfb-run --auto-servernum --server-args='-screen 0 900x900x24 -noreset'
FUZZTIME ?= 5m
EVENTS ?= 5000
SEED ?= 1
EVERY ?= 5

e2e: e2e-build phone-build ## Play all four games in real windows, with a few hard kills
	$(E2E)

e2e-phones: e2e-build phone-build ## Play all four games on a large phone and on rotated ones
	$(E2E) -run 'TestTicTacToe|TestYutnori|TestSnake|TestJourney' -more-phones

e2e-kills: e2e-build ## Kill the app 1,000 times, in mid-play and as games end
	$(E2E) -run TestKills -kills 1000

together-check: e2e-build ## Host in a real window, and play an evening and a cup from three browsers
	.ci/check/together

together-bench: e2e-build ## Measure a guest's tap to the host's screen; needs an idle machine
	.ci/check/together -run '^$$' -bench GuestTap -benchtime 200x

phone-touch: build-needs window-needs ## Try two thumbs and the soft keyboard on the real phone driver
	$(PHONE_SCREEN) env $(PHONE_GO) test -tags mobile -count=1 -v

monkey: ## Send 100,000 random events, and check goroutines and heap
	FYNE_CACHE=5s CGO_ENABLED=0 go test -tags ci -count=1 -v -timeout 60m ./widgets/internal/testing/apptest \
		-run TestMonkey -monkey.events 100000 -monkey.heap

phone-monkey: build-needs window-needs ## Send EVENTS random events from SEED to the real phone driver
	$(PHONE_GO) build -tags mobile -o "$(CURDIR)/.dist/phonemonkey"
	$(PHONE_SCREEN) .dist/phonemonkey -events $(EVENTS) -seed $(SEED)

web-monkey: ## Send EVENTS random events from SEED to the site in Chromium
	MONKEY_EVENTS=$(EVENTS) MONKEY_SEED=$(SEED) .ci/check/web monkey.test.js

fuzz: ## Fuzz each parser for FUZZTIME, by default five minutes
	.ci/fuzz $(FUZZTIME)

puzzle-check: ## Verify one yutnori puzzle in EVERY, by default five; EVERY=1 verifies all
	CGO_ENABLED=0 go run ./gamecore/cmd/miner -verify -every $(EVERY) -seed $(SEED)

garden-check: ## Have a bot with a person's limits play each of snake's gardens 100 times
	CGO_ENABLED=0 go run ./gamecore/cmd/gardener

long-test: e2e-phones e2e-kills monkey phone-monkey web-monkey fuzz puzzle-check garden-check ## Run the long checks above

puzzles: ## Mine the yutnori puzzles anew from SEED
	CGO_ENABLED=0 go run ./gamecore/cmd/miner -seed $(SEED) -to gamecore/yutnori/puzzle/puzzles.tsv.gz

mazes: ## Make and prove Journey's daily mazes anew from SEED
	CGO_ENABLED=0 go run ./gamecore/cmd/prover -mazes 18 -seed $(SEED) resources/levels

bench: window-needs ## Measure the app beside a bare Fyne window; needs an idle machine
	@# Both are written anew: Linux counts more of a new program as resident than of an old one.
	rm -f .dist/madang .dist/bare
	$(MAKE) build
	CGO_ENABLED=1 go build -ldflags '-s -w' -o .dist/ ./widgets/internal/testing/bare
	go run ./widgets/internal/testing/bench -app .dist/madang -bare .dist/bare $(MEASURES)
	go test -run '^$$' -bench PerfectSlowestMove ./gamecore/tictactoe/classic

room-faults: ## Play 1,000 games in rooms over a network that drops, repeats and delays
	CGO_ENABLED=0 go test -count=1 -timeout 30m ./gamecore/room -v -run FaultyNetwork -games 1000

rank-check: ## Rank four levels of yutnori after ten games each, 100 times from SEED
	CGO_ENABLED=0 go test -count=1 -v -timeout 30m ./gamecore/yutnori/rating -run RanksOrderTheLevels -tries 100 -seed $(SEED)

server-bench: server ## Load the server with 200 rooms, 2,000, and 200 of Tiger beside those; needs Linux and an idle machine
	go test ./gamecore/cmd/server -run '^$$' -bench Rooms -benchtime 1x -server "$(CURDIR)/.dist/madang-server"

web-bench: ## Measure the page's longest task, a first visit and a guest's, in Chromium; needs an idle machine
	.ci/check/web tasks.bench.js arrival.bench.js

screenshots: e2e-build ## Take the README's pictures anew
	go run ./widgets/internal/testing/screenshots -app .dist/madang-e2e -to docs/images

# With the tag e2e, the app tells the checks where its controls are.
e2e-build: build-needs window-needs
	CGO_ENABLED=1 go build -tags e2e -ldflags '-s -w' -o .dist/madang-e2e .

phone-build: build-needs window-needs
	CGO_ENABLED=1 go build -tags e2e,mobile -ldflags '-s -w' -o .dist/madang-phone .

window-needs:
	@.ci/window-needs
