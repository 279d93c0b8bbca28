# Checks that what is committed works for a user who has no working copy. It
# installs the binary and runs the suite with it, and then builds a program that
# imports the library. Run it through "make install-check".
set -eu

module=github.com/toolparity/toolparity
repository=$(git rev-parse --show-toplevel)
revision=$(git rev-parse HEAD)
scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
cd "$scratch"

# The binary.
git clone --quiet --no-checkout "$repository" clone
git -C clone checkout --quiet -B installed "$revision"
GOBIN=$scratch/bin go install -C clone -buildvcs=true ./cmd/toolparity
mkdir elsewhere # far from spec/ and features/, so the binary must use its own copies
cd elsewhere
../bin/toolparity --version
../bin/toolparity check
../bin/toolparity run --tier core

# The library. The module is not published, so "go get" must ask git for it, and
# git must take it from the clone. These settings hold for this script only.
export GOPRIVATE=$module
export GIT_CONFIG_COUNT=1
export GIT_CONFIG_KEY_0="url.file://$scratch/clone.insteadOf"
export GIT_CONFIG_VALUE_0="https://$module"
cat >main.go <<'GO'
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/shells"
)

func main() {
	bg := shells.NewRegistry()
	defer bg.Close()
	tk, err := builtins.New(builtins.Config{Background: bg})
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	tk.Execute(ctx, "write", map[string]any{"path": "note.txt", "content": "it works"})
	tk.Execute(ctx, "bash", map[string]any{"command": "cat note.txt", "run_in_background": true})
	bg.Wait(ctx, "bg1")
	fmt.Printf("%q\n", tk.Execute(ctx, "bash_output", map[string]any{"id": "bg1"}).Output)
}
GO
go mod init consumer 2>/dev/null
go get "$module/pkg/builtins@$revision"
go run . | tee printed
grep -qxF '"it works\n[status: exited with code 0]"' printed
