package suite

import (
	"regexp"
	"slices"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"
)

// A document is one parsed feature file.
//
// Its visit methods go through the parser's tree. They check the parts that
// never reach a scenario, and record what pickle.go needs afterwards.
type document struct {
	loader  *loader
	name    string
	lines   []string
	dialect *gherkin.Dialect // the keywords of the file's language

	// A pickle refers to a tag, a step or a row of examples by its id only.
	lineByID    map[string]int
	rowNameByID map[string]string

	unfilledByLine map[int]unfilledWord
}

// A background remembers whether any scenario runs its steps.
type background struct {
	line      int
	stepCount int
	isUsed    bool
}

// notAllowedInID matches what must go when a row's first cell becomes part of an id.
var notAllowedInID = regexp.MustCompile(`[^A-Za-z0-9_.-]+`)

func newDocument(l *loader, name string, lines []string, language string) *document {
	return &document{
		loader:         l,
		name:           name,
		lines:          lines,
		dialect:        gherkin.DialectsBuiltin().GetDialect(language),
		lineByID:       map[string]int{},
		rowNameByID:    map[string]string{},
		unfilledByLine: map[int]unfilledWord{},
	}
}

func (d *document) fail(line int, format string, args ...any) {
	d.loader.fail(d.name, line, format, args...)
}

func (d *document) doubt(line int, format string, args ...any) {
	d.loader.doubt(d.name, line, format, args...)
}

func lineOf(location *messages.Location) int {
	return int(location.Line)
}

func (d *document) visitFeature(feature *messages.Feature) {
	d.visitTags(feature.Tags)
	d.checkDescription(feature.Location, feature.Description, amongHeadings)
	var backgrounds []*background // at most one
	for _, child := range feature.Children {
		switch {
		case child.Background != nil:
			backgrounds = append(backgrounds, d.visitBackground(child.Background))
		case child.Scenario != nil:
			d.visitScenario(child.Scenario, backgrounds)
		case child.Rule != nil:
			d.visitRule(child.Rule, backgrounds)
		}
	}
	d.checkAreUsed(backgrounds)
}

// visitRule takes the feature's background, which runs before the rule's own.
func (d *document) visitRule(rule *messages.Rule, inherited []*background) {
	d.visitTags(rule.Tags)
	d.checkDescription(rule.Location, rule.Description, amongHeadings)
	var own []*background // at most one
	for _, child := range rule.Children {
		if child.Background != nil {
			own = append(own, d.visitBackground(child.Background))
		} else {
			d.visitScenario(child.Scenario, slices.Concat(inherited, own))
		}
	}
	d.checkAreUsed(own)
}

func (d *document) visitBackground(b *messages.Background) *background {
	d.checkDescription(b.Location, b.Description, amongSteps)
	d.visitSteps(b.Steps)
	d.checkPlaceholders(b.Steps, nil)
	return &background{line: lineOf(b.Location), stepCount: len(b.Steps)}
}

func (d *document) checkAreUsed(backgrounds []*background) {
	for _, b := range backgrounds {
		if !b.isUsed && b.stepCount > 0 {
			d.doubt(b.line, "no scenario follows this background, so its steps never run")
		}
	}
}

func (d *document) visitScenario(sc *messages.Scenario, backgrounds []*background) {
	d.lineByID[sc.Id] = lineOf(sc.Location)
	d.visitTags(sc.Tags)
	d.checkDescription(sc.Location, sc.Description, amongSteps)
	d.visitSteps(sc.Steps)
	d.checkOutline(sc)

	stepsPerRun := len(sc.Steps)
	for _, b := range backgrounds {
		b.isUsed = true
		stepsPerRun += b.stepCount
	}
	d.loader.stepCount += stepsPerRun
	for _, examples := range sc.Examples {
		d.visitExamples(examples)
		d.loader.stepCount += len(examples.TableBody) * stepsPerRun
	}
}

func (d *document) visitExamples(examples *messages.Examples) {
	d.visitTags(examples.Tags)
	d.checkDescription(examples.Location, examples.Description, amongSteps)
	for _, row := range examples.TableBody {
		if len(row.Cells) > 0 {
			d.rowNameByID[row.Id] = notAllowedInID.ReplaceAllString(row.Cells[0].Value, "-")
		}
	}
}

func (d *document) visitTags(tags []*messages.Tag) {
	for _, tag := range tags {
		d.lineByID[tag.Id] = lineOf(tag.Location)
	}
}

func (d *document) visitSteps(steps []*messages.Step) {
	for _, step := range steps {
		d.lineByID[step.Id] = lineOf(step.Location)
		if step.DataTable != nil {
			d.fail(lineOf(step.DataTable.Location), "no step takes a table")
		}
	}
}
