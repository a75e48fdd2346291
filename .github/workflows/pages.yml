name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    env:
      CARGO_INCREMENTAL: "0"
    steps:
      # Runs first, so that the job fails within seconds if Pages is not enabled for the repository.
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/checkout@v7
        with:
          # The packaging tests install from this checkout as a git dependency, which needs a full clone.
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - id: python
        uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/cache@v6
        with:
          path: |
            .tools
            target
          # .tools contains programs and packages for one Ubuntu release, and a virtual environment for one Python.
          key: >-
            ubuntu-24.04-python-${{ steps.python.outputs.python-version }}-${{
              hashFiles('.github/workflows/pages.yml', 'Cargo.toml', 'Cargo.lock', 'tools/api-report/Cargo.lock',
                'tools/*.sh', 'tools/dictionaries/requirements/check.txt')
            }}
          restore-keys: ubuntu-24.04-python-${{ steps.python.outputs.python-version }}-
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      # The expected heights in the browser tests are measured with Noto Sans.
      - run: sudo apt-get update -qq && sudo apt-get install -qq -y --no-install-recommends fonts-noto-core
      # This step writes dist, so the deployed site is the release build that passed the tests.
      - run: make test test-release BUILD=release
        env:
          SITE_URL: ${{ vars.SITE_URL || steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
