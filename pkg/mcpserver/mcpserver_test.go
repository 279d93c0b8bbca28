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
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func connect(t *testing.T, dir string, options *mcp.ClientOptions) *mcp.ClientSession {
	tk, err := builtins.New(builtins.Config{BaseDir: dir})
	must(t, err)
	requests, toServer := io.Pipe()
	replies, toClient := io.Pipe()
	served := make(chan error)
	go func() { served <- mcpserver.Serve(context.Background(), requests, toClient, tk, mcpserver.Options{}) }()
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, options).Connect(t.Context(), &mcp.IOTransport{Reader: replies, Writer: toServer}, nil)
	must(t, err)
	t.Cleanup(func() {
		session.Close()
		must(t, <-served)
	})
	return session
}

func expect(t *testing.T, session *mcp.ClientSession, name, arguments string, wants ...string) {
	t.Helper()
	res, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: name, Arguments: json.RawMessage(arguments)})
	must(t, err)
	got, _ := json.Marshal(res)
	for _, want := range wants {
		if !strings.Contains(string(got), want) || res.StructuredContent != nil {
			t.Errorf("%s\nlacks %s", got, want)
		}
	}
}

func TestToolsAndResults(t *testing.T) {
	dir := t.TempDir()
	session := connect(t, dir, nil)
	list, err := session.ListTools(t.Context(), nil)
	must(t, err)
	for _, tool := range list.Tools {
		if a := tool.Annotations; a.ReadOnlyHint == *a.DestructiveHint || *a.OpenWorldHint != (tool.Name == "bash" || tool.Name == "webfetch") || len(list.Tools) != 10 {
			t.Errorf("%s: %+v", tool.Name, a)
		}
	}
	expect(t, session, "bash", `{"command": "echo no; exit 3"}`, `"exitCode":3`, `"isError":true`, `"text":"no\n\nbash: command exited with code 3"`)
	expect(t, session, "bash", `{"command": 1}`, `"isError":true`, "command must be a string")
	for name, want := range map[string]string{"a.png": `"type":"image"`, "a.wav": `"type":"audio"`, "a.pdf": `"uri":"attachment:///a.pdf"`} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte("abc"), 0o666))
		expect(t, session, "read", `{"path": "`+name+`"}`, want, `"YWJj"`, "3 bytes")
	}
}

func TestQuestion(t *testing.T) {
	const questions = `{"questions": [{"question": "Why?"}, {"question": "Which?", "options": ["a", "b"], "multiple": true}]}`
	expect(t, connect(t, "", nil), "question", questions, `"isError":true`, `Which? (options: a, b)`)
	reply := &mcp.ElicitResult{Action: "accept", Content: map[string]any{"q1": "so", "q2": []any{"b"}}}
	session := connect(t, "", &mcp.ClientOptions{ElicitationHandler: func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) { return reply, nil }})
	expect(t, session, "question", questions, `{\"answers\":[{\"answer\":\"so\",\"question\":\"Why?\"},{\"answer\":[\"b\"],\"question\":\"Which?\"}]}`)
	reply = &mcp.ElicitResult{Action: "decline"}
	expect(t, session, "question", questions, `{\"declined\":true}`)
}

func TestProgressAndCancellation(t *testing.T) {
	dir := t.TempDir()
	must(t, syscall.Mkfifo(filepath.Join(dir, "held"), 0o666))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	session := connect(t, dir, &mcp.ClientOptions{ProgressNotificationHandler: func(context.Context, *mcp.ProgressNotificationClientRequest) { cancel() }})
	params := &mcp.CallToolParams{Name: "bash", Arguments: map[string]any{"command": "{ sleep 20; echo survived; } >held"}}
	params.SetProgressToken("token")
	go func() { _, _ = session.CallTool(ctx, params) }()
	if printed, err := os.ReadFile(filepath.Join(dir, "held")); err != nil || len(printed) > 0 {
		t.Errorf("progress, and then cancelling, should have stopped the command: %q, %v", printed, err)
	}
}
