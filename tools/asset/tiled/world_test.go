package tiled

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

const world = `{
	"maps": [{"fileName": "..\/caves\/a.tmx", "x": -320, "y": 16, "width": 320, "height": 240}],
	"patterns": [{"regexp": "ow-(\\d+)-(-?\\d+)\\.tmx", "multiplierX": 100, "offsetX": -1, "offsetY": 5}],
	"onlyShowAdjacentMaps": false, "type": "world"
}`

func TestWorlds(t *testing.T) {
	for _, text := range []string{world, "\ufeff" + strings.ReplaceAll(world, "\n", "\r\n")} {
		places := Must(DecodeWorld("maps/a.world", []byte(text), []string{"other.tmx", "ow-02--3.tmx"}))
		Equal(t, "places", filepath.ToSlash(fmt.Sprint(places)), "[{caves/a.tmx (-320,16)} {maps/ow-02--3.tmx (199,2)}]")
	}
	for text, want := range map[string]string{
		world[:40]: "line 2", `{}`: "not a world", `{"patterns": [{"regexp": "(\\d)"}]}`: "one group for x",
		`{"maps": [{}` + strings.Repeat(",{}", maxPlaces) + `]}`: "65536 maps",
	} {
		_, err := DecodeWorld("a.world", []byte(text), nil)
		Refused(t, err, want)
	}
}

func FuzzDecodeWorld(f *testing.F) {
	f.Add(world, "ow-1-2.tmx")
	f.Fuzz(func(t *testing.T, text, neighbour string) {
		places, _ := DecodeWorld("a.world", []byte(text), []string{neighbour})
		for _, place := range places {
			Equal(t, "within reach", place.At.X, asset.Round(float64(place.At.X)))
		}
	})
}

func TestAFilePropertyIsReadFromTheFileThatHasIt(t *testing.T) {
	file := func(name, path string) string {
		return `<properties><property name="` + name + `" type="file" value="` + path + `"/></properties>`
	}
	disk := files()
	disk["art/set.tsx"] = `<tileset tilewidth="2" tileheight="2"><image source="sheet.png"/><tile id="0">` + file("step", "step.wav") + `</tile></tileset>`
	disk["things/bat.tx"] = `<template><object>` + file("cry", "cry.wav") + `</object></template>`
	disk["game.tiled-project"] = `{"propertyTypes": [{"name": "door", "members": [{"name": "to", "type": "file", "value": "maps/home.tmx"}]}]}`
	objects := `<objectgroup><object class="door" template="../things/bat.tx">` + file("far", "../../far.txt") + `</object></objectgroup>`
	w := Must(Decode("maps/a.tmx", []byte(tmx("", file("music", "../music/cave.ogg")+objects)), disk, Options{Project: "game.tiled-project"}))
	object := w.Levels[0].Objects[0].Properties
	got := []string{w.Levels[0].Properties.String("music"), w.Tiles[1].Properties.String("step"), object.String("cry"), object.String("to"), object.String("far")}
	Equal(t, "paths", fmt.Sprint(got), "[music/cave.ogg art/step.wav things/cry.wav maps/home.tmx ../../far.txt]")

	inJSON := `{"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "properties": [{"name": "none", "type": "file", "value": ""},
		{"name": "next", "type": "file", "value": "b.tmx"}, {"name": "exit", "type": "class", "propertytype": "door", "value": {"to": "c.tmx"}}]}`
	own := Must(Decode("maps/a.tmj", []byte(inJSON), disk, Options{Project: "game.tiled-project"})).Levels[0].Properties
	Equal(t, "in JSON", own.String("none")+own.String("next")+" "+own.Items("exit").String("to"), "maps/b.tmx maps/c.tmx")
}
