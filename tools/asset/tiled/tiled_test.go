package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"vole/cart/level"
	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

func files() Disk {
	return Disk{
		"art/sheet.png": "rrggbb rrggbb",
		"art/set.tsx": `<tileset name="set" tilewidth="2" tileheight="2"><image source="sheet.png" trans="0000ff"/>
			<tile id="1" type="wall"><properties><property name="solid" type="bool" value="true"/></properties>
			<objectgroup><object x="0" y="1" width="2" height="1"/></objectgroup>
			<animation><frame tileid="1" duration="100"/><frame tileid="0" duration="50"/></animation></tile></tileset>`,
		"art/bat.tx":         `<template><tileset firstgid="9" source="set.tsx"/><object name="bat" gid="10" width="4" height="4"><properties><property name="speed" value="1"/><property name="wings" value="2"/></properties></object></template>`,
		"game.tiled-project": `{"propertyTypes": [{"name": "door", "members": [{"name": "locked", "type": "bool", "value": true}, {"name": "to", "value": "home"}]}]}`,
	}
}

func decodeText(text string) (*asset.World, error) {
	return Decode("maps/a.tmx", []byte(text), files(), Options{Project: "game.tiled-project"})
}

func tmx(attributes, layers string) string {
	return `<?xml version="1.0" encoding="UTF-8"?><map orientation="orthogonal" width="2" height="1" tilewidth="2" tileheight="2" ` +
		attributes + `><tileset firstgid="1" source="..\art\set.tsx"/>` + layers + `</map>`
}

const richXML = `<group name="g" offsetx="3" parallaxx="0.5" visible="0"><layer name="a" offsetx="1.2" parallaxx="0.5"><data encoding="csv">1,2684354562</data></layer></group>
	<objectgroup name="things" offsety="10">
	<object id="1" template="../art/bat.tx" x="5" y="6"><properties><property name="speed" type="int" value="3"/></properties></object>
	<object id="2" class="door" x="1.6" y="2"><properties><property name="to">two
lines</property></properties><polygon points="0,0 4,-1.5"/></object>
	<object id="3"><point/><properties><property name="c" type="class"><properties><property name="n" type="int" value="1"/></properties></property>
	<property name="l" type="list"><item type="object" value="2"/></property></properties></object>
	</objectgroup><imagelayer name="sky" repeatx="1"><image source="../art/sheet.png"/></imagelayer>`

const richJSON = `{"type": "map", "orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 2, "tileheight": 2,
	"tilesets": [{"firstgid": 1, "source": "..\/art\/set.tsx"}], "layers": [
	{"type": "group", "name": "g", "offsetx": 3, "parallaxx": 0.5, "visible": false, "layers": [{"type": "tilelayer", "name": "a", "offsetx": 1.2, "parallaxx": 0.5, "data": [1, 2684354562]}]},
	{"type": "objectgroup", "name": "things", "offsety": 10, "objects": [
	{"id": 1, "template": "../art/bat.tx", "x": 5, "y": 6, "properties": {"speed": 3}},
	{"id": 2, "type": "door", "x": 1.6, "y": 2, "properties": [{"name": "to", "value": "two\nlines"}], "polygon": [{"x": 0, "y": 0}, {"x": 4, "y": -1.5}]},
	{"id": 3, "point": true, "properties": [{"name": "c", "type": "class", "value": {"n": 1}}, {"name": "l", "type": "list", "value": [{"type": "object", "value": 2}]}]}]},
	{"type": "imagelayer", "name": "sky", "repeatx": true, "image": "../art/sheet.png"}]}`

func TestLayersTilesAndObjects(t *testing.T) {
	w := Must(decodeText(tmx("", richXML)))
	if twin := Must(decodeText(richJSON)); !reflect.DeepEqual(w, twin) {
		t.Errorf("JSON gives %+v, and XML %+v", twin.Levels[0], w.Levels[0])
	}
	tiles, sky, objects := w.Levels[0].Layers[0], w.Levels[0].Layers[2], w.Levels[0].Objects
	Equal(t, "inherited", fmt.Sprint(tiles.X, tiles.ParallaxX, tiles.ParallaxY, tiles.Hidden), "4 0.25 1 true")
	Equal(t, "cell", tiles.Cells[1], asset.NewCell(2, asset.FlipX|asset.FlipDiagonal))
	Equal(t, "colour key", Sketch(w.Tiles[3].Image), ".. ..")
	Equal(t, "animation", fmt.Sprint(w.Tiles[2].Frames), "[{2 300} {1 150}]")
	Equal(t, "image layer", sky.RepeatX && sky.Image.Width == 6, true)
	bat, door, spot := objects[0], objects[1], objects[2]
	Equal(t, "bat", fmt.Sprintln(bat.Name, bat.Class, bat.Layer, bat.Number, bat.X, bat.Y, bat.Properties), "bat wall things 2 5 12 [{solid true 1 []} {speed 3 3 []} {wings 2 2 []}]\n")
	Equal(t, "door", fmt.Sprintln(door.X, door.Points, door.Properties.Bool("locked"), door.Properties.String("to")), "2 [{0 0} {4 -1}] true two\nlines\n")
	Equal(t, "spot", spot.Shape == level.Spot && spot.Properties.Items("c").Int("n") == 1 && spot.Properties.Items("l")[0].Number == 2, true)
}

