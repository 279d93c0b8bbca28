package ports_test

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/ports/goport"
)

// The error codes of JSON-RPC 2.0.
const (
	noError        = 0
	parseError     = -32700
	invalidRequest = -32600
	unknownMethod  = -32601
	invalidParams  = -32602
)

// noReply is what a notification gets.
const noReply = ""

// reply describes a reply by its id, written as JSON, and its error code.
func reply(id string, code int) string {
	return fmt.Sprintf("id %s, code %d", id, code)
}

// unusualLines holds lines that the runner never sends, each with the reply
// that JSON-RPC 2.0 asks for. The last shows that the driver has carried on.
var unusualLines = []struct {
	line string
	want string
}{
	{line: `{oops`, want: reply("null", parseError)},
	{line: `{"jsonrpc":"2.0","id":"a","method":"hello","params":{"protocol":1}}`, want: reply(`"a"`, noError)},
	{line: `{"jsonrpc":"2.0","id":2.0,"method":"close"}`, want: reply("2", noError)},
	{line: `{"jsonrpc":"2.0","id":null,"method":"close"}`, want: reply("null", noError)},
	{line: `{"jsonrpc":"2.0","method":"dance"}`, want: noReply},
	{line: `{"jsonrpc":"2.0","method":"close"}`, want: noReply},
	{line: `{"jsonrpc":"2.0","method":"cancel","params":{"id":"nobody"}}`, want: noReply},
	{line: `{"jsonrpc":"2.0","id":3,"method":"dance"}`, want: reply("3", unknownMethod)},
	{line: `{"jsonrpc":"2.0","id":4,"method":"open","params":"text"}`, want: reply("4", invalidParams)},
	{line: `{"jsonrpc":"2.0","method":7}`, want: reply("null", invalidRequest)},
	{line: `{"JsonRpc":"2.0","Id":5,"Method":"close"}`, want: reply("null", invalidRequest)},
	{line: `{"jsonrpc":"2.0","id":{},"method":"close"}`, want: reply("null", invalidRequest)},
	{line: `[]`, want: reply("null", invalidRequest)},
	{line: `7`, want: reply("null", invalidRequest)},
	{line: `{"jsonrpc":"2.0","id":6,"method":"close"}`, want: reply("6", noError)},
}

func TestTheGoDriverSpeaksJSONRPC(t *testing.T) {
	port, err := goport.New("test")
	if err != nil {
		t.Fatal(err)
	}
	expectJSONRPC(t, func(in io.Reader, out io.Writer) error {
		return driver.Serve(t.Context(), in, out, port)
	})
}

// expectJSONRPC gives unusualLines to a driver, and checks its replies. The
// function serve runs the driver until its input ends.
func expectJSONRPC(t *testing.T, serve func(in io.Reader, out io.Writer) error) {
	t.Helper()
	var input strings.Builder
	var want []string
	for _, unusual := range unusualLines {
		input.WriteString(unusual.line + "\n")
		if unusual.want != noReply {
			want = append(want, unusual.want)
		}
	}

	var output strings.Builder
	if err := serve(strings.NewReader(input.String()), &output); err != nil {
		t.Fatal(err)
	}
	var got []string
	for line := range strings.Lines(output.String()) {
		got = append(got, parseReply(t, line))
	}

	// Replies may come in any order.
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func parseReply(t *testing.T, line string) string {
	t.Helper()
	var message struct {
		ID    any
		Error struct{ Code int }
	}
	if err := json.Unmarshal([]byte(line), &message); err != nil {
		t.Fatal(err)
	}
	id, err := json.Marshal(message.ID) // this spells 2.0 as 2
	if err != nil {
		t.Fatal(err)
	}
	return reply(string(id), message.Error.Code)
}
