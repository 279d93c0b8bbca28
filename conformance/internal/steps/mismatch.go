package steps

import (
	"fmt"
	"strconv"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/report"
)

// The functions in this file make the fault of a failed comparison. In each,
// "what" is the message. They differ in how they show the two sides, and in what
// they record as seen, which a list of known deviations pins.

const (
	// maxShown is how much of one side a report shows.
	maxShown = 2000

	// leadInBytes is how much of two long texts is shown before they differ.
	leadInBytes = 40
)

// varyingMismatch is for short sides that change between runs, such as times.
// Only the message counts as seen.
func varyingMismatch(what, expected, actual string) *fault.Error {
	f := fault.New(report.Mismatch, "%s", what)
	f.Expected = expected
	f.Actual = actual
	return f
}

// textMismatch quotes two texts, so that whitespace shows. Of long ones it shows
// the part where they start to differ.
func textMismatch(what, expected, actual string) *fault.Error {
	from := 0
	if len(expected) > maxShown || len(actual) > maxShown {
		from = max(commonPrefixLength(expected, actual)-leadInBytes, 0)
	}
	f := varyingMismatch(what, quoteFrom(expected, from), quoteFrom(actual, from))
	return f.SeenAs(what + ": " + actual)
}

func commonPrefixLength(a, b string) int {
	shorter := min(len(a), len(b))
	for i := range shorter {
		if a[i] != b[i] {
			return i
		}
	}
	return shorter
}

// quoteFrom quotes as much of text as a report shows, from an offset on.
func quoteFrom(text string, from int) string {
	end := min(from+maxShown, len(text))
	part := text[from:end]
	if len(part) == len(text) {
		return strconv.Quote(text)
	}
	return fmt.Sprintf("%q (from byte %d of %d)", part, from, len(text))
}

// jsonMismatch is for a comparison of [allFields].
func jsonMismatch(what string, expected, actual any) *fault.Error {
	f := varyingMismatch(what, ShowJSON(expected, maxShown), ShowJSON(actual, maxShown))
	return f.SeenAs(what + ": " + wholeJSON(actual))
}

// fieldsMismatch is for a comparison of [namedFields]. The other fields were
// ignored, so they are no part of what was seen.
func fieldsMismatch(what string, expected, actual any) *fault.Error {
	compared := comparedPart(expected, actual)
	return jsonMismatch(what, expected, actual).SeenAs(what + ": " + wholeJSON(compared))
}

// comparedPart returns actual without the fields that expected does not name.
func comparedPart(expected, actual any) any {
	switch actual := actual.(type) {
	case object:
		part := object{}
		for name, expectedField := range asObject(expected) {
			if field, isPresent := actual[name]; isPresent {
				part[name] = comparedPart(expectedField, field)
			}
		}
		return part
	case []any:
		part := make([]any, len(actual))
		for i, item := range actual {
			part[i] = comparedPart(itemOrLast(asList(expected), i), item)
		}
		return part
	default:
		return actual
	}
}

// itemOrLast lets the last expected item stand for any surplus ones.
func itemOrLast(items []any, i int) any {
	if len(items) == 0 {
		return nil
	}
	return items[min(i, len(items)-1)]
}
