# `make help` lists the targets. Tools that are missing are installed under .tools/, or named.

.DEFAULT_GOAL := help
# Cargo and Gradle each use every core, and share the native library.
.NOTPARALLEL:
.PHONY: help build demo quick test lint format rust-test rust-lint need-cargo

# In a recipe, $(call need,PROGRAM,REMEDY) stops with the remedy unless the program is installed.
need = @command -v $(1) >/dev/null || { echo "$(1) was not found. $(2)" >&2; exit 1; }
# Likewise $(call component,SUBCOMMAND,NAME), for a part of the Rust toolchain.
component = @cargo $(1) --version >/dev/null 2>&1 || rustup component add $(2) || \
	{ echo "cargo $(1) was not found. Install $(2)." >&2; exit 1; }

help:
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

demo: need-cargo ## Run the built-in siege and write its replay to build/demo.html
	@mkdir -p build
	cargo run --release --locked --package hordeflow-sim -- demo --replay build/demo.html

build: need-cargo ## Build the engine and the simulator into target/release/
	cargo build --release --locked --workspace

# The sieges run the whole engine. Its unit tests are left out, because they need a second build of it.
quick: need-cargo ## Play the simulator's test sieges, in about a minute. ONLY=word picks tests by name
	cargo test --locked --workspace --test sieges -- --quiet $(ONLY)

test: lint rust-test ## Run every test and linter

lint: rust-lint java-lint ## Run the linters alone

format: need-cargo java-format ## Format the sources
	cargo fmt --all

rust-test: need-cargo
	cargo test --locked --workspace

rust-lint: need-cargo
	$(call component,fmt,rustfmt)
	$(call component,clippy,clippy)
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- --deny warnings

need-cargo:
	$(call need,cargo,Install Rust: https://rustup.rs)
	$(call need,cc,Rust needs it to link: install a C compiler such as gcc.)

include $(sort $(wildcard make/*.mk))
