package decode

// A Fault says what is wrong with a value.
type Fault struct {
	Kind     FaultKind
	Path     string // such as todos[0].status
	Accepted string // what may stand there, in words
	Value    any    // set only for NotInEnum
}

// FaultKind classifies a fault.
type FaultKind int

// The kinds of fault, the one most worth reporting first.
const (
	Missing FaultKind = iota
	Unknown
	WrongType
	NotInEnum
)

// IsOutsideEnum reports whether f is about a string at path that its enum lacks.
// f may be nil.
func (f *Fault) IsOutsideEnum(path string) bool {
	return f != nil && f.Kind == NotInEnum && f.Path == path
}

func wrongType(path, accepted string) *Fault {
	return &Fault{Kind: WrongType, Path: path, Accepted: accepted}
}
