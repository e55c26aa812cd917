name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian has Chromium and Firefox as ordinary packages, which .ci/run installs.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # The checkout belongs to the runner's user, and one test clones it.
      - run: git config --system --add safe.directory '*'
      # Firefox will not run as root in a home folder that belongs to another user.
      - run: HOME=/root .ci/run
