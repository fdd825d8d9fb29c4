package code

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mattn/go-shellwords"

	"vole/tools/internal/project"
	"vole/tools/studio/preferences"
)

// A family is a group of editors that take the same arguments.
type family struct {
	programs, arguments string
	inTerminal          bool
}

// families returns the editors that are known, in the order in which they are looked for.
func families() []family {
	return []family{
		{programs: "code code-insiders codium cursor", arguments: "{folder} --goto {file}:{line}:{column}"},
		{programs: "goland goland.sh goland64 idea", arguments: "--line {line} {file}"},
		{programs: "zed zeditor", arguments: "{folder} {file}:{line}:{column}"},
		{programs: "subl", arguments: "{file}:{line}:{column}"},
		{programs: "kate", arguments: "--line {line} --column {column} {file}"},
		{programs: "gvim mvim emacs emacsclient geany gedit", arguments: "+{line} {file}"},
		{programs: "notepad++", arguments: "-n{line} {file}"},
		{programs: "gnome-text-editor mousepad notepad", arguments: "{file}"},
		{programs: "nvim vim hx helix kak micro nano vi", arguments: "+{line} {file}", inTerminal: true},
	}
}

// terminal returns the start of a command that runs a program in a new terminal window, or nil.
func terminal() []string {
	for _, command := range [][]string{
		{os.Getenv("TERMINAL"), "-e"}, {"x-terminal-emulator", "-e"}, {"gnome-terminal", "--"}, {"ptyxis", "--"}, {"konsole", "-e"},
		{"xfce4-terminal", "-x"}, {"alacritty", "-e"}, {"kitty"}, {"foot"}, {"xterm", "-e"},
	} {
		if _, err := exec.LookPath(command[0]); err == nil {
			return command
		}
	}
	return nil
}

// Guess returns the editor of a user who hasn't chosen one, or "": that of $VISUAL or
// $EDITOR, or else the first known one that is installed.
func Guess() string {
	candidates := []string{os.Getenv("VISUAL"), os.Getenv("EDITOR")}
	for _, f := range families() {
		candidates = append(candidates, strings.Fields(f.programs)...)
	}
	if runtime.GOOS == "darwin" { // where editors are seldom on the PATH
		candidates = append(candidates, "open -t {file}")
	}
	for _, candidate := range candidates {
		if Check(candidate) == nil {
			return candidate
		}
	}
	return ""
}

// Check says why a command can't serve as the editor, if it can't.
func Check(editor string) error {
	_, err := template(editor)
	return err
}

// template splits an editor's command into words. If those don't say where the file goes,
// it adds the arguments that the editor is known to take, and a terminal if it needs one.
func template(editor string) ([]string, error) {
	parser := shellwords.NewParser()
	words, err := parser.Parse(filepath.ToSlash(editor)) // on Windows a backslash escapes nothing
	if err != nil || parser.Position >= 0 {              // the parser stops at an operator such as ; or |
		return nil, errors.New("the command has an unmatched quote or one of ; & | < >, and it runs without a shell")
	}
	if len(words) == 0 {
		return nil, errors.New("no editor was found; name one in $VISUAL, or in the studio's preferences")
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return nil, fmt.Errorf("there is no program %s; a path with spaces goes in quotes", words[0])
	}
	if strings.Contains(editor, "{file}") {
		return words, nil
	}
	name := strings.ToLower(filepath.Base(words[0]))
	name = strings.TrimSuffix(strings.TrimSuffix(name, ".exe"), ".cmd")
	known := family{arguments: "{file}"}
	for _, f := range families() {
		if slices.Contains(strings.Fields(f.programs), name) {
			known = f
		}
	}
	words = append(words, strings.Fields(known.arguments)...)
	emacsInTerminal := strings.HasPrefix(name, "emacs") && (slices.Contains(words, "-nw") || slices.Contains(words, "-t"))
	if !known.inTerminal && !emacsInTerminal {
		return words, nil
	}
	window := terminal()
	if window == nil {
		return nil, fmt.Errorf("%s needs a terminal, and none was found; give a command that starts one", name)
	}
	return append(window, words...), nil
}

// Command returns the command that opens a place in the user's editor.
func Command(dir *project.Dir, place Place) (*exec.Cmd, error) {
	chosen, err := preferences.Load()
	if err != nil {
		return nil, err
	}
	if chosen.Editor == "" {
		chosen.Editor = Guess()
	}
	words, err := template(chosen.Editor)
	if err != nil {
		return nil, err
	}
	// The path is absolute, so that no file's name can pass for an option.
	file, _, err := dir.Resolve(dir.Join(filepath.FromSlash(place.Path)))
	if err != nil {
		return nil, err
	}
	blanks := strings.NewReplacer("{folder}", dir.Real, "{file}", file, "{line}", strconv.Itoa(max(1, place.Line)), "{column}", strconv.Itoa(max(1, place.Column)))
	for i := range words {
		words[i] = blanks.Replace(words[i])
	}
	command := exec.Command(words[0], words[1:]...)
	// Windows runs a script, such as VS Code's code.cmd, through its shell, and no quoting is safe there.
	kind := strings.ToLower(filepath.Ext(command.Path))
	if (kind == ".cmd" || kind == ".bat") && strings.ContainsAny(dir.Real+file, `&|<>^%!"`) {
		return nil, fmt.Errorf(`%s: the path has one of & | < > ^ %% ! ", which %s would take for a command`, place.Path, filepath.Base(command.Path))
	}
	detach(command)
	return command, nil
}

// Launch starts an editor's command, and waits a moment to see whether it fails. A later failure isn't reported.
func Launch(command *exec.Cmd) error {
	ended := make(chan error, 1)
	go func() { ended <- command.Run() }()
	select {
	case err := <-ended:
		return err
	case <-time.After(3 * time.Second):
		return nil
	}
}

// Open launches the user's editor on the first line that an error of the cart in a folder names.
func Open(folder string, failure error) error {
	dir, err := project.Open(folder)
	if err != nil {
		return err
	}
	problems := Problems(dir, failure)
	first := slices.IndexFunc(problems, func(p Problem) bool { return p.Line > 0 })
	if first < 0 {
		return errors.New("the error names no line of the cart")
	}
	command, err := Command(dir, problems[first].Place)
	if err != nil {
		return err
	}
	return Launch(command)
}
