# Checks a student's work on each push, on the visible cases alone.
# Put it in the starter repository as .github/workflows/check.yml.
#
# A student can change this file, so it uses no secret and nothing but the kit, and its result is
# never their mark. Never give a student's repository a token that can read the course's.
name: Check

on: [push, workflow_dispatch]

env:
  # SETTING: where anyone can download the file that `make kit` wrote.
  KIT_URL: CHANGE-ME
  # SETTING: the job fails below this many of the visible marks. With 0 it only reports.
  MIN_SCORE: '0'

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          path: work
          persist-credentials: false
      - name: Fetch the kit
        run: |
          [ "$KIT_URL" != CHANGE-ME ] || { echo '::error::Set KIT_URL in the workflow.'; exit 2; }
          curl --fail --silent --show-error --location --retry 3 --output kit.tar.gz "$KIT_URL"
          mkdir kit
          tar -xzf kit.tar.gz -C kit --strip-components=1
      - uses: actions/cache/restore@v5
        id: cache
        with:
          path: kit/cgrade/build
          key: cgrade-ubuntu-24.04-${{ hashFiles('kit.tar.gz') }}
      - name: Build the grader
        run: make -C kit/cgrade tool CFLAGS=-O0 WERROR=
      # Before the check, so that work which fails it does not build the grader on every push.
      - uses: actions/cache/save@v5
        if: ${{ steps.cache.outputs.cache-hit != 'true' }}
        with:
          path: kit/cgrade/build
          key: ${{ steps.cache.outputs.cache-primary-key }}
      # The kit has nothing to hide, so a weak sandbox will do.
      - name: Check the work
        run: |
          git -C work archive --output "$PWD/you.tar" HEAD
          kit/cgrade/build/bin/cgrade grade --course kit --submissions you.tar --out reports \
            --allow-unsafe --min-score "$MIN_SCORE"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: feedback
          path: |
            reports/*/feedback
            reports/*/junit.xml
          retention-days: 14
