SHELL := bash
PORT ?= 8080
# The build that `make test` checks: `development` compiles sooner, and `release` runs the tests sooner.
BUILD ?= development
export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/.tools/rust/bin:$(CURDIR)/node_modules/.bin:$(PATH)

.PHONY: run dev build site library site-development library-development site-release library-release release-wasm
.PHONY: setup api-report bench dictionaries pictures
.PHONY: test lint test-rust test-library test-browser test-release test-articles test-browser-release test-package

# Both builds of the library write core/js/dist, so each must be followed by its own tests.
.NOTPARALLEL:

run: site
	node tools/serve.js $(PORT)

# A separate output directory, since the page includes Trunk's auto-reload script.
dev: setup
	trunk serve --port $(PORT) --dist target/dist-live

build: site library

site: setup
	trunk build --release

library: setup
	node tools/build/library.js

site-development: setup
	trunk build --dist target/dist-development

library-development: setup
	node tools/build/library.js --dev

site-release: site

library-release: library

# Compiles what `site` and `library` will reuse, and writes nothing outside cargo's release directories.
release-wasm:
	cargo build --release --target wasm32-unknown-unknown --package bukva-web --bin app
	cargo build --release --target wasm32-unknown-unknown --package bukva-js

# Lets tools/setup.sh compile the site while it installs wasm-bindgen.
site: PURPOSE = site

setup:
	tools/setup.sh $(PURPOSE)

test: test-rust lint test-library test-browser

# The type checker needs the declarations that the builds write.
lint: site-$(BUILD) library-$(BUILD)
	cargo fmt --all --check
	cargo fmt --manifest-path tools/api-report/Cargo.toml --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	biome ci
	if command -v actionlint; then actionlint; else echo "lint: skipped actionlint, which is not installed"; fi
	tsc --project static
	tsc --project static/offline
	tsc --project tools
	tools/dictionaries/run.sh check

test-rust: setup
	cargo test --locked --workspace

test-library: library-$(BUILD)
	node --test --test-concurrency=$$(node -p 'os.availableParallelism()') tests/library/*.test.js

test-browser: site-$(BUILD)
	tools/browsers.sh chromium
	playwright test --config tests --project $(BUILD) --grep-invert @release

test-release: test-articles test-browser-release test-package

test-articles: library
	node --test tests/articles/*.test.js

test-browser-release: site
	tools/browsers.sh
	tools/mediawiki.sh install
	playwright test --config tests --project release --grep @release

# One file at a time, since `npm pack` rebuilds the library.
test-package: build
	tools/browsers.sh chromium
	node --test --test-concurrency=1 tests/package/*.test.js

# Both builds of the library have the same declarations.
api-report: library-development
	node tools/api-report/reports.js

bench: build
	tools/browsers.sh
	tools/bench/peers.sh
	node tools/bench/run.js $(ONLY)

dictionaries:
	tools/dictionaries/run.sh

pictures: site
	tools/browsers.sh chromium
	node tools/pictures.js
