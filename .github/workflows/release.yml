name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: write
env:
  GH_TOKEN: ${{ github.token }}
  GH_REPO: ${{ github.repository }}
defaults:
  run:
    shell: bash
jobs:
  draft:
    runs-on: ubuntu-latest
    steps:
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md."
  dist:
    needs: draft
    strategy:
      fail-fast: false
      matrix:
        # The download needs a glibc as new as its builder's, so that doesn't follow the latest Ubuntu.
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && cargo xtask dist
      # This fails if the tag isn't the version in Cargo.toml.
      - run: gh release upload --clobber "$GITHUB_REF_NAME" target/dist/pig-"${GITHUB_REF_NAME#v}"-*
