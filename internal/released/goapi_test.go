package released

import (
	"fmt"
	"go/types"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

const module = "github.com/sandtable-games/sandtable/"

func TestGoAPI(t *testing.T) {
	public := []string{module + "game/...", module + "games/...", module + "hex/...", module + "bot/...", module + "sim/...", module + "web"}
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, public...)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("loading the packages: ", err)
	}
	var lines []string
	for _, pkg := range loaded {
		if strings.Contains(pkg.PkgPath, "/internal") {
			continue
		}
		for _, name := range pkg.Types.Scope().Names() {
			for _, feature := range features(pkg.Types.Scope().Lookup(name)) {
				lines = append(lines, strings.TrimPrefix(pkg.PkgPath, module)+": "+feature)
			}
		}
	}
	Check(t, "testdata/go-api.txt", lines)
}

// features lists what programs may rely on, so that adding a field or a method changes no line.
// An interface is one line, since a method added to it breaks those who implement it.
func features(object types.Object) []string {
	if !object.Exported() {
		return nil
	}
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", object.Name(), typeText(object.Type()), object.Val())}
	case *types.TypeName:
		return typeFeatures(object)
	}
	return []string{object.Name() + " " + typeText(object.Type())}
}

func typeFeatures(object *types.TypeName) []string {
	name, lines := object.Name(), []string{}
	switch underlying := object.Type().Underlying().(type) {
	case *types.Interface:
		var methods []string
		for method := range underlying.Methods() {
			methods = append(methods, method.Name()+strings.TrimPrefix(typeText(method.Type()), "func"))
		}
		return []string{"type " + name + " interface{" + strings.Join(methods, "; ") + "}"}
	case *types.Struct:
		lines = append(lines, "type "+name+" struct")
		for i := range underlying.NumFields() {
			if field := underlying.Field(i); field.Exported() {
				key, _, _ := strings.Cut(reflect.StructTag(underlying.Tag(i)).Get("json"), ",")
				lines = append(lines, strings.TrimSpace(fmt.Sprintf("field %s.%s %s %s", name, field.Name(), typeText(field.Type()), key)))
			}
		}
	default:
		lines = append(lines, "type "+name+" "+typeText(underlying))
	}
	for _, receiver := range []types.Type{object.Type(), types.NewPointer(object.Type())} {
		for method := range types.NewMethodSet(receiver).Methods() {
			_, isPointer := receiver.(*types.Pointer)
			if method.Obj().Exported() && (!isPointer || types.NewMethodSet(object.Type()).Lookup(nil, method.Obj().Name()) == nil) {
				lines = append(lines, fmt.Sprintf("method (%s).%s %s", typeText(receiver), method.Obj().Name(), typeText(method.Type())))
			}
		}
	}
	return lines
}

// typeText leaves out the names of parameters, which no program can rely on.
func typeText(of types.Type) string {
	if signature, ok := of.(*types.Signature); ok {
		of = types.NewSignatureType(nil, nil, nil, unnamed(signature.Params()), unnamed(signature.Results()), signature.Variadic())
	}
	return types.TypeString(of, (*types.Package).Name)
}

func unnamed(list *types.Tuple) *types.Tuple {
	var variables []*types.Var
	for variable := range list.Variables() {
		variables = append(variables, types.NewParam(0, nil, "", variable.Type()))
	}
	return types.NewTuple(variables...)
}
