name: Mod

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  game-tests:
    name: Signatures and game tests in the real game
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "25"
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: "9.4.0"
      - run: rustup update stable
      - run: make java-test
      - run: make game-test
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: reports
          path: |
            java/*/build/reports/tests
            java/fabric/loom/build/run/**/logs

  release-jar:
    name: The jar with every native library
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "25"
      # `make dist` installs its cross compilers with it.
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup update stable
      - run: make dist STRICT=1
      - uses: actions/upload-artifact@v4
        with:
          name: hordeflow
          path: build/libs/hordeflow-*.jar
          if-no-files-found: error
