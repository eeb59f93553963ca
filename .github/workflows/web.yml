name: Site and npm package

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo xtask web
      - run: npm ci --ignore-scripts --prefix crates/server
      - run: bash .ci/web
        env:
          CHROMIUM: /usr/bin/google-chrome
      - run: npm pack ./target/web/npm
      - uses: actions/upload-artifact@v4
        with:
          name: npm
          path: "*.tgz"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web/site

  site:
    needs: build
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    permissions:
      pages: write
      id-token: write
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  npm:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    environment: npm
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: npm
      - name: Publish
        run: |
          registry=$(npm config get registry)
          npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          npm publish ./*.tgz
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
