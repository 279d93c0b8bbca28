// Package runner runs scenarios against one port, through godog.
//
// A caller starts with [Handshake], which finds the faults of a driver that would
// fail every scenario. [Run] then skips the scenarios that the port cannot take,
// and hands the others to godog. godog runs several at once, and calls the
// hooks of an attempt (attempt.go) for each. The attempt makes a [steps.World],
// has it do each step, and records the result.
//
// godog's own verdicts are not used: it counts a skip as a pass, and no
// scenarios as success. A scenario passes here only if each of its steps ran.
//
// An attempt that the runner may have spoilt itself records nothing, and Run
// gives that scenario to godog again. That happens when this process was
// suspended meanwhile (pause.go), or when a wait was cut short for a known hang
// and the scenario then hung in another way.
//
// A run stops early if a driver cannot be started, if the port hangs again and
// again, or if the machine keeps failing (progress.go).
package runner
