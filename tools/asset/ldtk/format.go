package ldtk

import "encoding/json"

type projectFile struct {
	Version string `json:"jsonVersion"`
	Defs    struct {
		Tilesets []tilesetDef
		Layers   []layerDef
	}
	Levels []levelFile
	Worlds []struct {
		Identifier string
		Levels     []levelFile
	}
}

type tilesetDef struct {
	UID              int
	Identifier       string
	RelPath          string
	EmbedAtlas       string
	TileGridSize     int32
	PxWid            int32 // of the picture, when the project was saved
	Spacing, Padding int32
	EnumTags         []struct {
		EnumValueID string
		TileIDs     []int
	}
	CustomData []struct {
		TileID int
		Data   string
	}
}

type layerDef struct {
	UID                              int
	ParallaxFactorX, ParallaxFactorY float64
	ParallaxScaling                  *bool // true if absent
	IntGridValues                    []struct {
		Value      *int
		Identifier string
	}
}

type levelFile struct {
	Identifier      string
	IID             string
	WorldX, WorldY  int32
	PxWid, PxHei    int32
	Background      string `json:"__bgColor"`
	BgRelPath       string
	BgMode          string              `json:"bgPos"`
	BgPos           *backgroundPosition `json:"__bgPos"`
	ExternalRelPath string
	FieldInstances  []fieldFile
	LayerInstances  []layerFile
}

type backgroundPosition struct {
	TopLeftPx [2]float64
	Scale     [2]float64
	CropRect  [4]float64
}

type layerFile struct {
	Identifier  string   `json:"__identifier"`
	Type        string   `json:"__type"`
	Columns     int      `json:"__cWid"`
	Rows        int      `json:"__cHei"`
	GridSize    int      `json:"__gridSize"`
	Opacity     *float64 `json:"__opacity"`
	OffsetX     int32    `json:"__pxTotalOffsetX"`
	OffsetY     int32    `json:"__pxTotalOffsetY"`
	Tileset     *int     `json:"__tilesetDefUid"`
	LayerDefUID int
	Visible     *bool
	IntGridCSV  []uint16
	IntGrid     []struct { // before LDtk 0.8, with values from 0
		CoordID int
		V       int16
	}
	AutoLayerTiles  []tileFile
	GridTiles       []tileFile
	EntityInstances []entityFile
}

type tileFile struct {
	Px, Src [2]int32
	F       uint8
	A       *float64
}

type entityFile struct {
	Identifier     string     `json:"__identifier"`
	Pivot          [2]float64 `json:"__pivot"`
	Tags           []string   `json:"__tags"`
	Tile           *tileRect  `json:"__tile"`
	IID            string
	Px             [2]int32
	Width, Height  int32
	FieldInstances []fieldFile
}

type tileRect struct {
	TilesetUID int
	X, Y, W, H int32
	SrcRect    *[4]int32 // before LDtk 1.0
}

type fieldFile struct {
	Identifier string          `json:"__identifier"`
	Type       string          `json:"__type"`
	Value      json.RawMessage `json:"__value"`
}
