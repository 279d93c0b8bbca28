name: toolparity report
description: Merge the reports of several jobs into one matrix, and put it in the job summary.
inputs:
  runs:
    description: A folder that holds the report.json of each job, at any depth.
    required: true
  reports:
    description: Another folder, to write the merged report.json, junit.xml, report.md and report.html to.
    default: toolparity-reports
runs:
  using: composite
  steps:
    - name: Merge the reports
      shell: bash
      env:
        RUNS: ${{ inputs.runs }}
        REPORTS: ${{ inputs.reports }}
      run: |
        # Each report becomes one argument, even if its path has spaces.
        set --
        while IFS= read -r file; do
          set -- "$@" "$file"
        done < <(find "$RUNS" -name report.json | sort)
        exec sh "$GITHUB_ACTION_PATH/../toolparity.sh" "$REPORTS" report "$@"
