// Package suite reads feature files into scenarios, and selects among them.
//
// [Sources.Read] opens the spec and the features folder, and calls [Load]:
//
//  1. walk.go visits the folder, and picks the feature files.
//  2. file.go reads each one, and has the Gherkin library parse it.
//  3. document.go goes through the parsed file, and checks it (see below).
//  4. The library expands the file into "pickles", and pickle.go makes a
//     [Scenario] of each. tags.go reads its tags, and package steps its steps.
//
// Gherkin passes over much in silence: a line with a misspelt keyword becomes a
// description, and a misspelt placeholder stays text. So description.go and
// outline.go look for what was probably meant to run. What surely was is a
// problem, which stops a run. What may have been is a doubt, which a run only
// mentions.
//
// On a loaded [Suite], [Suite.Select] picks the scenarios of a run. The methods
// in trace.go and guards.go say which scenarios cover a part of the spec.
package suite
