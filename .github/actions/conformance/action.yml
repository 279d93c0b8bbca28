name: toolparity conformance
description: Run the toolparity suite against a port, and put the result in the job summary.
inputs:
  name:
    description: The port's name in reports. Its known deviations are read from NAME.json.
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
  require:
    description: The capabilities that the port must declare, separated by commas, or all.
    default: ""
  repeat:
    description: How often to run each scenario.
    default: "1"
  known:
    description: The folder that holds the port's list of known deviations.
    default: ""
  reports:
    description: The folder to write report.json, junit.xml, report.md and report.html to.
    default: toolparity-reports
runs:
  using: composite
  steps:
    - name: Run the suite
      shell: bash
      # Inputs go through the environment, so that none is read as shell code.
      # They are unset again, so that no driver sees them.
      env:
        TOOLPARITY_INPUT_PORT: ${{ inputs.name }}=${{ inputs.command }}
        TOOLPARITY_INPUT_TIER: ${{ inputs.tier }}
        TOOLPARITY_INPUT_TAGS: ${{ inputs.tags }}
        TOOLPARITY_INPUT_THOROUGH: ${{ inputs.thorough }}
        TOOLPARITY_INPUT_REQUIRE: ${{ inputs.require }}
        TOOLPARITY_INPUT_REPEAT: ${{ inputs.repeat }}
        TOOLPARITY_INPUT_KNOWN: ${{ inputs.known }}
        TOOLPARITY_INPUT_REPORTS: ${{ inputs.reports }}
      run: |
        set -- "$TOOLPARITY_INPUT_REPORTS" run \
          --port "$TOOLPARITY_INPUT_PORT" \
          --tier "$TOOLPARITY_INPUT_TIER" \
          --tags "$TOOLPARITY_INPUT_TAGS" \
          --thorough="$TOOLPARITY_INPUT_THOROUGH" \
          --require "$TOOLPARITY_INPUT_REQUIRE" \
          --repeat "$TOOLPARITY_INPUT_REPEAT" \
          --known "$TOOLPARITY_INPUT_KNOWN"
        unset "${!TOOLPARITY_INPUT_@}"
        exec sh "$GITHUB_ACTION_PATH/../toolparity.sh" "$@"
