name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # The scripts install Debian's browsers and servers, and the hosting tests make network namespaces.
    container:
      image: golang:1.26-bookworm
      options: --privileged
    steps:
      - uses: actions/checkout@v4
        with:
          # The install tests clone the checkout, and the version comes from its tags.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
