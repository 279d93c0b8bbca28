package tool

// An Output is a [Result] whose metadata is a struct of type M. Generated
// handlers and typed calls use it.
type Output[M any] struct {
	Text     string
	IsError  bool
	Metadata M
	Parts    []Part
}

// With returns o with the given metadata.
func (o Output[M]) With(metadata M) Output[M] {
	o.Metadata = metadata
	return o
}

// WithNotice is like [Result.WithNotice].
func (o Output[M]) WithNotice(notice string) Output[M] {
	o.Text = addNotice(o.Text, notice)
	return o
}

// Err returns the text as a [Failure] if IsError is set, and otherwise nil.
func (o Output[M]) Err() error {
	if !o.IsError {
		return nil
	}
	return Failure(o.Text)
}

// A Failure is an error whose text is the complete output of a failed call. Any
// other error is shown with the tool's name in front; see [ErrorResult].
type Failure string

func (f Failure) Error() string { return string(f) }
