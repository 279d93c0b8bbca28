package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"strings"
)

// A mutant is a file with one stretch of its text replaced.
type mutant struct {
	name     string // has no line number, so it outlasts changes elsewhere in the file
	file     string
	line     int
	original string // the whole file

	start       int // the stretch, as offsets into original
	end         int
	replacement string
}

func (m mutant) source() string {
	return m.original[:m.start] + m.replacement + m.original[m.end:]
}

// swaps says what each operator becomes.
var swaps = map[token.Token][]string{
	token.EQL:        {"!="},
	token.NEQ:        {"=="},
	token.LSS:        {"<=", ">="},
	token.LEQ:        {"<", ">"},
	token.GTR:        {">=", "<="},
	token.GEQ:        {">", "<"},
	token.LAND:       {"||"},
	token.LOR:        {"&&"},
	token.ADD:        {"-"},
	token.SUB:        {"+"},
	token.MUL:        {"/"},
	token.QUO:        {"*"},
	token.REM:        {"*"},
	token.ADD_ASSIGN: {"-="},
	token.SUB_ASSIGN: {"+="},
	token.INC:        {"--"},
	token.DEC:        {"++"},
	token.BREAK:      {"continue"},
	token.CONTINUE:   {"break"},
}

// opposites says what each of these names becomes.
var opposites = map[string]string{
	"true":  "false",
	"false": "true",
	"min":   "max",
	"max":   "min",
}

// A mutator collects the mutants of one file.
type mutator struct {
	file      string
	source    string
	positions *token.File
	function  string // the one that is being visited, or "" outside any

	mutants   []mutant
	timesUsed map[string]int // for each name
}

// mutantsOf returns every change that the operators can make to one file.
func mutantsOf(file, source string) ([]mutant, error) {
	files := token.NewFileSet()
	parsed, err := parser.ParseFile(files, file, source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	m := &mutator{file: file, source: source, positions: files.File(parsed.Pos()), timesUsed: map[string]int{}}
	for _, declaration := range parsed.Decls {
		m.function = ""
		if function, ok := declaration.(*ast.FuncDecl); ok {
			m.function = function.Name.Name
		}
		if mayMutate(file) {
			ast.Inspect(declaration, m.visit)
		}
	}
	return m.mutants, nil
}

// visit applies each operator that fits a node.
func (m *mutator) visit(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.BinaryExpr:
		m.swap(n.OpPos, n.Op)
	case *ast.IncDecStmt:
		m.swap(n.TokPos, n.Tok)
	case *ast.BranchStmt:
		m.swap(n.TokPos, n.Tok)
	case *ast.AssignStmt:
		m.swap(n.TokPos, n.Tok)
		if n.Tok != token.DEFINE { // without a definition, the rest would not compile
			m.remove(n)
		}
	case *ast.ExprStmt:
		m.remove(n)
	case *ast.IfStmt:
		m.makeFalse(n.Cond)
	case *ast.UnaryExpr:
		if n.Op == token.NOT {
			m.replace(n.OpPos, n.OpPos+1, "")
		}
	case *ast.BasicLit:
		if n.Kind == token.INT {
			m.replace(n.Pos(), n.End(), "("+n.Value+" + 1)")
		}
	case *ast.Ident:
		if opposite, ok := opposites[n.Name]; ok {
			m.replace(n.Pos(), n.End(), opposite)
		}
	}
	return true
}

func (m *mutator) swap(at token.Pos, operator token.Token) {
	end := at + token.Pos(len(operator.String()))
	for _, other := range swaps[operator] {
		m.replace(at, end, other)
	}
}

func (m *mutator) remove(statement ast.Stmt) {
	m.replace(statement.Pos(), statement.End(), "")
}

// makeFalse keeps the condition in the source, since it may be the only use of
// a variable. The mutant's name says just "false".
func (m *mutator) makeFalse(condition ast.Expr) {
	change := m.stretch(condition.Pos(), condition.End())
	change.replacement = "false && (" + m.source[change.start:change.end] + ")"
	m.add(change, "false")
}

func (m *mutator) replace(from, to token.Pos, replacement string) {
	change := m.stretch(from, to)
	change.replacement = replacement
	m.add(change, replacement)
}

// stretch returns a mutant that still lacks its replacement and its name.
func (m *mutator) stretch(from, to token.Pos) mutant {
	return mutant{
		file:     m.file,
		line:     m.positions.Line(from),
		original: m.source,
		start:    m.positions.Offset(from),
		end:      m.positions.Offset(to),
	}
}

// add names a mutant and keeps it. The name shows the changed line, as in
// "a [<→<=] b", where shown is what follows the arrow.
func (m *mutator) add(change mutant, shown string) {
	lineStart := strings.LastIndexByte(m.source[:change.start], '\n') + 1
	before := m.source[lineStart:change.start]
	replaced := m.source[change.start:change.end]
	restOfLine, _, _ := strings.Cut(m.source[change.end:], "\n")
	after, _, _ := strings.Cut(restOfLine, " // ")

	name := fmt.Sprintf("%s %s: %s[%.80s→%s]%s", m.file, m.function, before, replaced, shown, after)
	name = strings.Join(strings.Fields(name), " ")
	m.timesUsed[name]++
	if times := m.timesUsed[name]; times > 1 {
		name = fmt.Sprintf("%s #%d", name, times)
	}
	change.name = name
	m.mutants = append(m.mutants, change)
}
