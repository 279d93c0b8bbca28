package system

// A Lack is something that a scenario needs and this machine does not offer.
// It says nothing about a port, so the scenario is skipped.
type Lack struct {
	What  string // a noun phrase
	Cause error  // may be nil
}

func (l *Lack) Error() string {
	if l.Cause == nil {
		return "this machine lacks " + l.What
	}
	return "this machine lacks " + l.What + ": " + l.Cause.Error()
}

// The things that a machine may lack.
const (
	Linux              = "Linux"
	MountNamespaces    = "mount namespaces"
	DroppingPrivileges = "a way to drop root's privileges"
	SecondOwner        = "root or a second group"
	ExtendedAttributes = "extended attributes"
)
