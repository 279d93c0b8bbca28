// Package promises holds the tests of what this project promises its users: a
// program written against a release keeps working, and a file stored with a
// release keeps opening.
//
// The tests take each release out of git, build it, and compare it with the
// working tree. They need git, apidiff, Python and Maven, so they have the
// build tag "promises". Run them with "make promises".
package promises
