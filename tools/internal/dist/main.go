// Dist builds Vole's release archives, from the root of the checkout:
//
//	go run ./tools/internal/dist [-o FOLDER] [OS/ARCH ...]
//
// With no platform it builds for this one, windows/amd64 and linux/arm64. The window
// needs cgo, so another platform needs its C compiler: Debian's cross compilers for
// those two, or whatever CC names. An archive holds the program, the manual, the
// licences of all that is linked in and, for Linux, the libretro core.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"vole"
	"vole/carts"
	"vole/tools/builder/loader"
	"vole/tools/export"
	"vole/tools/player/libretro/core"
)

const (
	program = "./tools/vole"
	here    = runtime.GOOS + "/" + runtime.GOARCH
	library = "./tools/player/libretro"
	// armLibraries is where tools/internal/setup/arm64.sh puts the libraries that the window is linked against.
	armLibraries = "bin/arm64"
)

func main() {
	folder := flag.String("o", "dist", "the `folder` for the archives")
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		others := slices.DeleteFunc([]string{"windows/amd64", "linux/arm64"}, func(name string) bool { return name == here })
		names = append([]string{here}, others...)
	}
	for _, name := range names {
		archive, err := release(name, *folder)
		if err != nil {
			fmt.Fprintf(os.Stderr, "dist: %s: %v\n", name, err)
			os.Exit(1)
		}
		fmt.Println(archive)
	}
}

// platform is what Vole is built for.
type platform struct {
	system, processor string
	compiler          string // for C; empty for Go's default
	linkerFlags       string
}

func platformNamed(name string) (platform, error) {
	system, processor, found := strings.Cut(name, "/")
	p := platform{system: system, processor: processor}
	switch {
	case !found:
		return p, fmt.Errorf("name a platform as in %s", here)
	case name == "windows/amd64" && runtime.GOOS != "windows":
		p.compiler = "x86_64-w64-mingw32-gcc"
	case name == "linux/arm64" && name != here:
		folder, err := filepath.Abs(armLibraries)
		if _, missing := os.Stat(folder); err != nil || missing != nil {
			return p, fmt.Errorf("it needs arm64's libraries in %s, which make dist fetches on Debian", armLibraries)
		}
		// The libraries that those need in turn aren't there, and only matter when the program runs.
		p.compiler, p.linkerFlags = "aarch64-linux-gnu-gcc", `"-L`+folder+`" -Wl,--allow-shlib-undefined`
	default:
		return p, nil
	}
	if _, err := exec.LookPath(p.compiler); err != nil {
		return p, fmt.Errorf("it needs %s; install that, or name the platforms to build", p.compiler)
	}
	return p, nil
}

// goCommand runs the go command for the platform, and returns what it prints.
func (p platform) goCommand(arguments ...string) ([]byte, error) {
	command := exec.Command("go", arguments...)
	command.Env = append(os.Environ(), "GOOS="+p.system, "GOARCH="+p.processor, "CGO_ENABLED=1", "GOWORK=off")
	if p.compiler != "" {
		command.Env = append(command.Env, "CC="+p.compiler)
	}
	if p.linkerFlags != "" {
		command.Env = append(command.Env, "CGO_LDFLAGS="+p.linkerFlags)
	}
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", arguments[0], err)
	}
	return out, nil
}

// release builds one platform's archive, and returns its path.
func release(name, folder string) (string, error) {
	p, err := platformNamed(name)
	if err != nil {
		return "", err
	}
	staging, err := os.MkdirTemp("", "vole-dist")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(staging)
	name = strings.Join([]string{"vole", vole.Version, p.system, p.processor}, "-")
	contents := filepath.Join(staging, name)
	binary, pack, extension := filepath.Join(contents, "vole"), writeTar, ".tar.gz"
	if p.system == "windows" {
		binary, pack, extension = binary+".exe", writeZip, ".zip"
	}
	overlay, err := prebuild(context.Background())
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(filepath.Dir(overlay))
	if _, err := p.goCommand("build", "-overlay", overlay, "-buildvcs=auto", "-trimpath", "-ldflags=-s -w", "-o", binary, program); err != nil {
		return "", err
	}
	if p.system == "linux" {
		if err := addCore(p, filepath.Join(contents, "libretro")); err != nil {
			return "", err
		}
	}
	if err := addDocuments(p, contents); err != nil {
		return "", err
	}
	archive := filepath.Join(folder, name+extension)
	return archive, writeArchive(archive, os.DirFS(staging), pack)
}

// prebuild builds, into a temporary folder, what a released Vole has no Go to
// build: the player of exported pages, and the built-in carts as files for guests.
// It returns the file there for go's -overlay, which puts them into Vole.
func prebuild(ctx context.Context) (overlay string, err error) {
	files := map[string][]byte{}
	files[export.PrebuiltPlayer], err = export.BuildWebPlayer(ctx)
	if err != nil {
		return "", err
	}
	for _, builtin := range carts.All() {
		cart, err := loader.CartFile(ctx, loader.Source{Builtin: &builtin})
		if err == nil {
			files[path.Join(loader.PrebuiltCarts, builtin.Name+".cart")], err = cart.Encode()
		}
		if err != nil {
			return "", err
		}
	}
	dir, err := os.MkdirTemp("", "vole-dist")
	if err != nil {
		return "", err
	}
	places := map[string]string{}
	for name, data := range files {
		places[name] = filepath.Join(dir, path.Base(name))
		err = errors.Join(err, os.WriteFile(places[name], data, 0o666))
	}
	overlay = filepath.Join(dir, "overlay.json")
	text, _ := json.Marshal(struct{ Replace map[string]string }{places}) // strings can't fail
	return overlay, errors.Join(err, os.WriteFile(overlay, text, 0o666))
}

// addCore builds the libretro core into a folder. It links in nothing that Vole's program doesn't.
func addCore(p platform, folder string) error {
	name := filepath.Join(folder, "vole_libretro")
	if _, err := p.goCommand("build", "-buildmode=c-shared", "-trimpath", "-ldflags=-s -w", "-o", name+".so", library); err != nil {
		return err
	}
	return errors.Join(os.Remove(name+".h"), os.WriteFile(name+".info", core.Info(vole.Version), 0o644))
}

func addDocuments(p platform, folder string) error {
	for _, name := range []string{"README.md", "CHANGELOG.md", "LICENSE"} {
		text, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, name), text, 0o644); err != nil {
			return err
		}
	}
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")); err != nil {
		return err
	}
	text, err := notices(p, program)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "THIRD-PARTY.txt"), text, 0o644)
}
