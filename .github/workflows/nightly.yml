name: Nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

# One night at a time, as each adds to the history of the one before.
concurrency: nightly

jobs:
  shard:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      # All of a repository's caches share 10 GB.
      CASEBOOK_CACHE_MAX: 2GB
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: |
            8
            17
          cache: maven
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/casebook/CACHEDIR.TAG
            ~/.cache/casebook/repository
          key: jars-${{ matrix.shard }}-${{ hashFiles('fixtures/locks/**', 'fixtures/engines/*', 'cases/**/case.yaml') }}
          restore-keys: jars-${{ matrix.shard }}-
      - run: make nightly SHARD=${{ matrix.shard }}/${{ strategy.job-total }} ARGS="--job-id $GITHUB_RUN_ID"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: |
            reports/site/*-shard-*.json
            reports/site/logs
          overwrite: true
          retention-days: 7

  trust:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: |
            8
            17
          cache: maven
      - run: make mutation isolation

  report:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    outputs:
      # An output survives a rerun of `publish` alone, in which run_attempt has changed.
      pages-artifact-id: ${{ steps.site.outputs.artifact_id }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/cache/restore@v5
        with:
          path: reports/site/history.json
          key: history-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: history-
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          merge-multiple: true
          path: reports/site
      - run: make join ARGS="--job-id $GITHUB_RUN_ID"
      # A night that failed is summarised, remembered and published like any other.
      - run: make summary >>"$GITHUB_STEP_SUMMARY"
        if: ${{ !cancelled() }}
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() && hashFiles('reports/site/index.html') != '' }}
        with:
          path: reports/site/history.json
          key: history-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: report
          path: reports/site
          overwrite: true
          retention-days: 7
      - id: repository
        if: ${{ !cancelled() }}
        run: gh api "repos/$GITHUB_REPOSITORY" --jq '"visibility=" + .visibility' >>"$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}
      # A Pages site can be public even if its repository is not, and it holds cases' data and logs.
      - uses: actions/upload-pages-artifact@v5
        id: site
        if: >-
          ${{ !cancelled() && hashFiles('reports/site/index.html') != ''
          && (steps.repository.outputs.visibility == 'public' || vars.CASEBOOK_PUBLISH_PAGES == 'true') }}
        with:
          name: site-${{ github.run_attempt }}
          path: reports/site
          retention-days: 7

  publish:
    needs: report
    if: ${{ !cancelled() && needs.report.outputs.pages-artifact-id != '' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      # To push the empty commit that identifies the deployment.
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          sparse-checkout: .github
      - id: pages
        run: .github/deploy-pages "$ARTIFACT_ID"
        env:
          ARTIFACT_ID: ${{ needs.report.outputs.pages-artifact-id }}
          GH_TOKEN: ${{ github.token }}
