# Marks a whole class, in shards. Put it in the course's PRIVATE repository as
# .github/workflows/mark.yml, and put collect-submissions at the top of that repository.
#
# Its logs, artifacts and caches hold hidden cases' results and every student's work and mark.
# The secret STUDENT_TOKEN must be able to read the repositories in students/<assignment>.txt.
name: Mark the class

on:
  workflow_dispatch:
    inputs:
      assignment:
        description: The rubric's name
        required: true

env:
  # SETTING: the git URL of cgrade's source, and a tag or branch there.
  CGRADE_GIT_URL: CHANGE-ME
  CGRADE_REF: main
  ASSIGNMENT: ${{ inputs.assignment }}

permissions:
  contents: read

jobs:
  # Once, so that every shard gets the same grader and the same submissions.
  prepare:
    runs-on: ubuntu-24.04
    steps:
      - name: Refuse a repository that students may read
        env:
          VISIBILITY: ${{ github.event.repository.visibility }}
        run: |
          [ "$VISIBILITY" = private ] || { echo '::error::This repository must be private.'; exit 2; }
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build the grader
        run: |
          [ "$CGRADE_GIT_URL" != CHANGE-ME ] || { echo '::error::Set CGRADE_GIT_URL in the workflow.'; exit 2; }
          git clone --quiet --depth 1 --branch "$CGRADE_REF" -- "$CGRADE_GIT_URL" "$RUNNER_TEMP/cgrade"
          make -C "$RUNNER_TEMP/cgrade" deb DIST="$PWD/inputs" WERROR=
      - name: Collect the submissions
        env:
          STUDENT_TOKEN: ${{ secrets.STUDENT_TOKEN }}
        run: bash collect-submissions "students/$ASSIGNMENT.txt" inputs/submissions
      - uses: actions/upload-artifact@v6
        with:
          name: inputs
          path: inputs
          overwrite: true
          retention-days: 1

  mark:
    needs: prepare
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        # SETTING: 1 to the number of shards.
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          name: inputs
          path: inputs
      - name: Install the grader
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends ./inputs/*.deb
      # A cache cannot be changed, so each run saves a new one and starts from the latest.
      - uses: actions/cache/restore@v5
        id: cache
        with:
          path: reports/.records
          key: records-${{ inputs.assignment }}-shard-${{ matrix.shard }}-run-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: records-${{ inputs.assignment }}-shard-${{ matrix.shard }}-run-
      - name: Mark this shard
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: cgrade grade --assignment "$ASSIGNMENT" --submissions inputs/submissions --shard "$SHARD"
      # After a failure or a cancellation too, so that the next run carries on from this one.
      - uses: actions/cache/save@v5
        if: ${{ always() && steps.cache.outcome == 'success' }}
        with:
          path: reports/.records
          key: ${{ steps.cache.outputs.cache-primary-key }}
      # After a grader error too: the merge then withholds only the marks that it touched.
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: reports/shard-*.tar.gz
          overwrite: true
          retention-days: 1

  merge:
    needs: [prepare, mark]
    if: ${{ !cancelled() && needs.prepare.result == 'success' }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          name: inputs
          path: inputs
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: shards
      - name: Install the grader
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends ./inputs/*.deb
      - name: Merge the shards
        run: cgrade merge shards --assignment "$ASSIGNMENT" --submissions inputs/submissions
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: reports
          path: reports/${{ inputs.assignment }}
          overwrite: true