func encoded(compression string) string {
	var packed bytes.Buffer
	w := map[string]io.WriteCloser{"zlib": zlib.NewWriter(&packed), "gzip": gzip.NewWriter(&packed), "zstd": Must(zstd.NewWriter(&packed))}[compression]
	if raw := Fields(4, 3|1<<28, 4, 0); w == nil {
		packed.WriteString(raw)
	} else {
		Must(io.WriteString(w, raw))
		w.Close()
	}
	return fmt.Sprintf("<data encoding='base64' compression='%s'>\n  %s\n </data>", compression, base64.StdEncoding.EncodeToString(packed.Bytes()))
}

func TestEveryEncoding(t *testing.T) {
	for _, data := range []string{encoded(""), encoded("zlib"), encoded("gzip"), encoded("zstd"), `<data><tile gid="3"/><tile/></data>`, "<data encoding='csv'>\r\n3,0\r\n</data>"} {
		w := Must(decodeText(tmx("", "<layer>"+data+"</layer>")))
		Equal(t, data, [2]asset.Cell(w.Levels[0].Layers[0].Cells), [2]asset.Cell{asset.NewCell(3, 0), 0})
	}
}

const chunks = `<layer><data encoding="csv"><chunk x="-1" y="16" width="2" height="1">1,2</chunk><chunk x="900" y="0" width="1" height="1">0</chunk></data></layer>
	<objectgroup><object x="-2" y="32"/></objectgroup>`

func TestAnInfiniteMapMovesToTheOriginWithItsObjects(t *testing.T) {
	got := Must(decodeText(tmx(`infinite="1"`, chunks))).Levels[0]
	Equal(t, "bounds", [4]int{got.X, got.Y, got.Width, got.Height}, [4]int{-32, 32, 64, 32})
	Equal(t, "cell", got.Layers[0].Cells[15].Tile(), 1)
	Equal(t, "object", [2]int{got.Objects[0].X, got.Objects[0].Y}, [2]int{30, 0})
}

func TestOmitAndHide(t *testing.T) {
	layers := asset.Layers{Omit: asset.Choose([]string{"g"}), Hide: asset.Choose([]string{"sky"})}
	got := Must(Decode("maps/a.tmx", []byte(tmx("", richXML)), files(), Options{Layers: layers})).Levels[0].Layers
	Equal(t, "layers", fmt.Sprint(len(got), got[1].Hidden), "2 true")
}

func TestATileLayerThatWasMovedByCells(t *testing.T) {
	got := Must(decodeText(tmx("", `<layer x="1" y="-2"><data encoding="csv">1,2</data></layer>`))).Levels[0].Layers[0]
	Equal(t, "offset", [2]int{got.X, got.Y}, [2]int{2, -4})
}

func TestClassesInClassesGiveTheirDefaults(t *testing.T) {
	disk := files()
	disk["p"] = `{"propertyTypes": [
		{"name": "foe", "members": [{"name": "gun", "type": "class", "propertyType": "gun", "value": {"range": 9}}, {"name": "twin", "type": "class", "propertyType": "foe", "value": {}}]},
		{"name": "gun", "members": [{"name": "range", "value": 1}, {"name": "harm", "value": 2}, {"name": "shots", "value": 3}]}]}`
	text := strings.Replace(richJSON, `"layers"`, `"properties": [{"name": "boss", "type": "class", "propertytype": "foe", "value": {"gun": {"shots": 7}}}], "layers"`, 1)
	gun := Must(Decode("maps/a.tmj", []byte(text), disk, Options{Project: "p"})).Levels[0].Properties.Items("boss").Items("gun")
	Equal(t, "gun", fmt.Sprint(gun.Int("range"), gun.Int("harm"), gun.Int("shots")), "9 2 7")
}

