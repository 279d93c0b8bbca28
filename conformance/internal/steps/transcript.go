package steps

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/toolparity/toolparity/conformance/report"
)

const (
	// A long transcript keeps its first exchanges and its latest ones.
	keptFirstExchanges = 12
	keptLastExchanges  = 12

	maxRecordedCharacters = 600 // of one request or reply
)

// A transcript is what a scenario has asked of its driver, for the report of a
// failure. It is safe for concurrent use.
type transcript struct {
	mu        sync.Mutex
	exchanges []*exchange
	omitted   int
}

type exchange struct {
	method string
	params object
	reply  string
}

func (t *transcript) addRequest(method string, params object) *exchange {
	e := &exchange{method: method, params: params, reply: "(no reply)"}
	t.add(e)
	return e
}

// addNotification is for a message that never gets a reply.
func (t *transcript) addNotification(method string, params object) {
	t.add(&exchange{method: method, params: params})
}

func (t *transcript) add(e *exchange) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.exchanges = append(t.exchanges, e)
	if len(t.exchanges) > keptFirstExchanges+keptLastExchanges {
		t.exchanges = slices.Delete(t.exchanges, keptFirstExchanges, keptFirstExchanges+1)
		t.omitted++
	}
}

func (t *transcript) setReply(e *exchange, reply string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	e.reply = reply
}

func (t *transcript) isEmpty() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.exchanges) == 0
}

// forReport applies shorten to the strings in each request.
func (t *transcript) forReport(shorten *strings.Replacer) []report.Exchange {
	t.mu.Lock()
	defer t.mu.Unlock()
	var shown []report.Exchange
	for _, e := range t.exchanges {
		params := ShowJSON(mapStrings(e.params, shorten.Replace), maxRecordedCharacters)
		shown = append(shown, report.Exchange{Request: e.method + " " + params, Reply: e.reply})
	}
	if t.omitted > 0 {
		gap := report.Exchange{Request: fmt.Sprintf("… %d more", t.omitted)}
		shown = slices.Insert(shown, keptFirstExchanges, gap)
	}
	return shown
}

// portHasActed reports whether the driver has got any request in this scenario.
func (w *World) portHasActed() bool { return !w.transcript.isEmpty() }

// shownTranscript has the placeholders back in the requests, as the scenario
// wrote them.
func (w *World) shownTranscript() []report.Exchange {
	return w.transcript.forReport(strings.NewReplacer(
		w.hub.Command(), probePlaceholder,
		w.relativeDir(), relDirPlaceholder,
		w.dir, dirPlaceholder,
	))
}
