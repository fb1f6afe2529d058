# Builds the site, with its install page, and publishes it on GitHub Pages.
# Once, in the repository's Settings > Pages, set Source to "GitHub Actions".
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
      - run: pip install .
      - run: inquest web --no-serve --out build/web
      - name: Say so if the install page lacks an image
        run: |
          if grep -q '"md5": null' build/web/install/boards.json; then
            echo "::warning::A board's image could not be built. The step before says why."
          fi
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/web

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.published.outputs.page_url }}
    steps:
      - id: published
        uses: actions/deploy-pages@v4
