package fuzz

import "strings"

const (
	maxLines         = 5 // of a file
	maxExcerptLines  = 2
	maxPatchSections = 2

	byteOrderMark = "\ufeff"
)

// text returns the content of a file. In the core tier, its lines all differ.
func (g *generator) text() string {
	order := g.random.Perm(len(phrases))
	count := g.between(0, maxLines)
	var lines []string
	for _, i := range order[:count] {
		lines = append(lines, phrases[i])
	}
	if len(lines) > 0 && g.strictOneIn(3) {
		// An empty line, or one that is easily taken for the first.
		lines = append(lines, pick(g, []string{"", lines[0], lines[0] + "s"}))
	}

	ending := pick(g, []string{"\n", "\n", ""})
	text := strings.Join(lines, "\n") + ending
	if g.strictOneIn(6) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if g.strictOneIn(12) {
		text = byteOrderMark + text
	}
	return text
}

// excerpt returns one or two lines that the current file had at the start.
func (g *generator) excerpt() []string {
	isNoText := func(r rune) bool { return strings.ContainsRune("\n\r"+byteOrderMark, r) }
	lines := strings.FieldsFunc(g.files[g.path], isNoText)
	if len(lines) == 0 {
		return []string{pick(g, phrases)}
	}
	start := g.random.IntN(len(lines))
	end := start + g.between(1, maxExcerptLines)
	return lines[start:min(end, len(lines))]
}

func (g *generator) patch() string {
	lines := []string{"*** Begin Patch"}
	touched := map[string]bool{}
	for range g.between(1, maxPatchSections) {
		if g.CoreOnly && touched[g.path] {
			break // two sections about one file are strict
		}
		touched[g.path] = true
		lines = append(lines, g.patchSection()...)
		g.path = pick(g, paths)
	}
	isCutOff := g.oneIn(15)
	if !isCutOff {
		lines = append(lines, "*** End Patch")
	}
	return strings.Join(lines, "\n")
}

// patchSection is about the current file. Three in five are updates.
func (g *generator) patchSection() []string {
	switch g.random.IntN(5) {
	case 0:
		return []string{"*** Delete File: " + g.path}
	case 1:
		return []string{"*** Add File: " + g.path, "+" + pick(g, phrases)}
	default:
		return g.updateSection()
	}
}

func (g *generator) updateSection() []string {
	lines := []string{"*** Update File: " + g.path}
	if g.strictOneIn(8) {
		lines = append(lines, "*** Move to: "+pick(g, paths))
	}
	anchor := g.excerpt()[0]
	lines = append(lines, pickByTier(g, []string{"@@"}, []string{"@@ " + anchor}))
	for _, line := range g.excerpt() {
		keepOrRemove := pick(g, []string{" ", "-"})
		lines = append(lines, keepOrRemove+line)
	}
	addsNothing := g.strictOneIn(4)
	if !addsNothing {
		lines = append(lines, "+"+pick(g, phrases))
	}
	return lines
}
