extends TileMapLayer
## An example: asks for a level and paints it. Godot's y grows downwards, as the daemon's does.

const Client := preload("../dungeond.gd")
const TILE_PIXELS := 16
## The daemon's tiles, and then our own marks. Each has the atlas column of its place here.
const COLORS := {
	"#": Color("4a4a5e"), ".": Color("d9cfb8"), ",": Color("b3a98f"),
	"+": Color("a9713a"), "S": Color("8a5fbf"), "L": Color("d9a521"), "%": Color("69708a"),
	"chest": Color("3f7fbf"), "key": Color("d9a521"), "entrance": Color("2f9e44"), "boss": Color("d6336c"),
	"warp": Color("22b8cf"),
}

## A mission in drawn rooms: the hook opens the way to the crown, and the crown the throne room.
@export var request := {
	"seed": "cellar",
	"keyTypes": [{"id": "hook"}, {"id": "crown"}],
	"graph": {
		"rules": "free",
		"nodes": [
			{"id": "gate", "type": "entrance"}, {"id": "hall"}, {"id": "forge", "gives": ["hook"]},
			{"id": "ledge"}, {"id": "vault", "gives": ["crown"]}, {"id": "throne", "type": "boss"},
		],
		"edges": [
			{"from": "gate", "to": "hall"}, {"from": "hall", "to": "forge"},
			{"from": "hall", "to": "ledge", "needs": ["hook"]}, {"from": "ledge", "to": "vault", "warp": true},
			{"from": "hall", "to": "throne", "needs": ["crown"]},
		],
	},
	"legend": [{"symbol": "O", "tile": "solid"}],
	"templates": [
		{"id": "pillars", "rotate": true, "rows": [
			"#####+#####",
			"#.........#",
			"#..O...O..#",
			"+.........+",
			"#..O...O..#",
			"#.........#",
			"#####+#####",
		]},
		{"id": "cross", "rows": [
			"  ###+###  ",
			"  #.....#  ",
			"###.....###",
			"#.........#",
			"+....O....+",
			"#.........#",
			"###.....###",
			"  #.....#  ",
			"  ###+###  ",
		]},
	],
	"items": [{"id": "chest", "width": 2, "placement": "wall"}],
}

@onready var dungeond: Client = $Dungeond


func _ready() -> void:
	tile_set = _plain_tile_set()
	dungeond.offline = Client.has_library()
	var level := await dungeond.create_dungeon(request)
	if level.problem:
		push_error(level.problem.detail)
		return
	build(level)
	var fit := get_viewport_rect().size / Vector2(level.tiles.width, level.tiles.height) / TILE_PIXELS
	scale = Vector2.ONE * minf(fit.x, fit.y)


func build(level: Client.Replies.DungeonReply) -> void:
	clear()
	for y in level.tiles.height:
		for x in level.tiles.width:
			_paint(level.tiles.rows[y][x], x, y)
	for placed in level.placements:
		for y in placed.height:
			for x in placed.width:
				_paint(placed.item, placed.x + x, placed.y + y)
	# A wide door is all in the tiles. A warp has none there, and joins two floor tiles.
	for link in level.links:
		if link.warp:
			_paint("warp", link.fromX, link.fromY)
			_paint("warp", link.toX, link.toY)
	for key in level.keys:
		_paint("key", key.x, key.y)
	_paint("entrance", level.entrance.x, level.entrance.y)
	_paint("boss", level.boss.x, level.boss.y)


func _paint(kind: String, x: int, y: int) -> void:
	if kind in COLORS:
		set_cell(Vector2i(x, y), 0, Vector2i(COLORS.keys().find(kind), 0))


## One flat colour for each kind of tile. A game has its own TileSet.
static func _plain_tile_set() -> TileSet:
	var image := Image.create_empty(COLORS.size(), 1, false, Image.FORMAT_RGB8)
	for column in COLORS.size():
		image.set_pixel(column, 0, COLORS.values()[column])
	image.resize(COLORS.size() * TILE_PIXELS, TILE_PIXELS, Image.INTERPOLATE_NEAREST)
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(image)
	for column in COLORS.size():
		atlas.create_tile(Vector2i(column, 0))
	var tiles := TileSet.new()
	tiles.add_source(atlas, 0)
	return tiles
