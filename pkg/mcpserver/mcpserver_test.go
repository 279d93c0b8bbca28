//go:build unix

package mcpserver_test

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/mcpserver"
	"github.com/toolparity/toolparity/pkg/tool"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// connect serves the default tools in dir, and returns a client's session.
func connect(t *testing.T, dir string, options *mcp.ClientOptions) *mcp.ClientSession {
	tk, err := builtins.New(builtins.Config{BaseDir: dir})
	must(t, err)
	return connectTo(t, tk, options)
}

func connectTo(t *testing.T, tk *tool.Toolkit, options *mcp.ClientOptions) *mcp.ClientSession {
	requests, toServer := io.Pipe()
	replies, toClient := io.Pipe()
	served := make(chan error)
	go func() {
		served <- mcpserver.Serve(context.Background(), requests, toClient, tk, mcpserver.Options{})
	}()

	client := mcp.NewClient(&mcp.Implementation{Name: "test"}, options)
	session, err := client.Connect(t.Context(), &mcp.IOTransport{Reader: replies, Writer: toServer}, nil)
	must(t, err)
	t.Cleanup(func() {
		session.Close()
		must(t, <-served)
	})
	return session
}

// expect calls a tool, and looks for each wanted text in the result's JSON.
func expect(t *testing.T, session *mcp.ClientSession, name, arguments string, wants ...string) {
	t.Helper()
	params := &mcp.CallToolParams{Name: name, Arguments: json.RawMessage(arguments)}
	result, err := session.CallTool(t.Context(), params)
	must(t, err)
	got, err := json.Marshal(result)
	must(t, err)
	if result.StructuredContent != nil {
		t.Errorf("a client might show the structured content instead of the text: %s", got)
	}
	for _, want := range wants {
		if !strings.Contains(string(got), want) {
			t.Errorf("%s\nlacks %s", got, want)
		}
	}
}

func TestHooksSeeAnUnknownTool(t *testing.T) {
	seen := make(chan string, 2)
	mendName := func(ctx context.Context, call tool.Call, next tool.Handler) tool.Result {
		seen <- call.Name
		call.Name = strings.ToLower(call.Name)
		return next(ctx, call)
	}
	tk, err := builtins.New(builtins.Config{})
	must(t, err)
	session := connectTo(t, tk.With(tool.Hooks{Wrap: mendName}), nil)

	_, err = session.CallTool(t.Context(), &mcp.CallToolParams{Name: "nothing"})
	if err == nil || !strings.Contains(err.Error(), `unknown tool "nothing"`) {
		t.Errorf("want MCP's own error, got %v", err)
	}
	expect(t, session, "Bash", `{"command": "echo hi; exit 3"}`, "exited with code 3")
	if len(seen) != 2 {
		t.Errorf("the hook saw %d calls of 2", len(seen))
	}
}

func TestHintsBecomeAnnotations(t *testing.T) {
	list, err := connect(t, t.TempDir(), nil).ListTools(t.Context(), nil)
	must(t, err)
	if len(list.Tools) != 10 {
		t.Errorf("got %d tools, want the ten default ones", len(list.Tools))
	}
	for _, tool := range list.Tools {
		annotations := tool.Annotations
		if annotations.ReadOnlyHint == *annotations.DestructiveHint {
			t.Errorf("%s must be either read-only or destructive", tool.Name)
		}
		wantOpenWorld := tool.Name == "bash" || tool.Name == "webfetch"
		if *annotations.OpenWorldHint != wantOpenWorld {
			t.Errorf("%s: want openWorldHint %t", tool.Name, wantOpenWorld)
		}
	}
}

func TestAFailureIsAResult(t *testing.T) {
	session := connect(t, t.TempDir(), nil)
	expect(t, session, "bash", `{"command": "echo no; exit 3"}`,
		`"isError":true`, `"exitCode":3`, `"text":"no\n\nbash: command exited with code 3"`)
	expect(t, session, "bash", `{"command": 1}`, `"isError":true`, "command must be a string")
}

func TestMediaBecomesContent(t *testing.T) {
	dir := t.TempDir()
	session := connect(t, dir, nil)
	wantByFile := map[string]string{
		"a.png": `"type":"image"`,
		"a.wav": `"type":"audio"`,
		"a.pdf": `"uri":"attachment:///a.pdf"`,
	}
	const abcInBase64 = `"YWJj"`
	for name, want := range wantByFile {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte("abc"), 0o666))
		expect(t, session, "read", `{"path": "`+name+`"}`, want, abcInBase64, "3 bytes")
	}
}

const questions = `{"questions": [
	{"question": "Why?"},
	{"question": "Which?", "options": ["a", "b"], "multiple": true}
]}`

// responding makes a client whose user gives that response to every form.
func responding(response *mcp.ElicitResult) *mcp.ClientOptions {
	return &mcp.ClientOptions{
		ElicitationHandler: func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			return response, nil
		},
	}
}

func TestAClientWithoutFormsGetsTheQuestionsAsText(t *testing.T) {
	expect(t, connect(t, "", nil), "question", questions, `"isError":true`, `Which? (options: a, b)`)
}

func TestAFormAnswersTheQuestions(t *testing.T) {
	response := &mcp.ElicitResult{Action: "accept", Content: map[string]any{"q1": "so", "q2": []any{"b"}}}
	expect(t, connect(t, "", responding(response)), "question", questions,
		`{\"answers\":[{\"answer\":\"so\",\"question\":\"Why?\"},{\"answer\":[\"b\"],\"question\":\"Which?\"}]}`)
}

func TestAFormMayBeDeclined(t *testing.T) {
	response := &mcp.ElicitResult{Action: "decline"}
	expect(t, connect(t, "", responding(response)), "question", questions, `{\"declined\":true}`)
}

// The client cancels its request when the first progress arrives.
func TestProgressAndCancellation(t *testing.T) {
	dir := t.TempDir()
	pipe := filepath.Join(dir, "pipe")
	must(t, syscall.Mkfifo(pipe, 0o666))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	session := connect(t, dir, &mcp.ClientOptions{
		ProgressNotificationHandler: func(context.Context, *mcp.ProgressNotificationClientRequest) {
			cancel()
		},
	})
	params := &mcp.CallToolParams{
		Name:      "bash",
		Arguments: map[string]any{"command": "{ sleep 20; echo survived; } >pipe"},
	}
	params.SetProgressToken("token")
	go func() { _, _ = session.CallTool(ctx, params) }()

	printed, err := os.ReadFile(pipe) // returns when the command is gone
	must(t, err)
	if len(printed) > 0 {
		t.Errorf("the command was not stopped, and printed %q", printed)
	}
}
