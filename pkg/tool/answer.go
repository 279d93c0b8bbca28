package tool

import "context"

// An Answer is a person's reply to a call that came back pending.
type Answer struct {
	ID   string         `json:"id"` // of the pending request
	OK   bool           `json:"ok"` // false if the person declined
	Data map[string]any `json:"data,omitempty"`
}

type answerKey struct{}

// WithAnswer returns a context for repeating a pending call with its answer.
func WithAnswer(ctx context.Context, a Answer) context.Context {
	return context.WithValue(ctx, answerKey{}, a)
}

// AnswerFrom returns the answer that [WithAnswer] put into ctx, if any.
func AnswerFrom(ctx context.Context) (Answer, bool) {
	a, ok := ctx.Value(answerKey{}).(Answer)
	return a, ok
}
