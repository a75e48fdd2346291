#!/usr/bin/env bash
# run.sh [PART...]  rebuilds the bundled data: every part, or those named
# run.sh check      lints, type-checks and tests these scripts and the benchmarks', and fetches no data
set -euo pipefail
cd "$(dirname "$0")/.."

tools_directory="$(dirname "$PWD")/.tools/dictionaries"
venv_bin="$tools_directory/venv/bin"
[ -x "$venv_bin/pip" ] || python3 -m venv "$tools_directory/venv"

# install_requirements NAME [PIP OPTION...]: installs requirements/NAME.txt, unless unchanged since the last install.
install_requirements() {
  local requirements_file="dictionaries/requirements/$1.txt" installed_copy="$tools_directory/venv/$1.txt"
  cmp -s "$requirements_file" "$installed_copy" && return
  "$venv_bin/pip" install --quiet --disable-pip-version-check "${@:2}" -r "$requirements_file"
  cp "$requirements_file" "$installed_copy"
}

if [ "${1:-}" = check ]; then
  install_requirements check
  "$venv_bin/ruff" check --no-cache dictionaries
  "$venv_bin/ruff" format --no-cache --check dictionaries
  "$venv_bin/mypy" --config-file dictionaries/pyproject.toml --cache-dir "$tools_directory/mypy" dictionaries
  "$venv_bin/ruff" check --no-cache --config dictionaries/pyproject.toml bench
  "$venv_bin/ruff" format --no-cache --check --config dictionaries/pyproject.toml bench
  "$venv_bin/mypy" --strict --ignore-missing-imports --cache-dir "$tools_directory/mypy" bench
  "$venv_bin/pytest" --quiet dictionaries
else
  install_requirements data --no-deps
  install_requirements build --no-deps
  "$venv_bin/python" -m dictionaries "$@"
fi
