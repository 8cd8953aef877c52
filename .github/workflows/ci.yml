name: Tests
on: [push, pull_request]
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    # `.ci/run` installs Debian's packages, as root.
    container: rust:bookworm
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
