package steps

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/report"
)

const (
	loggedRequests = 24
	maxLogged      = 600 // characters of one request or reply
)

// log keeps the first requests and the latest ones.
func (w *World) log(r *request) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.requests = append(w.requests, r)
	if len(w.requests) > loggedRequests {
		w.requests = slices.Delete(w.requests, loggedRequests/2, loggedRequests/2+1)
		w.omitted++
	}
}

// portHasActed reports whether the driver has got any request in this scenario.
func (w *World) portHasActed() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return len(w.requests) > 0
}

func (w *World) transcript() []report.Exchange {
	w.mu.Lock()
	defer w.mu.Unlock()
	short := strings.NewReplacer(w.hub.Command(), "{{probe}}", w.relativeDir(), "{{reldir}}", w.dir, "{{dir}}")
	var calls []report.Exchange
	for _, r := range w.requests {
		params, _ := mapStrings(r.params, short.Replace).(map[string]any)
		calls = append(calls, report.Exchange{Request: r.method + " " + ShowJSON(params, maxLogged), Reply: r.reply})
	}
	if w.omitted > 0 {
		calls = slices.Insert(calls, loggedRequests/2, report.Exchange{Request: fmt.Sprintf("… %d more", w.omitted)})
	}
	return calls
}
