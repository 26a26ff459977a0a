name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # As root on Debian, the tests install the browsers and compilers that they need.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - run: npm test
      # Debian has no mdBook, and this image has no micromamba to get it from conda-forge.
      - run: cargo install --locked mdbook
      - run: npm run test:slow
        env:
          # Firefox refuses to run as root in another user's home, and the container's belongs to the runner.
          HOME: /root

  oldest-versions:
    runs-on: ubuntu-latest
    env:
      # `rust-version` in Cargo.toml.
      RUSTUP_TOOLCHAIN: "1.90"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: "20.19"
          cache: npm
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown --no-self-update
      - run: cargo check --locked --workspace --all-targets
      - run: npm run build