func TestTemplatesAndClassesCannotMultiplyWithoutBound(t *testing.T) {
	disk := files()
	disk["maps/long.tx"] = `<template><object><properties><property name="a" value="` + strings.Repeat("x", 1<<20) + `"/></properties></object></template>`
	disk["p"] = `{"propertyTypes": [`
	for i := range 50 {
		disk["p"] += fmt.Sprintf(`{"name": "%d", "members": [{"name": "a", "propertyType": "%d", "value": {}}, {"name": "b", "propertyType": "%[2]d", "value": {}}]},`, i, i+1)
	}
	disk["p"] += `{}]}`
	for _, objects := range []string{strings.Repeat(`<object template="long.tx"/>`, 1000), `<object class="0"/>`} {
		_, err := Decode("maps/a.tmx", []byte(tmx("", "<objectgroup>"+objects+"</objectgroup>")), disk, Options{Project: "p"})
		Refused(t, err, "million properties")
	}
}

func TestRefusals(t *testing.T) {
	csv := func(attributes, cells string) string {
		return tmx("", `<layer name="a" `+attributes+`><data encoding="csv">`+cells+`</data></layer>`)
	}
	for text, want := range map[string]string{
		strings.Replace(tmx("", ""), "orthogonal", "oblique", 1): "the map is oblique",
		strings.Replace(tmx("", ""), "set.tsx", "lost.tsx", 1):   "lost.tsx",
		csv("", "1"):                             "has 1 cells",
		csv("", "1,1,1"):                         "more cells",
		csv("", "1,-1"):                          "'-'",
		csv("", "1,44"):                          "column 1, row 0 shows tile 44",
		csv(`mode="multiply"`, "1,1"):            "multiply",
		csv(`width="99999" height="99999"`, "1"): "99999×99999",
		csv(`width="wide"`, "1"):                 "line 1",
		tmx("", strings.Repeat("<group>", 99)+strings.Repeat("</group>", 99)):                                                                   "nested",
		tmx(`infinite="1"`, strings.Replace(chunks, `x="900" y="0" width="1" height="1">0`, `x="900000" y="900000" width="1" height="1">1`, 1)): "split the map",
		tmx("", richXML)[:400]: "EOF",
		richJSON[:400]:         "line 4",
		"<tileset/>":           "<map>",
	} {
		_, err := decodeText(text)
		Refused(t, err, want)
	}
}

func TestSniff(t *testing.T) {
	for text, want := range map[string]string{richJSON: "true false", `{"type": "tileset", "tilewidth": 8}`: "false true", `{"layers": [1]}`: "false false", `[1]`: "false false"} {
		Equal(t, text, fmt.Sprint(Sniff([]byte(text))), want)
	}
}

func FuzzDecode(f *testing.F) {
	for _, text := range []string{tmx("", richXML), richJSON, tmx(`infinite="1"`, chunks), tmx("", "<layer opacity='0.5'>"+encoded("zstd")+"</layer>")} {
		f.Add(text, files()["art/set.tsx"])
	}
	f.Fuzz(func(t *testing.T, text, tileset string) {
		disk := files()
		disk["art/set.tsx"] = tileset
		if w, err := Decode("maps/a.tmx", []byte(text), disk, Options{}); err == nil {
			CheckWorld(t, w)
		}
	})
}

func TestAPictureThatChangedItsWidthIsCutAsItWasSaved(t *testing.T) {
	disk := Disk{"wide.png": "rgw bmw"}
	layer := `<layer width="4" height="1"><data encoding="csv">1,2,3,4</data></layer></map>`
	for _, c := range []struct {
		tileset, want string
		notes         int
	}{
		{`tilecount="4" columns="2"><image source="wide.png" width="2"/>`, "rgbm", 1},
		{`columns="2"><image source="wide.png"/>`, "rgbm", 1},
		{`columns="9"><image source="wide.png" width="3"/>`, "rgwb", 0},
		{`tilecount="2" columns="2"><image source="wide.png" width="2"/>`, "rgwb", 0}, // one row keeps its numbers
	} {
		text := `<map orientation="orthogonal" width="4" height="1" tilewidth="1" tileheight="1"><tileset firstgid="1" tilewidth="1" tileheight="1" ` + c.tileset + `</tileset>` + layer
		w, got := Must(Decode("a.tmx", []byte(text), disk, Options{})), ""
		for _, cell := range w.Levels[0].Layers[0].Cells {
			got += Sketch(w.Tiles[cell.Tile()].Image)
		}
		Equal(t, c.tileset, fmt.Sprintln(got, len(w.Notes)), fmt.Sprintln(c.want, c.notes))
	}
	narrowed := `{"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "layers": [{"type": "tilelayer", "data": [5]}],
		"tilesets": [{"firstgid": 1, "tilewidth": 1, "tileheight": 1, "image": "wide.png", "imagewidth": 4}]}`
	w := Must(Decode("a.tmj", []byte(narrowed), disk, Options{}))
	Equal(t, "narrowed", Sketch(w.Tiles[5].Image), "b")
}
