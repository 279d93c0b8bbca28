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
	name        string // has no line number, so it outlasts changes elsewhere in the file
	file        string
	line        int
	original    string
	from, to    int
	replacement string
}

func (m mutant) source() string { return m.original[:m.from] + m.replacement + m.original[m.to:] }

// swaps says what each operator becomes.
var swaps = map[token.Token][]string{
	token.EQL: {"!="}, token.NEQ: {"=="},
	token.LSS: {"<=", ">="}, token.LEQ: {"<", ">"}, token.GTR: {">=", "<="}, token.GEQ: {">", "<"},
	token.LAND: {"||"}, token.LOR: {"&&"},
	token.ADD: {"-"}, token.SUB: {"+"}, token.MUL: {"/"}, token.QUO: {"*"}, token.REM: {"*"},
	token.ADD_ASSIGN: {"-="}, token.SUB_ASSIGN: {"+="}, token.INC: {"--"}, token.DEC: {"++"},
	token.BREAK: {"continue"}, token.CONTINUE: {"break"},
}

var opposites = map[string]string{"true": "false", "false": "true", "min": "max", "max": "min"}

// A mutator collects the mutants of one file.
type mutator struct {
	file, source string
	positions    *token.File
	function     string
	mutants      []mutant
	seen         map[string]int
}

func mutantsOf(file, source string) ([]mutant, error) {
	files := token.NewFileSet()
	parsed, err := parser.ParseFile(files, file, source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	m := &mutator{file: file, source: source, positions: files.File(parsed.Pos()), seen: map[string]int{}}
	for _, declaration := range parsed.Decls {
		m.function = ""
		if function, ok := declaration.(*ast.FuncDecl); ok {
			m.function = function.Name.Name
		}
		if mayMutate(file, m.function) {
			ast.Inspect(declaration, m.visit)
		}
	}
	return m.mutants, nil
}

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
		if n.Tok != token.DEFINE {
			m.replace(n.Pos(), n.End(), "")
		}
	case *ast.ExprStmt:
		m.replace(n.Pos(), n.End(), "")
	case *ast.IfStmt: // the condition stays, since it may use variables
		m.replace(n.Cond.Pos(), n.Cond.End(), "false && ("+m.text(n.Cond.Pos(), n.Cond.End())+")")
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
	for _, other := range swaps[operator] {
		m.replace(at, at+token.Pos(len(operator.String())), other)
	}
}

func (m *mutator) text(from, to token.Pos) string {
	return m.source[m.positions.Offset(from):m.positions.Offset(to)]
}

// replace adds a mutant. Its name shows the changed line, as in a [<→<=] b.
func (m *mutator) replace(from, to token.Pos, replacement string) {
	start, end := m.positions.Offset(from), m.positions.Offset(to)
	before := m.source[strings.LastIndexByte(m.source[:start], '\n')+1 : start]
	after, _, _ := strings.Cut(m.source[end:], "\n")
	after, _, _ = strings.Cut(after, " // ")
	shown := replacement
	if strings.HasPrefix(replacement, "false && ") {
		shown = "false"
	}
	name := fmt.Sprintf("%s %s: %s[%.80s→%s]%s", m.file, m.function, before, m.source[start:end], shown, after)
	name = strings.Join(strings.Fields(name), " ")
	m.seen[name]++
	if m.seen[name] > 1 {
		name += fmt.Sprint(" #", m.seen[name])
	}
	m.mutants = append(m.mutants, mutant{name, m.file, m.positions.Line(from), m.source, start, end, replacement})
}
