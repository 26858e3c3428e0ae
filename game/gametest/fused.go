package gametest

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"go/ast"
	"go/printer"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
)

// fusedInstruction finds the source line of a fused multiply-add in the compiler's listing for arm64.
var fusedInstruction = regexp.MustCompile(`\(([^()\n]+\.go:\d+)[^\n]*\)\s+FN?M(?:ADD|SUB)[DS]\s`)

// productsAreRounded has the compiler say where it would fuse a product with a sum. WebAssembly never
// does, so a host that did would part from its players. The test is the one that called Run.
func (s suite) productsAreRounded(t *testing.T, test string) {
	t.Helper()
	if len(s.source.packages) == 0 {
		return
	}
	args := slices.Concat([]string{"build", "-o", os.DevNull, "-gcflags=-S"}, s.source.packages)
	_, listing, err := goCommand(t.Context(), []string{"GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0"}, args...)
	require.NoError(t, err)
	var lines []string
	for _, match := range fusedInstruction.FindAllSubmatch(listing, -1) {
		lines = append(lines, "  "+string(match[1]))
	}
	if len(lines) == 0 {
		return
	}
	slices.Sort(lines)
	t.Errorf("The game would run differently on some processors.\n%s\n"+
		"Likely cause: a bare float product, which they fuse with a sum. Write geom.Mul(a, b) for a*b in or before:\n%s",
		s.fusedDifference(t, test), strings.Join(slices.Compact(lines), "\n"))
}

// traceVariable names the file to which a test that is run by fusedDifference writes its trace.
const traceVariable = "VOLLEY_GAMETEST_TRACE"

const fusedTicks = 30 * game.Second

// fusedDifference runs the test again, compiled the other way, to find the first field that fusing changes.
func (s suite) fusedDifference(t *testing.T, test string) string {
	t.Helper()
	folder := t.TempDir()
	args := []string{"test", "-count=1", "-vet=off", "-run", "^" + strings.ReplaceAll(regexp.QuoteMeta(test), "/", "$/^") + "$"}
	there := "without fusing"
	if runtime.GOARCH == "amd64" {
		there, args = "with fusing", append(args, "-overlay", s.source.writeFused(t, folder))
	} else {
		for _, pkg := range s.source.packages {
			args = append(args, "-gcflags="+pkg+"=-d=fmahash=n")
		}
	}
	file := filepath.Join(folder, "trace")
	if _, _, err := goCommand(t.Context(), []string{traceVariable + "=" + file}, append(args, ".")...); err != nil {
		return "  It cannot be run " + there + ": " + err.Error()
	}
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	var other trace
	require.NoError(t, gob.NewDecoder(bytes.NewReader(data)).Decode(&other))
	if d := s.firstDifference(s.script().trace(fusedTicks, nil), other); d != nil {
		return d.between("here", there)
	}
	return "  No field differed in 30 s of play, but in time one may."
}

// writeFused writes the source with its products fused by hand, as arm64 would fuse them, and
// returns the overlay that has the go command build that.
func (s *source) writeFused(t *testing.T, folder string) string {
	t.Helper()
	replace := map[string]string{}
	for n, file := range s.files {
		var text bytes.Buffer
		for _, node := range slices.Collect(ast.Preorder(file)) {
			s.fuse(node)
		}
		math := &ast.ImportSpec{Name: ast.NewIdent("fusing"), Path: &ast.BasicLit{Kind: token.STRING, Value: `"math"`}}
		file.Decls = slices.Insert(file.Decls, 0, ast.Decl(&ast.GenDecl{Tok: token.IMPORT, Specs: []ast.Spec{math}}))
		require.NoError(t, printer.Fprint(&text, s.positions, file))
		text.WriteString("\nvar _ = fusing.FMA\n")
		path := filepath.Join(folder, strconv.Itoa(n)+".go")
		require.NoError(t, os.WriteFile(path, text.Bytes(), 0o600))
		replace[s.positions.Position(file.Package).Filename] = path
	}
	plan, err := json.Marshal(map[string]any{"Replace": replace})
	require.NoError(t, err)
	overlay := filepath.Join(folder, "overlay.json")
	require.NoError(t, os.WriteFile(overlay, plan, 0o600))
	return overlay
}

// fuse rewrites a sum or a difference of which one side is a product.
func (s *source) fuse(node ast.Node) {
	switch node := node.(type) {
	case *ast.BinaryExpr:
		if call := s.fusedCall(node.X, node.Op, node.Y); call != nil {
			// The node must stay a binary one, and taking away zero changes no bit.
			node.X, node.Op, node.Y = call, token.SUB, &ast.BasicLit{Kind: token.INT, Value: "0"}
		}
	case *ast.AssignStmt:
		op := map[token.Token]token.Token{token.ADD_ASSIGN: token.ADD, token.SUB_ASSIGN: token.SUB}[node.Tok]
		if call := s.fusedCall(node.Lhs[0], op, node.Rhs[0]); call != nil {
			node.Tok, node.Rhs[0] = token.ASSIGN, call
		}
	}
}

// fusedCall is x op y as a call of math.FMA, or nil if it cannot be one.
func (s *source) fusedCall(x ast.Expr, op token.Token, y ast.Expr) ast.Expr {
	if op != token.ADD && op != token.SUB {
		return nil
	}
	product := func(e ast.Expr) *ast.BinaryExpr {
		p, ok := ast.Unparen(e).(*ast.BinaryExpr)
		if known := s.info.Types[e]; ok && p.Op == token.MUL && known.Value == nil && known.Type == types.Typ[types.Float64] {
			return p
		}
		return nil
	}
	signed := func(e ast.Expr) ast.Expr { return &ast.UnaryExpr{Op: op, X: &ast.ParenExpr{X: e}} }
	call := &ast.CallExpr{Fun: ast.NewIdent("fusing.FMA")}
	if p := product(x); p != nil {
		call.Args = []ast.Expr{p.X, p.Y, signed(y)}
	} else if p := product(y); p != nil {
		call.Args = []ast.Expr{signed(p.X), p.Y, x}
	} else {
		return nil
	}
	return call
}

// traceIfAsked does the part of the test that fusedDifference runs, and reports whether this is that test.
func (s suite) traceIfAsked(t *testing.T) bool {
	t.Helper()
	file := os.Getenv(traceVariable)
	if file == "" {
		return false
	}
	var data bytes.Buffer
	require.NoError(t, gob.NewEncoder(&data).Encode(s.script().trace(fusedTicks, nil)))
	require.NoError(t, os.WriteFile(file, data.Bytes(), 0o600))
	return true
}
