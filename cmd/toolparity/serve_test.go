//go:build unix

package main

import (
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type client struct {
	t       *testing.T
	session *mcp.ClientSession
	server  *exec.Cmd
	stdin   io.Closer
}

func serve(t *testing.T, dir string) client {
	c := client{t: t, server: exec.Command("toolparity", "serve", "--base-dir", dir, "--confine", "--kill-grace-ms", "300")}
	stdin, _ := c.server.StdinPipe()
	stdout, _ := c.server.StdoutPipe()
	c.stdin, c.server.Stderr = stdin, os.Stderr
	must(t, c.server.Start())
	t.Cleanup(func() { stdin.Close(); _ = c.server.Wait() })
	var err error
	c.session, err = mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.IOTransport{Reader: stdout, Writer: stdin}, nil)
	must(t, err)
	return c
}

type object = map[string]any

func (c client) expect(want, name string, arguments object) string {
	c.t.Helper()
	res, err := c.session.CallTool(c.t.Context(), &mcp.CallToolParams{Name: name, Arguments: arguments})
	must(c.t, err)
	text := res.Content[0].(*mcp.TextContent).Text
	if res.IsError || !strings.Contains(text, want) {
		c.t.Fatalf("%s: want %q in %q", name, want, text)
	}
	return text
}

const service = `package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
)

func greeting() string { return "Hello" }

func main() {
	listener, err := net.Listen("tcp", os.Args[1])
	if err != nil {
		panic(err)
	}
	fmt.Println("ready on", listener.Addr())
	http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintf(w, "<h1>%s</h1>", greeting()) }))
}
`

const serviceTest = `*** Begin Patch
*** Add File: main_test.go
+package main
+
+import "fmt"
+
+func Example() {
+	fmt.Println(greeting())
+	// Output: Bonjour
+}
*** End Patch`

func TestADaysWork(t *testing.T) {
	c := serve(t, t.TempDir())
	start := func(id, address string) string {
		c.expect(id, "bash", object{"command": "go run . " + address, "run_in_background": true})
		return strings.Fields(c.expect("ready on", "bash_output", object{"id": id, "until": `ready on \S+\n`, "wait": 300_000}))[2]
	}
	c.expect("Wrote", "write", object{"path": "go.mod", "content": "module service\n\ngo 1.22\n"})
	c.expect("Wrote", "write", object{"path": "main.go", "content": service})
	address := start("bg1", "127.0.0.1:0")
	c.expect("# Hello", "webfetch", object{"url": "http://" + address})
	c.expect("1 replacement", "edit", object{"path": "main.go", "oldString": "Hello", "newString": "Bonjour"})
	c.expect("Killed", "kill_shell", object{"id": "bg1"})
	start("bg2", address)
	c.expect("# Bonjour", "webfetch", object{"url": "http://" + address})
	c.expect("Applied", "apply_patch", object{"patchText": serviceTest})
	c.expect("--- PASS: Example", "bash", object{"command": "go test -v", "timeout": 300_000})
	c.expect("bg2 [running]", "list_shells", nil)

	c.stdin.Close()
	must(t, c.server.Wait())
	if conn, err := net.Dial("tcp", address); err == nil {
		conn.Close()
		t.Error("the service outlived the session")
	}
}

// holdPipe makes a named pipe. Once a process has opened it and written a byte,
// the function that started returns waits until no process holds it.
func holdPipe(t *testing.T, path string) (started func() (gone func())) {
	must(t, syscall.Mkfifo(path, 0o666))
	return func() func() {
		pipe, err := os.Open(path)
		must(t, err)
		_, err = pipe.Read(make([]byte, 1))
		must(t, err)
		return func() {
			defer pipe.Close()
			_ = pipe.SetReadDeadline(time.Now().Add(20 * time.Second))
			_, err := io.ReadAll(pipe)
			must(t, err)
		}
	}
}

func stubborn(pipe string) string {
	return "trap '' TERM; exec 3>'" + pipe + "'; echo >&3; sleep 60 & wait"
}

func TestNoJobOutlivesTheServer(t *testing.T) {
	for _, end := range []os.Signal{nil, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(fmt.Sprint(end), func(t *testing.T) {
			dir := t.TempDir()
			c, background, foreground := serve(t, dir), holdPipe(t, filepath.Join(dir, "a")), holdPipe(t, filepath.Join(dir, "b"))
			c.expect("bg1", "bash", object{"command": stubborn("a"), "run_in_background": true})
			go func() {
				_, _ = c.session.CallTool(t.Context(), &mcp.CallToolParams{Name: "bash", Arguments: object{"command": stubborn("b")}})
			}()
			defer background()()
			defer foreground()()
			if end == nil {
				c.stdin.Close()
			} else {
				must(t, c.server.Process.Signal(end))
			}
			if err := c.server.Wait(); err != nil && end != syscall.SIGKILL {
				t.Error(err)
			}
		})
	}
}

func TestInterruptedRunLeavesNothing(t *testing.T) {
	dir, scratch := t.TempDir(), t.TempDir()
	started := holdPipe(t, filepath.Join(dir, "pipe"))
	feature := fmt.Sprintf("Feature: a\n@id:a @core\nScenario: a\nWhen I run %q\nThen the result is \"\"\n", stubborn(filepath.Join(dir, "pipe")))
	must(t, os.WriteFile(filepath.Join(dir, "a.feature"), []byte(feature), 0o666))
	run := exec.Command("toolparity", "run", "--features", dir)
	run.Env = append(os.Environ(), "TMPDIR="+scratch)
	must(t, run.Start())
	defer started()()
	must(t, run.Process.Signal(os.Interrupt))
	_ = run.Wait()
	if left, _ := os.ReadDir(scratch); len(left) > 0 || run.ProcessState.ExitCode() != exitCannotRun {
		t.Errorf("%v; left: %v", run.ProcessState, left)
	}
}
