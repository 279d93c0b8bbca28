name: toolparity conformance
description: Run the toolparity suite against a port, and put the result in the job summary.
inputs:
  name:
    description: The port's name in reports, and that of its file of known deviations.
    required: true
  command:
    description: The shell command that starts the port's driver.
    required: true
  tier:
    description: core, strict, extension or all.
    default: core
  tags:
    description: A tag expression that narrows the run.
    default: ""
  thorough:
    description: Whether to run the scenarios that wait more than 10 s, true or false.
    default: "true"
  known:
    description: A folder of known deviations.
    default: ""
  reports:
    description: The folder to write report.json, junit.xml, report.md and report.html to.
    default: toolparity-reports
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v5
      with:
        go-version: "1.26"
        cache: false
    - name: Build toolparity
      shell: bash
      run: go build -C "$GITHUB_ACTION_PATH/../../.." -buildvcs=false -o "$RUNNER_TEMP/toolparity" ./cmd/toolparity
    - name: Run the suite
      shell: bash
      # Inputs go through the environment, so that none is read as shell code.
      env:
        PORT: ${{ inputs.name }}=${{ inputs.command }}
        TIER: ${{ inputs.tier }}
        TAGS: ${{ inputs.tags }}
        THOROUGH: ${{ inputs.thorough }}
        KNOWN: ${{ inputs.known }}
        REPORTS: ${{ inputs.reports }}
      run: |
        status=0
        "$RUNNER_TEMP/toolparity" run --port "$PORT" --tier "$TIER" --tags "$TAGS" --thorough="$THOROUGH" --known "$KNOWN" \
          --json "$REPORTS/report.json" --junit "$REPORTS/junit.xml" \
          --markdown "$REPORTS/report.md" --html "$REPORTS/report.html" || status=$?
        if [ -f "$REPORTS/report.md" ]; then cat "$REPORTS/report.md" >>"$GITHUB_STEP_SUMMARY"; fi
        exit "$status"
