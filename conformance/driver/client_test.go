package driver

import (
	"errors"
	"io"
	"strings"
	"testing"
)

func TestTheDeprecatedClientStillWorks(t *testing.T) {
	requests, toDriver := io.Pipe()
	replies, toClient := io.Pipe()
	go func() {
		defer toClient.Close()
		_ = Serve(t.Context(), requests, toClient, Port{Name: "mine"})
	}()
	client := NewClient(replies, toDriver)
	ask := func(method string) (string, error) {
		request, err := client.Send(method, struct{}{})
		if err != nil {
			t.Fatal(err)
		}
		result, err := request.Wait(t.Context())
		return string(result), err
	}

	hello, err := ask("hello")
	if err != nil || !strings.Contains(hello, `"name":"mine"`) {
		t.Errorf("hello: got %s, %v", hello, err)
	}
	_, err = ask("unknown")
	if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Code != -32601 {
		t.Errorf("an unknown method: got %v", err)
	}
	toDriver.Close()
	if _, err := ask("hello"); !errors.Is(err, ErrClosed) {
		t.Errorf("after the driver's end: got %v", err)
	}
}
