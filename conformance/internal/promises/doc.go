// Package promises holds the tests of what this project promises its users: a
// program written against a release keeps working, and a file stored with a
// release keeps opening.
//
// The tests take each release out of git, build it, and compare it with the
// working tree. release_test.go lists the releases and the promises.
// programs_test.go has those about the Go API, the command line and drivers, and
// files_test.go those about stored files.
//
// They need git, apidiff, Python and Maven, so they have the build tag
// "promises". Run them with "make promises".
package promises
