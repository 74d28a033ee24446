name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    # Off until the packages have a scope that the repository's owner holds.
    if: vars.PUBLISH == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
      # npm's trusted publishing takes this identity in place of a token.
      id-token: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npx -y pnpm install --frozen-lockfile
      - uses: changesets/action@v1
        with:
          version: npx -y pnpm release:version
          publish: npx -y pnpm release:github
          commit: Set the next version
          title: Set the next version
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          PNPM_CONFIG_PROVENANCE: "true"
