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

// exchanges holds odd lines, each with the id and the error code of the reply
// that JSON-RPC 2.0 wants for it. A notification gets none.
var exchanges = [][2]string{
	{`{oops`, "null -32700"},
	{`{"jsonrpc":"2.0","id":"a","method":"hello","params":{"protocol":1}}`, `"a" 0`},
	{`{"jsonrpc":"2.0","id":2.0,"method":"close"}`, "2 0"},
	{`{"jsonrpc":"2.0","id":null,"method":"close"}`, "null 0"},
	{`{"jsonrpc":"2.0","method":"dance"}`, ""},
	{`{"jsonrpc":"2.0","method":"close"}`, ""},
	{`{"jsonrpc":"2.0","method":"cancel","params":{"id":"nobody"}}`, ""},
	{`{"jsonrpc":"2.0","id":3,"method":"dance"}`, "3 -32601"},
	{`{"jsonrpc":"2.0","id":4,"method":"open","params":"text"}`, "4 -32602"},
	{`{"jsonrpc":"2.0","method":7}`, "null -32600"},
	{`{"JsonRpc":"2.0","Id":5,"Method":"close"}`, "null -32600"},
	{`{"jsonrpc":"2.0","id":{},"method":"close"}`, "null -32600"},
	{`[]`, "null -32600"},
	{`7`, "null -32600"},
	{`{"jsonrpc":"2.0","id":6,"method":"close"}`, "6 0"},
}

func expectJSONRPC(t *testing.T, serve func(io.Reader, io.Writer) error) {
	var requests, replies strings.Builder
	var want, got []string
	for _, exchange := range exchanges {
		requests.WriteString(exchange[0] + "\n")
		if exchange[1] != "" {
			want = append(want, exchange[1])
		}
	}
	if err := serve(strings.NewReader(requests.String()), &replies); err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(replies.String()) {
		var reply struct {
			ID    any
			Error struct{ Code int }
		}
		if err := json.Unmarshal([]byte(line), &reply); err != nil {
			t.Fatal(err)
		}
		id, _ := json.Marshal(reply.ID)
		got = append(got, fmt.Sprintf("%s %d", id, reply.Error.Code))
	}
	slices.Sort(got) // replies may come in any order
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestTheGoDriverSpeaksJSONRPC(t *testing.T) {
	port, err := goport.New("test")
	if err != nil {
		t.Fatal(err)
	}
	expectJSONRPC(t, func(in io.Reader, out io.Writer) error { return driver.Serve(t.Context(), in, out, port) })
}
