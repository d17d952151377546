name: CI

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # The checks install Debian's packages.
    container: golang:1.26-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: |
            /go/pkg/mod
            ~/.cache
          key: ci-${{ hashFiles('go.sum', 'resources/packaging/tool') }}
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
