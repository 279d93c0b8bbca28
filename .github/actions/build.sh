# Builds toolparity as $RUNNER_TEMP/toolparity, for the actions beside this file.
# It changes nothing for the job's later steps: not the PATH, and not their Go.
set -eu

source=$(cd "$(dirname "$0")/../.." && pwd)
version=1.26.8

# The job's own settings are for its own code.
unset GOFLAGS GOOS GOARCH GOROOT GOEXPERIMENT
export GOWORK=off CGO_ENABLED=0

# Any Go from 1.21 on fetches the toolchain that this module needs.
export GOTOOLCHAIN=local
go=go
if ! go env GOVERSION 2>/dev/null | grep -qE '^go1\.(2[1-9]|[3-9][0-9])'; then
	system=$(uname -s | tr '[:upper:]' '[:lower:]')
	machine=$(uname -m | sed 's/x86_64/amd64/; s/aarch64/arm64/')
	mkdir -p "$RUNNER_TEMP/toolparity-go"
	curl --fail --silent --show-error --location --output "$RUNNER_TEMP/toolparity-go/go.tar.gz" "https://go.dev/dl/go$version.$system-$machine.tar.gz"
	tar -xzf "$RUNNER_TEMP/toolparity-go/go.tar.gz" -C "$RUNNER_TEMP/toolparity-go"
	go=$RUNNER_TEMP/toolparity-go/go/bin/go
fi
export GOTOOLCHAIN=auto

# Reports take the kit's version from git, which refuses a checkout of another user.
stamp=auto
git -C "$source" status >/dev/null 2>&1 || stamp=false
"$go" build -C "$source" -buildvcs=$stamp -o "$RUNNER_TEMP/toolparity" ./cmd/toolparity
