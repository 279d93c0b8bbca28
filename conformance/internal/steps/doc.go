// Package steps defines the steps that a feature file may use, and runs them.
//
// # From a line to a step
//
// The vocabulary (vocabulary*.go) is a list of [Definition] values. Each has a
// form, such as
//
//	the file {text} holds {text}
//
// and names the method of [World] that does the step. That method has one
// parameter for each parameter of the form:
//
//	func (w *World) fileHolds(path, expected string) error
//
// [Parse] finds the form that a line fits, reads its values, and returns a
// [Step]. Only the parser looks at a step's wording. Code that reads a scenario
// without running it, such as [Uses] and [Stale], goes by the role of each
// definition and the kinds of its values.
//
// # Running a scenario
//
// [NewWorld] gives a scenario a folder of its own, a socket for its probes and a
// driver from the port's pool. [World.Do] fills in the placeholders of a step,
// such as {{dir}}, and calls the step's method. The first step that needs the
// toolkit opens it, so earlier steps can set options.
//
// Every request takes the path in requests.go, which records it for the report
// and checks the reply against the protocol. The result of a call is checked
// against the spec too, and then kept for the checking steps (check_*.go).
//
// [World.End] stops all that the scenario started, and turns the error at which
// it stopped into the failure that a report shows.
//
// # Errors
//
// A step's error says whose fault it is. A [fault.Error] is a verdict on the
// port, unless its kind is the runner's trouble: that is for a fault of the
// machine or of the scenario's text. A [system.Lack] skips the scenario.
//
// Feature files depend on the wording of the steps, and lists of known
// deviations on the wording of the failures. Neither may change.
//
// # Adding a step
//
// Write its method, add its definition to a section of the vocabulary, and run
// "make generate" for docs/steps.md. A step that checks something also needs a
// passing and a failing case in check_*_test.go; a test says so if it has none.
package steps
