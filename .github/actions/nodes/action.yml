name: Set up Node
description: Puts one Node on PATH, and names both that the install tests use in NODE20 and NODE24.

inputs:
  node:
    description: The major version for PATH.
    required: true

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 20
    - run: echo "NODE20=$(command -v node)" >> "$GITHUB_ENV"
      shell: bash
    - uses: actions/setup-node@v6
      with:
        node-version: 24
    - run: echo "NODE24=$(command -v node)" >> "$GITHUB_ENV"
      shell: bash
    - uses: actions/setup-node@v6
      with:
        node-version: ${{ inputs.node }}
    # The install tests need npm 11 or later, and Node 20 comes with 10.
    - run: npm install --global npm@11
      shell: bash
