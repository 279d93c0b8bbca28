# Builds every port, runs the suite against them all, and then runs the Go tests
# that need those ports, Python packages or a browser. Run it through "make matrix",
# which sets BUILD and PYTHON. These variables are optional:
#
#   TOOLNEXUS_PYTHON   the folder of a working copy, to test instead of the published package
#   TOOLNEXUS_JAVA     the classpath of a working copy, to test instead of the published jar
#   MATRIX_FLAGS       more flags for "toolparity run"
set -eu

ports=conformance/ports
toolparity=$BUILD/toolparity
venv=$BUILD/matrix-env
known=$BUILD/known
reports=$BUILD/reports

# The suite starts many JVMs that live briefly, and these flags make them start sooner.
jvm_flags='-XX:TieredStopAtLevel=1 -XX:+UseSerialGC'

missing() {
	echo "make matrix needs $1" >&2
	exit 2
}

# Prints its argument quoted for a shell, because the runner gives a port's command to "sh -c".
quote() {
	"$PYTHON" -c 'import shlex, sys; print(shlex.quote(sys.argv[1]))' "$1"
}

has_recent_python() {
	"$PYTHON" -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

# Prints the home of the JDK whose javac is on the PATH, if there is one.
jdk_on_path() {
	javac=$(command -v javac) || return 0
	bin=$(dirname "$(readlink -f "$javac")")
	dirname "$bin"
}

# Usage: find_jdk VERSION
# Prints the home of a JDK of at least that major version, or fails.
find_jdk() {
	for home in \
		"${JAVA_HOME:-}" \
		"$(jdk_on_path)" \
		/usr/lib/jvm/* \
		/Library/Java/JavaVirtualMachines/*/Contents/Home \
		"$HOME"/.sdkman/candidates/java/*; do
		[ -x "$home/bin/javac" ] || continue
		major=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$home/release" 2>/dev/null) || continue
		if [ "${major:-0}" -ge "$1" ]; then
			echo "$home"
			return 0
		fi
	done
	return 1
}

# Usage: build_java FOLDER JDK [MAVEN_FLAG...]
# Builds a copy of the Java driver, which keeps Maven's output away from the source.
build_java() {
	folder=$1
	home=$2
	shift 2
	rm -rf "$folder"
	"$toolparity" init java "$folder" >/dev/null
	JAVA_HOME=$home mvn --batch-mode --quiet --file "$folder/pom.xml" "$@" package
}

# Usage: java_command FOLDER JDK
# Prints the command that starts the driver which build_java has built.
java_command() {
	printf '%s\n' "$(quote "$2/bin/java") $jvm_flags -jar $(quote "$1/target/driver.jar")"
}

# Usage: build_toolnexus_java JDK
build_toolnexus_java() {
	if [ -n "${TOOLNEXUS_JAVA:-}" ]; then
		build_java "$BUILD/toolnexus-java" "$1"
	else
		build_java "$BUILD/toolnexus-java" "$1" -Ptoolnexus # this profile adds the published jar
	fi
}

# Usage: run_part REPORT FLAG...
# Runs a part of the suite. Findings (exit code 1) do not stop the script here,
# because the merged report shows them and then exits with 1 itself.
run_part() {
	report=$1
	shift
	"$toolparity" run --known "$known" --thorough "$@" --json "$report" >/dev/null || [ $? = 1 ]
}

# Check for everything first, since the builds take minutes.
has_recent_python || missing "Python 3.11 or later with venv (Debian: python3 python3-venv), or PYTHON= naming one"
jdk=$(find_jdk 17) || missing "a JDK, 17 or later (Debian: default-jdk-headless), or JAVA_HOME naming one"
command -v mvn >/dev/null || missing "Maven (Debian: maven)"
command -v cargo >/dev/null || missing "cargo, for the column toolnexus-rust (https://rustup.rs)"

# Build the ports.
[ -x "$venv/bin/pip" ] || "$PYTHON" -m venv "$venv"
"$venv/bin/pip" install --quiet --disable-pip-version-check -r $ports/python/requirements-matrix.txt
build_java "$BUILD/java" "$jdk"
cargo build --quiet --release --locked --manifest-path $ports/rust/Cargo.toml --target-dir "$BUILD/rust"

# The runs use a copy of the known deviations, because a list may be added below.
rm -rf "$known"
cp -R $ports/known "$known"

# sh has no arrays, so from here on "$@" holds the --port flags.
python_command="$(quote "$venv/bin/python") -B $ports/python/driver.py"
set -- \
	--port "go=$(quote "$toolparity") driver" \
	--port "python=$python_command" \
	--port "java=$(java_command "$BUILD/java" "$jdk")" \
	--port "toolnexus-python=$python_command --toolnexus $(quote "${TOOLNEXUS_PYTHON:-}")" \
	--port "toolnexus-rust=$(quote "$BUILD/rust/release/toolparity-driver")"

# Add toolnexus-java, if this machine can build it.
if ! jdk21=$(find_jdk 21); then
	echo "toolnexus-java is left out: it needs a JDK, 21 or later." >&2
elif ! build_toolnexus_java "$jdk21" >"$BUILD/toolnexus-java.log" 2>&1; then
	echo "toolnexus-java is left out: Maven could not install it; see $BUILD/toolnexus-java.log." >&2
else
	port="toolnexus-java=$(java_command "$BUILD/toolnexus-java" "$jdk21") --toolnexus $(quote "${TOOLNEXUS_JAVA:-}")"
	set -- "$@" --port "$port"
	if [ ! -f $ports/known/toolnexus-java.json ]; then
		echo "toolnexus-java has no reviewed list of deviations: writing an unreviewed one to $known." >&2
		"$toolparity" run --port "$port" --known "$known" --write-known --thorough ${MATRIX_FLAGS:-} >/dev/null
	fi
fi

# Run the suite in two parts, and merge their reports. default-max-jobs starts a
# thousand jobs, which would slow the timed scenarios beside it, so it runs apart.
# default-tools joins it, because a port without background shells would otherwise
# skip that whole part, and a run in which everything is skipped is an error.
many_jobs='(@id:default-max-jobs or @id:default-tools)'
rm -rf "$reports"
run_part "$reports/parts/most.json" "$@" --tags "not $many_jobs" ${MATRIX_FLAGS:-}
run_part "$reports/parts/many-jobs.json" "$@" --tags "$many_jobs"
"$toolparity" report "$reports/parts/most.json" "$reports/parts/many-jobs.json" \
	--json "$reports/matrix.json" \
	--junit "$reports/junit.xml" \
	--markdown "$reports/matrix.md" \
	--html "$reports/matrix.html"
echo "The reports are in $reports."

# Run the Go tests that need what was built. Each runs in its package's folder, so they need absolute paths.
MATRIX_BUILD=$(cd "$BUILD" && pwd)
MATRIX_JAVA=$jdk/bin/java
MATRIX_PYTHON=$MATRIX_BUILD/matrix-env/bin/python
export MATRIX_BUILD MATRIX_JAVA MATRIX_PYTHON
go test -count=1 -tags matrix -run '^TestMatrix' ./cmd/toolparity ./conformance ./conformance/ports ./pkg/files
