//go:build unix

package main

import (
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// A client is connected to a "toolparity serve" process.
type client struct {
	t       *testing.T
	session *mcp.ClientSession
	server  *exec.Cmd
	stdin   io.Closer // the server's
}

func serve(t *testing.T, dir string) client {
	server := exec.Command("toolparity", "serve", "--base-dir", dir, "--confine", "--kill-grace-ms", "300")
	server.Stderr = os.Stderr
	stdin, err := server.StdinPipe()
	must(t, err)
	stdout, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() {
		stdin.Close()
		_ = server.Wait()
	})

	mcpClient := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil)
	session, err := mcpClient.Connect(t.Context(), &mcp.IOTransport{Reader: stdout, Writer: stdin}, nil)
	must(t, err)
	return client{t: t, session: session, server: server, stdin: stdin}
}

type object = map[string]any

// expect calls a tool, which must succeed with want in its text. It returns the text.
func (c client) expect(want, name string, arguments object) string {
	c.t.Helper()
	result, err := c.session.CallTool(c.t.Context(), &mcp.CallToolParams{Name: name, Arguments: arguments})
	must(c.t, err)
	text := result.Content[0].(*mcp.TextContent).Text
	if result.IsError || !strings.Contains(text, want) {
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
	http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, "<h1>%s</h1>", greeting())
	}))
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

// An agent writes a web service, runs it, changes it, runs it again and tests it.
func TestADaysWork(t *testing.T) {
	c := serve(t, t.TempDir())
	// start returns the address on which the service listens.
	start := func(id, address string) string {
		c.expect(id, "bash", object{"command": "go run . " + address, "run_in_background": true})
		output := c.expect("ready on", "bash_output", object{"id": id, "until": `ready on \S+\n`, "wait": 300_000})
		return strings.Fields(output)[2]
	}

	c.expect("Wrote", "write", object{"path": "go.mod", "content": "module service\n\ngo 1.22\n"})
	c.expect("Wrote", "write", object{"path": "main.go", "content": service})
	address := start("bg1", "127.0.0.1:0")
	c.expect("# Hello", "webfetch", object{"url": "http://" + address})

	c.expect("1 replacement", "edit", object{"path": "main.go", "oldString": "Hello", "newString": "Bonjour"})
	c.expect("Killed background shell bg1", "kill_shell", object{"id": "bg1"})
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

func TestNoJobOutlivesTheServer(t *testing.T) {
	endings := map[string]struct {
		end       func(client) error
		isOrderly bool
	}{
		"end of input": {
			end:       func(c client) error { return c.stdin.Close() },
			isOrderly: true,
		},
		"SIGTERM": {
			end:       func(c client) error { return c.server.Process.Signal(syscall.SIGTERM) },
			isOrderly: true,
		},
		"SIGKILL": {
			end: func(c client) error { return c.server.Process.Kill() },
		},
	}
	for name, ending := range endings {
		t.Run(name, func(t *testing.T) {
			c := serve(t, t.TempDir())
			background := newStubbornCommand(t)
			foreground := newStubbornCommand(t)
			c.expect("bg1", "bash", object{"command": background.line(), "run_in_background": true})
			go func() {
				params := &mcp.CallToolParams{Name: "bash", Arguments: object{"command": foreground.line()}}
				_, _ = c.session.CallTool(t.Context(), params)
			}()
			background.waitUntilStarted(t)
			foreground.waitUntilStarted(t)

			must(t, ending.end(c))
			if err := c.server.Wait(); err != nil && ending.isOrderly {
				t.Error(err)
			}
			foreground.waitUntilGone(t)
			background.waitUntilGone(t)
		})
	}
}
