name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      CHROMIUM: google-chrome # the runner has it, and Ubuntu's chromium is a snap
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          # 3.12 is Binder's. The last one is the default: the oldest that we support.
          python-version: |
            3.12
            3.11
          cache: pip
      - run: bash .ci/run
