// Package render writes a report for people and for CI systems.
//
// Each format has a file and one function: [Text], [Markdown], [JUnit], and
// [HTML] with its template page.html. They share three parts:
//
//   - matrix.go turns the report, which is ordered by port, into rows of
//     scenarios and totals by tier.
//   - failure.go describes one failed scenario.
//   - remarks.go and descriptions.go say what concerns a whole port or report.
//
// In every format, text from ports and commands stays text. It goes through
// [words.Visible], and then through the escaping of that format.
package render
