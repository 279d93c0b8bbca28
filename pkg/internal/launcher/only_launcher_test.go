package launcher

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	commandTypes = regexp.MustCompile(`^(Cmd|Command|CommandContext)$`)
	startCalls   = regexp.MustCompile(`^(StartProcess|ForkExec|Exec|CreateProcess.*|ShellExecute|SYS_(V?FORK|CLONE|EXECVE).*)$`)
)

// processStarters gives, for each import path, the names that start a process.
var processStarters = map[string]*regexp.Regexp{
	"os/exec":                  commandTypes,
	"golang.org/x/sys/execabs": commandTypes,
	"os":                       startCalls,
	"syscall":                  startCalls,
	"golang.org/x/sys/unix":    startCalls,
	"golang.org/x/sys/windows": startCalls,
}

// A process that is started elsewhere would escape both a stop and the guardian.
// The test reads the source, so that it covers the files of every system.
func TestNoOtherPackageStartsAProcess(t *testing.T) {
	library := os.DirFS("../..")
	checked := 0
	err := fs.WalkDir(library, ".", func(file string, _ fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case file == "internal/launcher":
			return fs.SkipDir
		case !strings.HasSuffix(file, ".go"), strings.HasSuffix(file, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(library, file)
		if err != nil {
			return err
		}
		checked++
		for _, name := range startersIn(t, string(source)) {
			t.Errorf("pkg/%s uses %s; start processes through the launcher", file, name)
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d files: %v", checked, err)
	}
}

func TestStartersAreRecognised(t *testing.T) {
	const source = `package p
		import (run "os/exec"; "os"; "syscall"; . "golang.org/x/sys/unix")
		var _ = []any{run.LookPath, run.Command, run.Cmd{}, os.Open, os.StartProcess, syscall.ForkExec}`
	want := []string{"a dot import of golang.org/x/sys/unix", "run.Command", "run.Cmd", "os.StartProcess", "syscall.ForkExec"}
	if got := startersIn(t, source); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// startersIn returns each place in a Go file that can start a process.
func startersIn(t *testing.T, source string) (found []string) {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}

	startersByPackageName := map[string]*regexp.Regexp{}
	for _, imported := range file.Imports {
		importPath, _ := strconv.Unquote(imported.Path.Value)
		starters := processStarters[importPath]
		switch {
		case starters == nil:
		case imported.Name == nil:
			startersByPackageName[path.Base(importPath)] = starters
		case imported.Name.Name == ".": // would hide its names from the search below
			found = append(found, "a dot import of "+importPath)
		default:
			startersByPackageName[imported.Name.Name] = starters
		}
	}

	for node := range ast.Preorder(file) {
		selector, ok := node.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		qualifier, ok := selector.X.(*ast.Ident)
		if !ok {
			continue
		}
		if starters := startersByPackageName[qualifier.Name]; starters != nil && starters.MatchString(selector.Sel.Name) {
			found = append(found, qualifier.Name+"."+selector.Sel.Name)
		}
	}
	return found
}
