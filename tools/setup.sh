#!/usr/bin/env bash
# Installs each build tool that is missing or has an unsupported version.
# Programs are installed in .tools/, which git ignores.
#   tools/setup.sh            installs every tool
#   tools/setup.sh site       also compiles the site while wasm-bindgen and wasm-split are being installed
#   tools/setup.sh prepare    installs only the library's tools, for npm's `prepare` script
set -euo pipefail
cd "$(dirname "$0")/.."

purpose="${1:-}"
tools_directory="$PWD/.tools"
export PATH="$tools_directory/bin:$tools_directory/rust/bin:$PATH"
mkdir -p "$tools_directory/bin"

wasm_target=wasm32-unknown-unknown
node_version=20
rust_version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# Trunk 0.22.1 requires Rust 1.96.1, which is later than `rust_version`.
trunk_version=0.21.14
binaryen_version=121
# tools/build/splits.js reads the output of exactly this version.
splitter_version=0.2.4
# The wasm-bindgen CLI must have exactly the version of the crate.
bindgen_version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')

has_command() { command -v "$1" >/dev/null; }
exit_with_error() { echo "setup: $1" >&2; exit 1; }

# get_version PROGRAM prints nothing if PROGRAM is missing.
get_version() { "$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | sed -n 1p || true; }

# has_min_version PROGRAM VERSION
has_min_version() { printf '%s\n' "$2" "$(get_version "$1")" | sort -C -V; }

# describe_version PROGRAM prints the installed version, for a log message.
describe_version() {
  local version
  version=$(get_version "$1")
  echo "found ${version:-none}"
}

# install_from_conda DIRECTORY PACKAGE... installs conda-forge packages in .tools/DIRECTORY.
install_from_conda() {
  has_command micromamba && micromamba create -q -y -p "$tools_directory/$1" -c conda-forge "${@:2}"
}

# install_from_crates CRATE VERSION OPTION... uses the dev profile, which compiles several times faster.
install_from_crates() {
  nice -n 19 cargo install "$1" --version "$2" --debug --locked --force --root "$tools_directory" \
    --config profile.dev.debug=false --config profile.dev.debug-assertions=false "${@:3}"
}

has_wasm_target() { [ -d "$(rustc --print target-libdir --target $wasm_target)" ]; }

ensure_rust() {
  if has_min_version rustc "$rust_version"; then
    has_wasm_target || { has_command rustup && rustup target add $wasm_target && has_wasm_target; } && return
  fi
  install_from_conda rust rust=1.96.0 rust-std-$wasm_target=1.96.0 ||
    exit_with_error \
      "Rust $rust_version or later with the $wasm_target target is needed ($(describe_version rustc)): https://rustup.rs"
  hash -r
}

ensure_wasm_opt() {
  has_min_version wasm-opt $binaryen_version && return
  echo "setup: installing wasm-opt $binaryen_version ($(describe_version wasm-opt))" >&2
  if install_from_conda binaryen binaryen=$binaryen_version; then
    ln -sf ../binaryen/bin/wasm-opt "$tools_directory/bin/wasm-opt"
  else
    npm install --silent --prefix "$tools_directory/binaryen" binaryen@$binaryen_version
    ln -sf ../binaryen/node_modules/.bin/wasm-opt "$tools_directory/bin/wasm-opt"
  fi
}

# Trunk.toml requires the same version range.
ensure_trunk() {
  has_min_version trunk $trunk_version && [[ "$(get_version trunk)" = "${trunk_version%.*}".* ]] && return
  echo "setup: installing Trunk $trunk_version ($(describe_version trunk))" >&2
  if install_from_conda trunk trunk=$trunk_version; then
    ln -sf ../trunk/bin/trunk "$tools_directory/bin/trunk"
  else
    # Trunk's lock file pins libdeflate 1.23, whose AVX-512 code uses a target attribute that GCC 16 rejects.
    # These macros exclude that code.
    local macro=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
    CFLAGS="${CFLAGS:-} ${macro}_AVX512VNNI ${macro}_VPCLMULQDQ" install_from_crates trunk $trunk_version
  fi
}

# Requires micromamba. `make lint` skips actionlint where it is missing.
ensure_actionlint() {
  if ! has_command actionlint && install_from_conda actionlint actionlint; then
    ln -sf ../actionlint/bin/actionlint "$tools_directory/bin/actionlint"
  fi
}

install_wasm_bindgen() {
  echo "setup: installing wasm-bindgen $bindgen_version ($(describe_version wasm-bindgen))" >&2
  # Optimise only the crates that rewrite wasm. The others, such as TLS, are used by its test runner.
  local profile_overrides=()
  for crate in walrus wasmparser wasm-encoder wasm-bindgen-cli-support; do
    profile_overrides+=(--config "profile.dev.package.$crate.opt-level=1")
  done
  install_from_crates wasm-bindgen-cli "$bindgen_version" --bin wasm-bindgen --no-default-features \
    "${profile_overrides[@]}"
}

# The library needs no splitter. The program has no version option, so this reads cargo's record of installed crates.
needs_splitter() {
  [ "$purpose" != prepare ] && ! grep -qs "^\"wasm_split_cli_support $splitter_version " "$tools_directory/.crates.toml"
}

needs_wasm_bindgen() { [ "$(get_version wasm-bindgen)" != "$bindgen_version" ]; }

install_crate_tools() {
  if needs_wasm_bindgen; then install_wasm_bindgen; fi
  if needs_splitter; then
    echo "setup: installing wasm-split $splitter_version" >&2
    install_from_crates wasm_split_cli_support $splitter_version --features build-binary
  fi
}

ensure_npm_packages() {
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts --no-audit --no-fund
}

# Remaps source paths, so that panic messages in the wasm contain no absolute path of the build machine.
write_cargo_config() {
  cat >.cargo/local.toml <<TOML
# Written by tools/setup.sh.
[target.$wasm_target]
rustflags = [
  '''--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo''',
  '''--remap-path-prefix=$PWD=bukva''',
  # The standard library's sources, if the rust-src component is installed.
  '''--remap-path-prefix=$(rustc --print sysroot)/lib/rustlib/src/rust=rust''',
]
TOML
}

has_min_version node $node_version && has_command npm ||
  exit_with_error "Node.js $node_version or later, with npm, is needed ($(describe_version node)): https://nodejs.org"
ensure_rust
write_cargo_config

# These tools are slow to compile, so they are installed in the background at a low priority.
install_pid=
if needs_wasm_bindgen || needs_splitter; then
  trap 'wait' EXIT
  install_crate_tools &
  install_pid=$!
fi

ensure_wasm_opt
# npm has installed the packages already when it runs `prepare`, and the library does not need Trunk.
if [ "$purpose" != prepare ]; then
  ensure_trunk
  ensure_npm_packages
fi
if [ -z "$purpose" ]; then ensure_actionlint; fi

if [ -n "$install_pid" ]; then
  if [ "$purpose" = site ]; then
    # A release build is largely single-threaded, so it overlaps with the installation. Trunk reuses the artifacts.
    cargo build --release --target $wasm_target --package bukva-web --bin app
  fi
  wait "$install_pid" || exit_with_error "wasm-bindgen $bindgen_version or wasm-split could not be installed"
fi
