package site

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"

	"vole/tools/player/catalog"
	"vole/tools/player/web/page"
)

const frontPage = "index.html"

//go:embed pages
var pages embed.FS

// A view is what a page's template is given.
type view struct {
	*catalog.Index
	Cart                  catalog.Cart // on the page that plays it
	Root                  string       // the way from the page to the site's folder
	Player, Style, Script string       // paths in the site
}

// Size returns that of the view's cart, for people.
func (v view) Size() string { return fmt.Sprintf("%.1f MB", max(float64(v.Cart.Size)/1e6, 0.1)) }

// writePages writes each file after those that it links to, so that a site can be updated while it is served.
func writePages(out *folder, index *catalog.Index, player page.Player) error {
	indexData, err := index.Encode()
	if err != nil {
		return err
	}
	layouts, err := template.ParseFS(pages, "pages/*.html")
	if err != nil {
		return err
	}
	v := view{Index: index}
	if v.Player, err = writePlayer(out, player); err != nil {
		return err
	}
	for extension, path := range map[string]*string{".css": &v.Style, ".js": &v.Script} {
		data, _ := pages.ReadFile("pages/site" + extension) // it is embedded
		*path = "vole/site-" + catalog.Digest(data)[:16] + extension
		if err := out.write(*path, data); err != nil {
			return err
		}
	}
	writePage := func(path, layout string) error {
		var html bytes.Buffer
		if err := layouts.ExecuteTemplate(&html, layout, v); err != nil {
			return err
		}
		return out.write(path, html.Bytes())
	}
	for _, cart := range index.Carts {
		v.Root, v.Cart = "../", cart
		if err := writePage(cart.Page, "play.html"); err != nil {
			return err
		}
	}
	v.Root, v.Cart = "./", catalog.Cart{}
	if err := writePage(frontPage, "index.html"); err != nil {
		return err
	}
	return out.write(catalog.FileName, indexData)
}

func writePlayer(out *folder, player page.Player) (path string, err error) {
	digest, err := page.Digest(player)
	if err != nil {
		return "", err
	}
	path = "vole/player-" + digest[:16] + ".html"
	if out.keep(path) {
		return path, nil
	}
	var html bytes.Buffer
	if err := page.WriteFramed(&html, player); err != nil {
		return "", err
	}
	return path, out.write(path, html.Bytes())
}
