package decode

import (
	"encoding/json"
	"errors"
	"math"
	"strconv"
)

// Unbounded stands for a missing maximum, and its negative for a missing minimum.
var Unbounded = math.Inf(1)

// Number accepts a number within bounds. It cuts off a fraction, and gives the
// nearest int for a number that no int holds.
func Number(minimum, maximum float64) Func[int] {
	return numberRule{noun: "a number", minimum: minimum, maximum: maximum}.decode
}

// Integer is like [Number] but refuses a fraction.
func Integer(minimum, maximum float64) Func[int] {
	return numberRule{noun: "an integer", mustBeWhole: true, minimum: minimum, maximum: maximum}.decode
}

type numberRule struct {
	noun             string
	mustBeWhole      bool
	minimum, maximum float64
}

func (r numberRule) decode(value any, path string) (int, *Fault) {
	number, isNumber := toFloat(value)
	switch {
	case !isNumber, math.IsNaN(number):
		return 0, wrongType(path, r.noun)
	case r.mustBeWhole && number != math.Trunc(number):
		return 0, wrongType(path, r.noun)
	case number < r.minimum:
		return 0, wrongType(path, r.noun+" of at least "+formatBound(r.minimum))
	case number > r.maximum:
		return 0, wrongType(path, r.noun+" of at most "+formatBound(r.maximum))
	case number >= math.MaxInt:
		return math.MaxInt, nil
	case number <= math.MinInt:
		return math.MinInt, nil
	}
	return int(number), nil
}

func formatBound(bound float64) string { return strconv.FormatFloat(bound, 'f', -1, 64) }

func toFloat(value any) (float64, bool) {
	switch value := value.(type) {
	case int:
		return float64(value), true
	case json.Number:
		number, err := value.Float64()
		isTooLarge := errors.Is(err, strconv.ErrRange) // number is then infinite, which will do
		return number, err == nil || isTooLarge
	}
	return as[float64](value)
}
