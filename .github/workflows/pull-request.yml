name: Pull request

on:
  pull_request:

permissions:
  contents: read

concurrency:
  group: pull-request-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: make ${{ matrix.targets }}
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        targets: [lint-page test, verify audit]
    env:
      # The runner's own Docker engine, for the container tests.
      DOCKER_HOST: unix:///var/run/docker.sock
      CASEBOOK_TEST_IMAGE: eclipse-temurin:17-jdk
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
      - run: make ${{ matrix.targets }}
      - run: make summary >>"$GITHUB_STEP_SUMMARY"
        if: ${{ !cancelled() }}
      - uses: actions/upload-artifact@v7
        if: ${{ failure() }}
        with:
          name: results-${{ strategy.job-index }}
          path: |
            reports/site
            **/target/surefire-reports
          overwrite: true
          retention-days: 7
