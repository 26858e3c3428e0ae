package gen

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/volley-game/volley/game"
)

// frontDoors are the parts of the page that a view may import.
var frontDoors = []string{"sdk", "sdk/audio", "sdk/kit", "sdk/render", "sdk/shooter", "sdk/ui"}

// sharedModules are those that are generated for every page.
var sharedModules = []string{"bridge", "cards", "catalog", "layouts"}

// kitSheet is the sheet in which a game that is made with game/kit says how it looks.
const kitSheet = "Kit"

// usableName is what can be a file's name, and one word of an address.
var usableName = regexp.MustCompile(`^[A-Za-z0-9][\w-]*$`)

func checkNames(games game.Catalog) error {
	var taken []string
	for _, g := range games {
		name := g.Info().Name
		switch {
		case !usableName.MatchString(name):
			return fmt.Errorf("a game cannot be called %q: use letters, digits, - and _", name)
		case slices.Contains(taken, strings.ToLower(name)):
			return fmt.Errorf("two games are called %q: give one another name", name)
		}
		taken = append(taken, strings.ToLower(name))
	}
	return nil
}

// moduleOf names the module of a game's layouts and sheets.
func moduleOf(g game.Game) string {
	name := g.Info().Name
	if slices.Contains(sharedModules, strings.ToLower(name)) {
		return name + ".game"
	}
	return name
}

// viewParts are the files of a game's folder, each with what makes its default.
var viewParts = [...]struct{ file, door, maker, argument string }{
	{"card", "kit/card", "kitCard", "game." + kitSheet},
	{"index", "kit", "kitGame", "game"},
}

// addCards adds the module that lists each game's card and loads its view. A game's folder may
// hold card.ts and index.ts, and for one that is made with game/kit each has a default.
func addCards(modules map[string]string, dir string, sources []Source) error {
	var imports, cards strings.Builder
	for n, source := range sources {
		name, module := source.Game.Info().Name, moduleOf(source.Game)
		var parts [len(viewParts)]string
		for i, part := range viewParts {
			own := filepath.Join(source.Views, name, part.file)
			_, err := os.Stat(own + ".ts")
			switch {
			case err == nil:
				if parts[i], err = filepath.Rel(dir, own); err != nil {
					return err
				}
			case hasSheet(source.Game, kitSheet):
				parts[i] = module + "." + part.file
				modules[parts[i]] = fmt.Sprintf("import { %[1]s } from %[2]q;\nimport * as game from %[3]q;\nexport default %[1]s(%[4]s);\n",
					part.maker, "../sdk/"+part.door, "./"+module, part.argument)
			default:
				return fmt.Errorf("%s is not made with game/kit, so it has no default view: write %s.ts", name, own)
			}
			parts[i] = literal("./" + filepath.ToSlash(parts[i]))
		}
		fmt.Fprintf(&imports, "import card%d from %s;\n", n, parts[0])
		fmt.Fprintf(&cards, "  { ...card%d, load: () => import(%s) },\n", n, parts[1])
	}
	modules["cards"] = imports.String() + "/** In the order of the catalog. */\nexport const cards = [\n" + cards.String() + "];\n"
	return nil
}

func hasSheet(g game.Game, name string) bool {
	publisher, ok := g.(game.Publisher)
	return ok && slices.ContainsFunc(publisher.Sheets(), func(sheet game.Sheet) bool { return sheet.Name == name })
}

// viewsConfig is the tsconfig.json that views in another module extend. The bundler reads its paths too.
func viewsConfig(games game.Catalog) string {
	paths := map[string][]string{"*": {"../../node_modules/@types/*", "../../node_modules/*"}}
	for _, door := range frontDoors {
		paths["volley/"+door] = []string{"../" + door + "/index.ts"}
	}
	for _, g := range games {
		paths["volley/generated/"+g.Info().Name] = []string{"./" + moduleOf(g) + ".ts"}
	}
	return literal(object{"extends": "../../tsconfig.json", "compilerOptions": object{"paths": paths}, "files": []string{"../assets.d.ts"}}) + "\n"
}

// layoutsModule names every kind and field, for the small client, which hands frames out by name.
func layoutsModule(games game.Catalog) string {
	var all []object
	for _, g := range games {
		kinds := []object{}
		for _, layout := range g.Info().Kinds {
			fields := []string{}
			for _, field := range layout.Fields {
				fields = append(fields, field.Name)
			}
			kinds = append(kinds, object{"name": layout.Name, "fields": fields})
		}
		all = append(all, object{"game": g.Info().Name, "kinds": kinds, "buttons": append([]string{}, g.Info().Buttons...)})
	}
	const shape = "readonly { game: string; kinds: readonly { name: string; fields: readonly string[] }[]; buttons: readonly string[] }[]"
	return "export const layouts: " + shape + " = " + literal(all) + ";\n"
}
