extends "checks.gd"
## Holds each method and the example to a real daemon's replies. The first argument is the folder of sample requests.

const CALLS := {
	"dungeon-": "create_dungeon", "placements": "create_placements", "loot": "roll_loot",
	"run": "create_run", "survey": "take_survey", "deck-play": "play_deck",
	"deck-replay": "replay_deck", "deck-": "create_deck", "graph-validate": "validate_graph",
}
const ROUTES := {
	"create_dungeon": "dungeon", "create_placements": "placements", "roll_loot": "loot",
	"create_run": "run", "take_survey": "survey", "play_deck": "deck/play",
	"replay_deck": "deck/replay", "create_deck": "deck", "validate_graph": "graph/validate",
}


func run() -> void:
	await check_samples(OS.get_cmdline_user_args()[0])
	await check_types()
	await check_formats()
	await check_refusals()
	await check_the_example()


func holds_all(model: Variant, json: Variant) -> bool:
	if json is Dictionary:
		return json.keys().all(func(key: String) -> bool: return key in model and holds_all(model.get(key), json[key]))
	if json is Array:
		var same_at := func(index: int) -> bool: return holds_all(model[index], json[index])
		return model.size() == json.size() and range(json.size()).all(same_at)
	return model == json


## Parsing turns each 10 into 10.0, which the daemon must take as the same request.
func check_samples(folder: String) -> void:
	var client := client_under_test()
	var untried := ROUTES.duplicate()
	for file in DirAccess.get_files_at(folder):
		for prefix: String in CALLS:
			if file.begins_with(prefix):
				var text := FileAccess.get_file_as_string(folder.path_join(file))
				var reply: Object = await client.call(CALLS[prefix], JSON.parse_string(text))
				var expected: Dictionary = JSON.parse_string(await post(ROUTES[CALLS[prefix]], text))
				expect(reply.problem == null and holds_all(reply, expected), "every value of the reply to " + file)
				untried.erase(CALLS[prefix])
				break
	expect(untried.is_empty(), "a sample for each method")


func check_types() -> void:
	var level := await client_under_test().create_dungeon({"seed": 9007199254740993, "rooms": 1})
	expect(level.seed == "9007199254740993", "a 64-bit seed to survive")
	expect(typeof(level.boss.x) == TYPE_INT and typeof(level.grid.cells[0]) == TYPE_INT, "whole numbers as ints")


func check_formats() -> void:
	var client := client_under_test()
	var request := {"seed": "é洞🐉", "rooms": 4}
	var floors := {"seed": "é洞🐉", "floors": [{"rooms": 4}, {"rooms": 5}], "only": 2}
	for format: String in ["text", "svg", "tiled", "tmx"]:
		var expected := await post("dungeon?format=" + format, JSON.stringify(request))
		expect((await client.render_dungeon(request, format)).text == expected, "a dungeon as " + format)
		expected = await post("run?format=" + format, JSON.stringify(floors))
		expect((await client.render_run(floors, format)).text == expected, "a floor as " + format)
	expect((await client.render_dungeon(request, "png")).problem.pointer == "/format", "no other format")


func check_refusals() -> void:
	var unreachable := {"rules": "free", "nodes": [{"id": "a"}, {"id": "b"}], "edges": []}
	var refusals := {
		"out_of_range": {"rooms": 0}, "unknown_field": {"洞": 1}, "invalid_graph": {"graph": unreachable},
		"impossible": {"rooms": 500, "gridWidth": 20, "gridHeight": 20},
	}
	for code: String in refusals:
		var problem := (await client_under_test().create_dungeon(refusals[code])).problem
		var expected: Dictionary = JSON.parse_string(await post("dungeon", JSON.stringify(refusals[code])))
		expect(problem.code == code and holds_all(problem, expected), "the daemon's problem for " + code)


func check_the_example() -> void:
	var example: TileMapLayer = load("res://addons/dungeond/example/level.tscn").instantiate()
	example.get_node("Dungeond").url = client_under_test().url
	root.add_child(example)
	while example.get_used_cells().is_empty():
		await process_frame
	var level := await client_of("OPEN_DAEMON").create_dungeon(example.request)

	var kinds: Array = example.COLORS.keys()
	var marks := {}
	var rows: Array[String] = []
	for y in level.tiles.height:
		rows.append("")
		for x in level.tiles.width:
			var column := example.get_cell_atlas_coords(Vector2i(x, y)).x
			var kind: String = kinds[column] if column >= 0 else " "
			if kind.length() > 1:
				marks.get_or_add(kind, []).append(Vector2i(x, y))
				kind = "."
			rows[y] += kind
	expect(rows == level.tiles.rows, "the layer to show the level")
	expect(marks.boss == [Vector2i(level.boss.x, level.boss.y)], "the boss on its tile")
	expect(marks.chest.size() == 2 * level.placements.size(), "two tiles for each chest")
	expect(marks.key.size() == 2 and marks.warp.size() == 2, "the mission's keys, and both ends of its warp")
	expect("%" in "".join(rows), "the pillars of the drawn rooms")
