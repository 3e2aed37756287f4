extends SceneTree
## Runs the Godot client and its example against real daemons. Its argument is the folder of sample requests.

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

var passed := 0
var failed := 0


func _initialize() -> void:
	await process_frame
	await check_samples(OS.get_cmdline_user_args()[0])
	await check_types()
	await check_failures()
	await check_the_example()
	print("%d passed, %d failed" % [passed, failed])
	quit(1 if failed else 0)


func expect(holds: bool, what: String) -> void:
	if holds:
		passed += 1
	else:
		failed += 1
		printerr("Expected ", what)


func client_of(variable: String) -> Dungeond:
	var client := Dungeond.new()
	client.url = OS.get_environment(variable)
	root.add_child(client)
	return client


func post(route: String, body: String) -> Dictionary:
	var http := HTTPRequest.new()
	root.add_child(http)
	http.request(OS.get_environment("OPEN_DAEMON").path_join(route), [], HTTPClient.METHOD_POST, body)
	var response: Array = await http.request_completed
	return JSON.parse_string(response[3].get_string_from_utf8())


func holds_all(model: Variant, json: Variant) -> bool:
	if json is Dictionary:
		return json.keys().all(func(key: String) -> bool: return key in model and holds_all(model.get(key), json[key]))
	if json is Array:
		var same_at := func(index: int) -> bool: return holds_all(model[index], json[index])
		return model.size() == json.size() and range(json.size()).all(same_at)
	return model == json


## Parsing turns each 10 into 10.0, which the daemon must take as the same request.
func check_samples(folder: String) -> void:
	var client := client_of("OPEN_DAEMON")
	var untried := ROUTES.duplicate()
	for file in DirAccess.get_files_at(folder):
		for prefix: String in CALLS:
			if file.begins_with(prefix):
				var text := FileAccess.get_file_as_string(folder.path_join(file))
				var reply: Object = await client.call(CALLS[prefix], JSON.parse_string(text))
				var expected := await post(ROUTES[CALLS[prefix]], text)
				expect(reply.problem == null and holds_all(reply, expected), "every value of the reply to " + file)
				untried.erase(CALLS[prefix])
				break
	expect(untried.is_empty(), "a sample for each method")


func check_types() -> void:
	var level := await client_of("OPEN_DAEMON").create_dungeon({"seed": 9007199254740993, "rooms": 1})
	expect(level.seed == "9007199254740993", "a 64-bit seed to survive")
	expect(typeof(level.boss.x) == TYPE_INT and typeof(level.grid.cells[0]) == TYPE_INT, "whole numbers as ints")


func check_failures() -> void:
	var problem := (await client_of("OPEN_DAEMON").create_dungeon({"rooms": 0})).problem
	expect([problem.status, problem.code, problem.pointer] == [400, "out_of_range", "/rooms"], "a range error")

	var keyed := client_of("KEYED_DAEMON")
	expect((await keyed.create_deck()).problem.code == "unauthorized", "a refusal without the key")
	keyed.api_key = OS.get_environment("API_KEY")
	expect((await keyed.create_deck()).cards.size() == 16, "a deck with the key")

	problem = (await client_of("NO_DAEMON").create_deck()).problem
	expect(problem.code == Dungeond.NO_REPLY, "no reply from a closed port")


func check_the_example() -> void:
	var example: TileMapLayer = load("res://level.tscn").instantiate()
	example.get_node("Dungeond").url = OS.get_environment("OPEN_DAEMON")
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

	var sample := FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0].path_join("dungeon-mission.json"))
	level = await client_of("OPEN_DAEMON").create_dungeon(JSON.parse_string(sample))
	example.build(level)
	var cells_of := func(kind: String) -> Array: return example.get_used_cells_by_id(0, Vector2i(kinds.find(kind), 0))
	expect(cells_of.call("%").size() == "".join(level.tiles.rows).count("%"), "each solid tile")
	expect(cells_of.call("warp").size() == 2, "both ends of the warp")
