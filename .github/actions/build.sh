# Builds toolparity as $RUNNER_TEMP/toolparity, for the actions beside this file.
# The job's later steps keep their PATH and their own version of Go.
set -eu

repository=$(cd "$(dirname "$0")/../.." && pwd)
version_to_download=1.26.8

# Any Go from 1.21 on will do, because it fetches the toolchain that this module needs.
has_recent_go() {
	GOTOOLCHAIN=local go env GOVERSION 2>/dev/null | grep -qE '^go1\.(2[1-9]|[3-9][0-9])'
}

# Usage: download_go FOLDER
download_go() {
	system=$(uname -s | tr '[:upper:]' '[:lower:]')
	machine=$(uname -m | sed 's/x86_64/amd64/; s/aarch64/arm64/')
	url=https://go.dev/dl/go$version_to_download.$system-$machine.tar.gz
	mkdir -p "$1"
	curl --fail --silent --show-error --location --output "$1/go.tar.gz" "$url"
	tar -xzf "$1/go.tar.gz" -C "$1"
}

# The job may have set these for its own code. They must not affect this build.
unset GOFLAGS GOOS GOARCH GOROOT GOEXPERIMENT
export GOWORK=off
export CGO_ENABLED=0
export GOTOOLCHAIN=auto

if has_recent_go; then
	go=go
else
	download_go "$RUNNER_TEMP/toolparity-go"
	go=$RUNNER_TEMP/toolparity-go/go/bin/go
fi

# Go asks git for the version that reports show. But git refuses a checkout that
# another user owns, and that would fail the build.
if git -C "$repository" status >/dev/null 2>&1; then
	buildvcs=auto
else
	buildvcs=false
fi
"$go" build -C "$repository" -buildvcs=$buildvcs -o "$RUNNER_TEMP/toolparity" ./cmd/toolparity
