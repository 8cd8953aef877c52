#!/usr/bin/env bash
# Gradescope runs this once, as root, with this project unpacked beside it.
set -euo pipefail
cd "$(dirname "$0")"

apt-get update
apt-get install --yes --no-install-recommends ca-certificates curl g++ python3
# The newest Java there is. Ubuntu 22.04's default, 11, can't build `nextInt(1, 7)` or a switch expression.
for version in 25 21 17; do
  apt-get install --yes --no-install-recommends "openjdk-$version-jdk-headless" && break
done
javac -version

if ! command -v cargo; then
  curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
    sh -s -- -y --profile minimal --default-toolchain none
  . "$HOME/.cargo/env"
  rustup toolchain install
fi
cargo install --locked --path crates/pig-mark --root /usr/local
rm -rf target
