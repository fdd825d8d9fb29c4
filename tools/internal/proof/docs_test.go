package proof

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"vole/tools/builder"
)

// A block is fenced code in a page. After its language it can name the file of a cart that it is.
type block struct {
	language, file, text string
	line                 int
}

var fence = regexp.MustCompile("(?ms)^```(\\w*) ?(\\S*)\n(.*?)^```$")

func readPage(t *testing.T, page string) (text string, blocks []block) {
	data, err := os.ReadFile(filepath.Join(root, page))
	must(t, err)
	text = string(data)
	for _, at := range fence.FindAllStringSubmatchIndex(text, -1) {
		blocks = append(blocks, block{text[at[2]:at[3]], text[at[4]:at[5]], text[at[6]:at[7]], 1 + strings.Count(text[:at[6]], "\n")})
	}
	return text, blocks
}

func pages() []string {
	guides, _ := fs.Glob(os.DirFS(root), "docs/*.md")
	editors, _ := fs.Glob(os.DirFS(root), "docs/studio/*.md")
	return slices.Concat(guides, editors, []string{"README.md", "CHANGELOG.md"})
}

// newCart starts the cart mygame, and returns a function that runs a shell command in it, with vole on the PATH.
func newCart(t *testing.T) (dir string, shell func(script string) (string, error)) {
	dir = filepath.Join(t.TempDir(), "mygame")
	must(t, builder.New(dir))
	vole, err := voleProgram()
	must(t, err)
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	must(t, err)
	return dir, func(script string) (string, error) {
		command := exec.Command("sh", "-ec", script)
		command.Dir = dir
		command.Env = append(command.Environ(), "PATH="+filepath.Dir(vole)+string(filepath.ListSeparator)+os.Getenv("PATH"),
			"GOPROXY=off", "GOFLAGS=-trimpath", "GOCACHE="+strings.TrimSpace(string(goCache)), "XDG_CACHE_HOME="+scratch)
		output, err := command.CombinedOutput()
		return string(output), err
	}
}

// follow does what a page says: it saves each file, applies each change, and
// runs the commands that come after the first file.
func follow(t *testing.T, page string) (dir string, shell func(string) (string, error)) {
	dir, shell = newCart(t)
	_, blocks := readPage(t, page)
	begun := false
	for _, b := range blocks {
		path, script := filepath.Join(dir, b.file), "vole build"
		switch {
		case b.language == "diff":
			old, err := os.ReadFile(path)
			must(t, err)
			for change := range strings.SplitSeq(b.text, "…\n") {
				lines := map[byte][]byte{}
				for line := range strings.Lines(change) {
					lines[line[0]] = append(lines[line[0]], line[1:]...)
				}
				old = bytes.Replace(old, lines['-'], lines['+'], 1)
			}
			must(t, os.WriteFile(path, old, 0o666))
			continue
		case b.file != "":
			must(t, os.WriteFile(path, []byte(b.text), 0o666))
			begun = true
		case b.language == "sh" && begun && page != "README.md":
			script = b.text
		default:
			continue
		}
		if output, err := shell(script); err != nil {
			t.Fatalf("%s:%d: %v\n%s", page, b.line, err, output)
		}
	}
	return dir, shell
}

func TestTheReadmesCartBuilds(t *testing.T) {
	t.Parallel()
	follow(t, "README.md")
}

// VOLE_AFTER_TUTORIAL is a command to run in the finished game's folder, which is how it gets its picture.
func TestTheTutorialWorks(t *testing.T) {
	t.Parallel()
	dir, shell := follow(t, "docs/tutorial.md")
	_, err := os.Stat(filepath.Join(dir, "mygame.html"))
	must(t, err)
	if output, err := shell(os.Getenv("VOLE_AFTER_TUTORIAL")); err != nil {
		t.Error(output)
	}
}

// context is what a fragment may leave out: its own variables, its assets, and using what it makes.
var context = regexp.MustCompile(`undefined: (assets\.)?\w+$|declared and not used|is not used$|imported and not used`)

// TestFragmentsSuitTheAPI compiles each fragment of Go as the body of a function.
func TestFragmentsSuitTheAPI(t *testing.T) {
	t.Parallel()
	dir, shell := newCart(t)
	const imports = `import ("math"; "testing"; "mygame/assets"; "vole/audio"; "vole/cart"; "vole/cart/carttest"
		"vole/cart/kit"; "vole/cart/level"; "vole/gfx"; "vole/machine")`
	source := "package fragments\n" + imports
	for _, page := range pages() {
		_, blocks := readPage(t, page)
		for _, b := range blocks {
			if b.language == "go" && b.file == "" {
				source += fmt.Sprintf("\nfunc _(m *machine.Machine, s *gfx.Canvas, t *testing.T) {\n//line %s:%d\n%s}", page, b.line, b.text)
			}
		}
	}
	must(t, os.Mkdir(filepath.Join(dir, "fragments"), 0o777))
	must(t, os.WriteFile(filepath.Join(dir, "fragments", "fragments.go"), []byte(source), 0o666))
	output, _ := shell("go build -gcflags=-e ./fragments")
	for line := range strings.Lines(output) {
		line = strings.TrimSpace(line)
		if !strings.HasPrefix(line, "#") && !context.MatchString(line) {
			t.Error(line)
		}
	}
}

var (
	link       = regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`)
	heading    = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInSlugs = regexp.MustCompile(`[^\w -]`)
)

func TestLinksLeadSomewhere(t *testing.T) {
	for _, page := range pages() {
		text, _ := readPage(t, page)
		for _, match := range link.FindAllStringSubmatch(regexp.MustCompile("`[^`\n]*`").ReplaceAllString(fence.ReplaceAllString(text, ""), ""), -1) {
			target := []byte(text)
			if match[1] != "" {
				var err error
				if target, err = os.ReadFile(filepath.Join(root, filepath.Dir(page), match[1])); err != nil {
					t.Errorf("%s: %v", page, err)
				}
			}
			found := match[2] == ""
			for _, title := range heading.FindAllStringSubmatch(string(target), -1) {
				found = found || strings.ReplaceAll(notInSlugs.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-") == match[2]
			}
			if !found {
				t.Errorf("%s: %s has no heading %s", page, match[1], match[2])
			}
		}
	}
}
