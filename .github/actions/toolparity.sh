# Usage: toolparity.sh REPORTS ARGUMENT...
# Builds toolparity, runs it with the arguments, writes every report to the
# folder REPORTS, and adds the Markdown one to the job summary.
set -eu

reports=$1
shift

# Remove the reports of an earlier run. If anything below failed, they would look like this run's.
rm -f -- "$reports/report.json" "$reports/junit.xml" "$reports/report.md" "$reports/report.html"
sh "$(dirname "$0")/build.sh"

# A run that fails needs a summary too, so its exit code is kept for the end.
status=0
"$RUNNER_TEMP/toolparity" "$@" \
	--json "$reports/report.json" \
	--junit "$reports/junit.xml" \
	--markdown "$reports/report.md" \
	--html "$reports/report.html" || status=$?

if [ -s "$reports/report.md" ]; then
	cat -- "$reports/report.md" >>"$GITHUB_STEP_SUMMARY"
else
	printf '## toolparity: could not run\n\nThe log of this step says why.\n' >>"$GITHUB_STEP_SUMMARY"
fi
exit "$status"
