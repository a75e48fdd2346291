#!/usr/bin/env bash
# Installs the third-party libraries that the benchmarks compare against.
set -euo pipefail
cd "$(dirname "$0")/../.."

peers_directory=.tools/peers
[ -x "$peers_directory/venv/bin/pip" ] || python3 -m venv "$peers_directory/venv"
"$peers_directory/venv/bin/pip" install --quiet --disable-pip-version-check -r tools/bench/requirements.txt
npm install --silent --no-audit --no-fund --prefix "$peers_directory" foswig@3.0.1
