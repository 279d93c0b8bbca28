package breaking

import (
	"slices"

	"github.com/toolparity/toolparity/spec"
)

// firstFormatWithFlags is the first that says what an option's flag is.
const firstFormatWithFlags = 2

// judgeFlags reports each flag with which a command line stops working. It goes
// by the loaded flags, since an option has one without saying so.
func (p pair) judgeFlags() {
	if min(p.old.Format, p.new.Format) < firstFormatWithFlags {
		return
	}
	for _, old := range p.old.Flags {
		option := p.at("properties").at(old.Option).about("flag --"+old.Name, nil)
		if option.isRemoved() {
			continue // reported as an option
		}
		i := slices.IndexFunc(p.new.Flags, func(now spec.Flag) bool { return now.Name == old.Name })
		if i < 0 {
			option.report(Breaking, []Party{Callers}, "removed or renamed")
			continue
		}
		now := p.new.Flags[i]
		if now.Syntax != old.Syntax || now.Option != old.Option || now.Property != old.Property {
			option.report(Breaking, []Party{Callers}, "its syntax or its option changed")
		}
	}
}
