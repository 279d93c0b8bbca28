# Usage: toolparity.sh REPORTS ARGUMENT...
# Builds toolparity, runs it with the arguments, writes every report to the
# folder REPORTS, and adds the Markdown one to the job summary.
set -eu

reports=$1
shift

# If anything below fails, no report of an earlier run may be taken for this one.
rm -f -- "$reports/report.json" "$reports/junit.xml" "$reports/report.md" "$reports/report.html"
sh "$(dirname "$0")/build.sh"

status=0
"$RUNNER_TEMP/toolparity" "$@" --json "$reports/report.json" --junit "$reports/junit.xml" \
	--markdown "$reports/report.md" --html "$reports/report.html" || status=$?
if [ -s "$reports/report.md" ]; then
	cat -- "$reports/report.md" >>"$GITHUB_STEP_SUMMARY"
else
	printf '## toolparity: could not run\n\nThe log of this step says why.\n' >>"$GITHUB_STEP_SUMMARY"
fi
exit "$status"
