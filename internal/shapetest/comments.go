package shapetest

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strings"
)

// readComments returns the comments on a package's structs by "type", and on their fields by "type.Field".
func readComments(folder string) (map[string]string, error) {
	paths, err := filepath.Glob(filepath.Join(folder, "*.go"))
	if err != nil {
		return nil, err
	}
	comments := map[string]string{}
	oneLine := func(comment *ast.CommentGroup) string { return strings.Join(strings.Fields(comment.Text()), " ") }
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			return nil, err
		}
		var group *ast.GenDecl
		var name string
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.FuncDecl:
				name = ""
			case *ast.GenDecl:
				group, name = node, ""
			case *ast.TypeSpec:
				name = node.Name.Name
				comments[name] = oneLine(cmp.Or(node.Doc, group.Doc))
			case *ast.Field:
				for _, field := range node.Names {
					comments[name+"."+field.Name] = oneLine(node.Doc)
				}
			}
		}
	}
	return comments, nil
}
