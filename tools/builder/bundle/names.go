package bundle

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Limits of a path.
const (
	maxPart  = 255 // bytes of one name, as on most file systems
	maxPath  = 1024
	maxDepth = 32
)

var (
	// Windows takes these for devices, whatever extension follows.
	deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)
	// Windows gives a file a second name of this form, so GIT~1 can be .git.
	shortName = regexp.MustCompile(`^[^.]{1,6}~[0-9]+(\.[^.]{1,3})?$`)
)

// checkNames refuses paths that some system wouldn't write as so many separate files inside a folder.
func checkNames(names []string) error {
	type use struct {
		spelling string
		isFolder bool
	}
	taken := map[string]use{}
	for _, name := range names {
		if err := checkName(name); err != nil {
			return fmt.Errorf("%.200q %w", name, err)
		}
		for part := name; part != "."; part = path.Dir(part) {
			key, wanted := fold(part), use{part, part != name}
			earlier, found := taken[key]
			if found && earlier == wanted && wanted.isFolder {
				break
			}
			if found {
				return fmt.Errorf("%q and %q are the same name to Windows or macOS", earlier.spelling, part)
			}
			taken[key] = wanted
		}
		if len(taken) > 2*MaxFiles {
			return errTooLarge
		}
	}
	return nil
}

// fold returns one spelling for all that differ only in case, or in how their accents are encoded.
func fold(name string) string {
	return norm.NFD.String(strings.ToLower(strings.ToUpper(norm.NFD.String(name))))
}

func checkName(name string) error {
	if !fs.ValidPath(name) {
		return errors.New("isn't a plain path inside the cart's folder")
	}
	if len(name) > maxPath || strings.Count(name, "/") >= maxDepth {
		return fmt.Errorf("is over the limit of %d bytes or %d folders", maxPath, maxDepth)
	}
	for part := range strings.SplitSeq(name, "/") {
		switch {
		case part[0] == '.':
			return errors.New("is hidden, and a cart's source has no hidden files")
		case strings.ContainsFunc(part, isInvisible): // macOS can ignore these, and so find a hidden name
			return errors.New("has an invisible character in its name")
		case len(part) > maxPart, strings.ContainsAny(part, `\:*?"<>|`), strings.TrimRight(part, ". ") != part,
			deviceName.MatchString(part), shortName.MatchString(part):
			return errors.New("has a name that Windows can't use")
		}
	}
	return nil
}

func isInvisible(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp) }
