// Package conformance runs the toolparity suite against ports. A port is an
// implementation of the tools, in any language. The suite reaches it through a
// driver: a process that speaks the protocol of docs/protocol.md.
//
// [Run] first reads the spec, the feature files and the lists of known
// deviations, so that a fault in any of them shows before a driver starts. Then
// it takes the ports in turn. For each, it starts drivers, runs the selected
// scenarios, and compares the results and the declared capabilities with the
// port's list. That gives one column of a [Report].
//
// [WriteText], [WriteJSON], [WriteJUnit], [WriteMarkdown] and [WriteHTML] show a
// report. [ReadJSON] and [Merge] put the reports of several runs side by side.
// To run the suite under "go test", see package conformancetest.
//
// Scenarios start a small helper program, the probe. A program that imports this
// package doubles as that probe: when it is started with the probe's own
// arguments, it acts as one before main runs.
package conformance
