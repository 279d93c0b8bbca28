package suite

import (
	"regexp"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"
)

// A document is one parsed file. It holds what the parser's pickles refer to by
// id only, and checks the parts that never reach a pickle.
type document struct {
	*Suite
	name    string
	lines   []string
	dialect *gherkin.Dialect

	lineOf   map[string]int       // by the id of a node
	rowKeys  map[string]string    // likewise
	unfilled map[int]unfilledWord // by line
}

var notInID = regexp.MustCompile(`[^A-Za-z0-9_.-]+`)

func (s *Suite) newDocument(name string, lines []string, feature *messages.Feature) *document {
	d := &document{
		Suite: s, name: name, lines: lines, dialect: gherkin.DialectsBuiltin().GetDialect(feature.Language),
		lineOf: map[string]int{}, rowKeys: map[string]string{}, unfilled: map[int]unfilledWord{},
	}
	d.noteTags(feature.Tags)
	d.checkDescription(feature.Location, feature.Description, amongHeadings)
	var shared *background
	for _, child := range feature.Children {
		switch {
		case child.Background != nil:
			shared = d.noteBackground(child.Background)
		case child.Scenario != nil:
			d.noteScenario(child.Scenario, shared)
		case child.Rule != nil:
			d.noteRule(child.Rule, shared)
		}
	}
	d.checkUsed(shared)
	return d
}

type background struct {
	*messages.Background
	isUsed bool
}

func (d *document) noteRule(rule *messages.Rule, shared *background) {
	d.noteTags(rule.Tags)
	d.checkDescription(rule.Location, rule.Description, amongHeadings)
	var own *background
	for _, child := range rule.Children {
		if child.Background != nil {
			own = d.noteBackground(child.Background)
		} else {
			d.noteScenario(child.Scenario, shared, own)
		}
	}
	d.checkUsed(own)
}

func (d *document) noteBackground(b *messages.Background) *background {
	d.checkDescription(b.Location, b.Description, amongSteps)
	d.noteSteps(b.Steps)
	d.checkPlaceholders(b.Steps, nil)
	return &background{Background: b}
}

func (d *document) checkUsed(b *background) {
	if b != nil && !b.isUsed && len(b.Steps) > 0 {
		d.doubt(d.name, int(b.Location.Line), "no scenario follows this background, so its steps never run")
	}
}

// noteScenario takes the backgrounds that apply, of which any may be nil.
func (d *document) noteScenario(sc *messages.Scenario, backgrounds ...*background) {
	d.lineOf[sc.Id] = int(sc.Location.Line)
	d.noteTags(sc.Tags)
	d.checkDescription(sc.Location, sc.Description, amongSteps)
	d.noteSteps(sc.Steps)
	d.checkOutline(sc)
	steps := len(sc.Steps)
	for _, b := range backgrounds {
		if b != nil {
			b.isUsed = true
			steps += len(b.Steps)
		}
	}
	d.steps += steps
	for _, examples := range sc.Examples {
		d.noteTags(examples.Tags)
		d.checkDescription(examples.Location, examples.Description, amongSteps)
		d.steps += len(examples.TableBody) * steps
		for _, row := range examples.TableBody {
			if len(row.Cells) > 0 {
				d.rowKeys[row.Id] = notInID.ReplaceAllString(row.Cells[0].Value, "-")
			}
		}
	}
}

func (d *document) noteTags(tags []*messages.Tag) {
	for _, tag := range tags {
		d.lineOf[tag.Id] = int(tag.Location.Line)
	}
}

func (d *document) noteSteps(steps []*messages.Step) {
	for _, step := range steps {
		d.lineOf[step.Id] = int(step.Location.Line)
		if step.DataTable != nil {
			d.fail(d.name, int(step.DataTable.Location.Line), "no step takes a table")
		}
	}
}
