# run and test do all their own set-up on a machine that has Go.

SETUP := sh tools/internal/setup/setup.sh
TOOLS := $(CURDIR)/bin/tools
LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
DELVE := github.com/go-delve/delve/cmd/dlv@v1.27.2
export PATH := $(PATH):$(TOOLS)

.PHONY: run build test browsers race check lint fuzz bench pictures assets dist

# Opens the shelf or, with no display, records a game.
run:
ifeq ($(DISPLAY)$(filter-out Linux,$(shell uname)),)
	CGO_ENABLED=0 go build -o bin/vole ./tools/vole
	bin/vole record platformer --input carts/platformer/preview.replay --frames 600 --scale 2 -o bin/demo.gif
	@echo "There is no display, so here is a recording: $(CURDIR)/bin/demo.gif"
else
	@$(MAKE) --no-print-directory build
	bin/vole
endif

build:
	@$(SETUP) run
	go build -o bin/vole ./tools/vole

# The window tests start their own Xvfb.
test: bin/tools/dlv
	@$(SETUP) test
	@$(MAKE) --no-print-directory check
	go test ./...
	if command -v qemu-aarch64; then GOARCH=arm64 go test -exec qemu-aarch64 ./gfx/internal/...; fi

# The packages that share memory between goroutines, under the race detector. It slows
# tests about tenfold, so those that only compute are left out.
RACE := ./audio/speaker ./cart/host/cartfile ./tools/asset/load ./tools/asset/mp3 ./tools/asset/pack ./tools/check/monkey \
	./tools/player/app ./tools/player/saves ./tools/player/session ./tools/player/shelf \
	./tools/player/room ./tools/serve ./tools/player/desktop/download ./tools/studio/workspace
race:
	@$(SETUP) test
	go test -race -short $(RACE)
	go test -race -run 'Interruption|OneCore|Trouble|Watch|Resampling|Regenerates' ./tools/capture ./tools/builder ./tools/asset ./tools/studio

# The page's tests, in all three browser engines. The other targets use Chromium alone.
browsers:
	@$(SETUP) browsers
	go test ./tools/player/web -browsers chromium,firefox,webkit

# The type check, for each target.
check:
	go vet ./...
	CGO_ENABLED=0 GOOS=linux GOARCH=arm64 go vet ./...
	CGO_ENABLED=0 GOOS=windows GOARCH=amd64 go vet ./...
	CGO_ENABLED=0 GOOS=darwin GOARCH=arm64 go vet ./...
	GOOS=wasip1 GOARCH=wasm go vet ./cart/host/guest ./carts
	GOOS=js GOARCH=wasm go vet ./tools/player/web/...

lint: bin/tools/golangci-lint
	@$(SETUP) lint
	$(TOOLS)/golangci-lint run --build-tags bench ./...
	GOOS=wasip1 GOARCH=wasm $(TOOLS)/golangci-lint run ./cart/host/guest
	GOOS=js GOARCH=wasm $(TOOLS)/golangci-lint run ./tools/player/web/...

# The figures of docs/performance.md. Run it on a computer that is doing nothing else.
bench: build
	@$(SETUP) bench
	go run -tags bench ./tools/internal/bench/draw
	go run -tags bench,noavx512 ./tools/internal/bench/draw
	go run -tags bench,purego ./tools/internal/bench/draw
	go run ./tools/internal/bench/features
	go run -tags bench ./tools/internal/bench/logic
	go run ./tools/internal/bench/carts
	go run ./tools/internal/bench/heavy
	go run ./tools/internal/bench/kit
	go run ./tools/internal/bench/commands
	go run ./tools/internal/bench/site
	go run ./tools/internal/bench/assets
	go run ./tools/internal/bench/rom
	go run ./tools/internal/bench/relay
	go run ./tools/internal/bench/gif platformer shooter flappy tanks chase
	go test -run '^$$' -bench Render ./audio
	go test -tags purego -run '^$$' -bench Render ./audio
	go test -p 1 -run '^$$' -bench 'Games|Open|Actions|Reload|State|Filter' -benchtime 5x ./tools/player/... ./tools/studio
	go test -p 1 -run '^$$' -bench 'Rollback|Traffic|Joining' -benchtime 1x ./tools/player/web ./cart/host/netplay
	go test -run '^$$' -bench Core -benchtime 300x ./tools/player/libretro/core
	go test -run '^$$' -bench Import -benchtime 3x ./tools/asset/sound
	go run ./tools/internal/bench/speaker -length 5m
	go run ./tools/internal/bench/speaker -latency 150
	go run ./tools/internal/bench/speaker -busy

FUZZTIME := 20s
fuzz:
	@git grep -o '^func Fuzz\w*' -- '*_test.go' | while IFS=': ' read -r file _ target; do \
		go test ./$$(dirname $$file) -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) || exit 1; done

dist:
	@$(SETUP) dist
	@sh tools/internal/setup/arm64.sh
	go run ./tools/internal/dist

# Regenerates the committed assets of the built-in carts and the template.
assets: build
	for dir in carts/*/ tools/builder/template; do bin/vole build $$dir -o bin/scratch.cart || exit 1; done

pictures: build
	@$(SETUP) pictures
	for script in docs/pictures/*.sh; do VOLE="$(CURDIR)/bin/vole" sh $$script || exit 1; done

bin/tools/dlv:
	GOBIN="$(TOOLS)" go install $(DELVE)

bin/tools/golangci-lint:
	GOBIN="$(TOOLS)" go install $(LINT)
