# Sets up every port, runs the suite against them, and then the checks that need
# Python or a browser. Run it through "make matrix".
#
#   TOOLNEXUS_PYTHON   a working copy to drive instead of the published package
#   TOOLNEXUS_JAVA     the classpath of one, likewise
#   MATRIX_FLAGS       more flags for "toolparity run"
set -eu

ports=conformance/ports
kit=$BUILD/toolparity

missing() {
	echo "make matrix needs $1" >&2
	exit 2
}

# Prints its argument as one word of a port's command.
word() {
	"$PYTHON" -c 'import shlex, sys; print(shlex.quote(sys.argv[1]))' "$1"
}

# Prints the home of a JDK of at least that major version.
find_jdk() {
	on_path=$(command -v javac) && on_path=$(dirname "$(dirname "$(readlink -f "$on_path")")")
	for home in "${JAVA_HOME:-}" "$on_path" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home "$HOME"/.sdkman/candidates/java/*; do
		[ -x "$home/bin/javac" ] || continue
		major=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$home/release" 2>/dev/null) || continue
		[ "${major:-0}" -lt "$1" ] || {
			echo "$home"
			return
		}
	done
	return 1
}

# Builds the Java driver in a folder, with a JDK and any further Maven flags.
build_java() {
	folder=$1 home=$2
	shift 2
	rm -rf "$folder"
	"$kit" init java "$folder" >/dev/null
	JAVA_HOME=$home mvn --batch-mode --quiet --file "$folder/pom.xml" "$@" package
}

"$PYTHON" -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
	missing "Python 3.11 or later with venv (Debian: python3 python3-venv), or PYTHON= naming one"
jdk=$(find_jdk 17) || missing "a JDK, 17 or later (Debian: default-jdk-headless), or JAVA_HOME naming one"
command -v mvn >/dev/null || missing "Maven (Debian: maven)"
command -v cargo >/dev/null || missing "cargo, for the column toolnexus-rust (https://rustup.rs)"

[ -x "$BUILD/matrix-env/bin/pip" ] || "$PYTHON" -m venv "$BUILD/matrix-env"
"$BUILD/matrix-env/bin/pip" install --quiet --disable-pip-version-check -r $ports/python/requirements-matrix.txt
build_java "$BUILD/java" "$jdk"
cargo build --quiet --release --locked --manifest-path $ports/rust/Cargo.toml --target-dir "$BUILD/rust"

python="$(word "$BUILD/matrix-env/bin/python") -B $ports/python/driver.py"
quick_start='-XX:TieredStopAtLevel=1 -XX:+UseSerialGC'
set -- --port "go=$(word "$kit") driver" --port "python=$python" \
	--port "java=$(word "$jdk/bin/java") $quick_start -jar $(word "$BUILD/java/target/driver.jar")" \
	--port "toolnexus-python=$python --toolnexus $(word "${TOOLNEXUS_PYTHON:-}")" \
	--port "toolnexus-rust=$(word "$BUILD/rust/release/toolparity-driver")"

rm -rf "$BUILD/known"
cp -R $ports/known "$BUILD/known"
profile=-Ptoolnexus
[ -z "${TOOLNEXUS_JAVA:-}" ] || profile=
if ! new_jdk=$(find_jdk 21); then
	echo "toolnexus-java is left out: it needs a JDK, 21 or later." >&2
elif ! build_java "$BUILD/toolnexus-java" "$new_jdk" $profile >"$BUILD/toolnexus-java.log" 2>&1; then
	echo "toolnexus-java is left out: Maven could not install it; see $BUILD/toolnexus-java.log." >&2
else
	port="toolnexus-java=$(word "$new_jdk/bin/java") $quick_start -jar $(word "$BUILD/toolnexus-java/target/driver.jar") --toolnexus $(word "${TOOLNEXUS_JAVA:-}")"
	set -- "$@" --port "$port"
	if [ ! -f $ports/known/toolnexus-java.json ]; then
		echo "toolnexus-java has no reviewed list of deviations: writing an unreviewed one to $BUILD/known." >&2
		"$kit" run --port "$port" --known "$BUILD/known" --write-known --thorough ${MATRIX_FLAGS:-} >/dev/null
	fi
fi

reports=$BUILD/reports
rm -rf "$reports"
# A thousand jobs at once would slow the timed scenarios beside them, so that one runs apart.
# The second scenario gives a port without background shells something to run.
crowd='(@id:default-max-jobs or @id:default-tools)'
# A part with findings exits with 1. The merged report then does too, and shows them.
"$kit" run "$@" --known "$BUILD/known" --thorough --tags "not $crowd" ${MATRIX_FLAGS:-} --json "$reports/parts/most.json" >/dev/null || [ $? = 1 ]
"$kit" run "$@" --known "$BUILD/known" --thorough --tags "$crowd" --json "$reports/parts/crowd.json" >/dev/null || [ $? = 1 ]
"$kit" report "$reports/parts/most.json" "$reports/parts/crowd.json" \
	--json "$reports/matrix.json" --junit "$reports/junit.xml" --markdown "$reports/matrix.md" --html "$reports/matrix.html"
echo "The reports are in $reports."

built=$(cd "$BUILD" && pwd)
MATRIX_BUILD=$built MATRIX_JAVA=$jdk/bin/java MATRIX_PYTHON=$built/matrix-env/bin/python go test -count=1 -tags matrix -run '^TestMatrix' ./cmd/toolparity ./conformance ./conformance/ports ./pkg/files
