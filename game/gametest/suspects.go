package gametest

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// mistake is a way in which a game comes to differ from itself. Its text says what to do instead.
type mistake string

const (
	clock       mistake = "a clock. Count ticks instead: the match's Now, or a timer in the state"
	chance      mistake = "chance from outside the match. Use the match's Random"
	mapOrder    mistake = "a map's order, which changes from run to run. Use an array or a slice"
	global      mistake = "state outside the struct, which is neither saved nor predicted. Move it into the player or the world"
	inexactMath mistake = "a function whose last bits differ between processors. Use geom's angles, or math.Sqrt"
)

// suspect is a line that may make a mistake.
type suspect struct {
	mistake mistake
	at      token.Position
	does    string
}

var (
	readsClock = regexp.MustCompile(`^time\.(Now|Since|Until)$`)
	takesOdds  = regexp.MustCompile(`^(crypto/rand\.|math/rand(/v2)?\.(Exp|Float|Int|N$|Norm|Perm|Read|Shuffle|Uint))`)
	walksMap   = regexp.MustCompile(`^maps\.(All|Keys|Values)$`)
	isInexact  = regexp.MustCompile(`^math\.(A?[Ss]in|A?[Cc]os|A?[Tt]an2?|Sincos|Exp|Log|Pow|Hypot|Cbrt)$`)
)

func suspectsIn(file *ast.File, files *token.FileSet, info *types.Info) (found []suspect) {
	note := func(m mistake, at ast.Node, does string) {
		found = append(found, suspect{m, files.Position(at.Pos()), does})
	}
	ast.PreorderStack(file, nil, func(node ast.Node, stack []ast.Node) bool {
		var written []ast.Expr
		switch node := node.(type) {
		case *ast.FuncDecl:
			return node.Recv != nil || node.Name.Name != "init"
		case *ast.Ident:
			if function, ok := info.Uses[node].(*types.Func); ok {
				if m := mistakeOf(function.FullName()); m != "" {
					note(m, node, "calls "+function.FullName())
				}
			}
		case *ast.RangeStmt:
			if _, ok := info.TypeOf(node.X).Underlying().(*types.Map); ok {
				note(mapOrder, node, "ranges over the map "+types.ExprString(node.X))
			}
		case *ast.AssignStmt:
			written = node.Lhs
		case *ast.IncDecStmt:
			written = []ast.Expr{node.X}
		}
		for _, target := range written {
			if variable := rootOf(target, info); variable != nil && outlivesCall(variable, stack) {
				note(global, target, "changes the variable "+variable.Name())
			}
		}
		return true
	})
	return found
}

func mistakeOf(function string) mistake {
	switch {
	case readsClock.MatchString(function):
		return clock
	case takesOdds.MatchString(function):
		return chance
	case walksMap.MatchString(function):
		return mapOrder
	case isInexact.MatchString(function):
		return inexactMath
	}
	return ""
}

// rootOf is the variable of which an expression such as v.a[i] is a part, or nil.
func rootOf(e ast.Expr, info *types.Info) *types.Var {
	switch e := e.(type) {
	case *ast.Ident:
		variable, _ := info.Uses[e].(*types.Var)
		return variable
	case *ast.SelectorExpr:
		return rootOf(e.X, info)
	case *ast.IndexExpr:
		return rootOf(e.X, info)
	case *ast.StarExpr:
		return rootOf(e.X, info)
	case *ast.ParenExpr:
		return rootOf(e.X, info)
	}
	return nil
}

// outlivesCall reports whether a variable is a package's, or is captured by a function that is being returned.
func outlivesCall(variable *types.Var, stack []ast.Node) bool {
	if variable.Kind() == types.PackageVar {
		return true
	}
	for i, node := range stack[1:] {
		_, returned := stack[i].(*ast.ReturnStmt)
		if closure, ok := node.(*ast.FuncLit); ok && returned && variable.Pos() < closure.Pos() {
			return true
		}
	}
	return false
}

// causes lists the lines that may make any of some mistakes, or else gives the cause that is left.
func (s *source) causes(otherwise string, mistakes ...mistake) string {
	const shown = 5
	var lines []string
	for _, m := range mistakes {
		found := slices.DeleteFunc(slices.Clone(s.suspects), func(line suspect) bool { return line.mistake != m })
		if len(found) > 0 {
			lines = append(lines, "Likely cause: "+string(m)+".")
		}
		for _, line := range found[:min(len(found), shown)] {
			lines = append(lines, fmt.Sprintf("  %s:%d %s", line.at.Filename, line.at.Line, line.does))
		}
	}
	if lines == nil {
		return "Likely cause: " + otherwise + "."
	}
	return strings.Join(lines, "\n")
}

// sourceIsDeterministic finds what is always a mistake, though a test that takes a second may not see it act.
func (s suite) sourceIsDeterministic(t *testing.T) {
	always := []mistake{clock, chance, inexactMath}
	if slices.ContainsFunc(s.source.suspects, func(line suspect) bool { return slices.Contains(always, line.mistake) }) {
		t.Errorf("The game would run differently on the host and in a browser.\n%s", s.source.causes("", always...))
	}
}
