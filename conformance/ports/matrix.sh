# Sets up every port, runs the suite against them, and then the checks that need
# Python or a browser. Run it through "make matrix".
#
#   TOOLNEXUS_PYTHON   a working copy to drive instead of the published package
#   TOOLNEXUS_JAVA     the classpath of one, likewise
#   MATRIX_FLAGS       more flags for "toolparity run"
set -eu

ports=conformance/ports
mkdir -p "$BUILD"
build=$(cd "$BUILD" && pwd)
kit=$build/toolparity
export PYTHONDONTWRITEBYTECODE=1

missing() {
	echo "make matrix needs $1" >&2
	exit 2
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

[ -x "$build/matrix-env/bin/pip" ] || "$PYTHON" -m venv "$build/matrix-env"
"$build/matrix-env/bin/pip" install --quiet --disable-pip-version-check -r $ports/python/requirements-matrix.txt
build_java "$build/java" "$jdk"

# The ports' commands take their paths from the environment, so none needs quoting.
export MATRIX_BUILD="$build" MATRIX_PYTHON="$build/matrix-env/bin/python" MATRIX_JAVA="$jdk/bin/java"
quick_start='-XX:TieredStopAtLevel=1 -XX:+UseSerialGC'
set -- --port 'go=exec "$MATRIX_BUILD/toolparity" driver' \
	--port "python=exec \"\$MATRIX_PYTHON\" $ports/python/driver.py" \
	--port "java=exec \"\$MATRIX_JAVA\" $quick_start -jar \"\$MATRIX_BUILD/java/target/driver.jar\"" \
	--port "toolnexus-python=exec \"\$MATRIX_PYTHON\" $ports/python/driver.py --toolnexus \"\${TOOLNEXUS_PYTHON:-}\""

rm -rf "$build/known"
cp -R $ports/known "$build/known"
profile=-Ptoolnexus
[ -z "${TOOLNEXUS_JAVA:-}" ] || profile=
if ! new_jdk=$(find_jdk 21); then
	echo "toolnexus-java is left out: it needs a JDK, 21 or later." >&2
elif ! build_java "$build/toolnexus-java" "$new_jdk" $profile >"$build/toolnexus-java.log" 2>&1; then
	echo "toolnexus-java is left out: Maven could not install it; see $BUILD/toolnexus-java.log." >&2
else
	export MATRIX_NEW_JAVA="$new_jdk/bin/java"
	port="toolnexus-java=exec \"\$MATRIX_NEW_JAVA\" $quick_start -jar \"\$MATRIX_BUILD/toolnexus-java/target/driver.jar\" --toolnexus \"\${TOOLNEXUS_JAVA:-}\""
	set -- "$@" --port "$port"
	if [ ! -f $ports/known/toolnexus-java.json ]; then
		echo "toolnexus-java has no reviewed list of deviations: writing an unreviewed one to $BUILD/known." >&2
		"$kit" run --port "$port" --known "$build/known" --write-known ${MATRIX_FLAGS:-} >/dev/null
	fi
fi

reports=$BUILD/reports
"$kit" run "$@" --known "$build/known" ${MATRIX_FLAGS:-} \
	--json "$reports/matrix.json" --junit "$reports/junit.xml" --markdown "$reports/matrix.md" --html "$reports/matrix.html"
echo "The reports are in $reports."

go test -count=1 -tags matrix -run '^TestMatrix' ./...
