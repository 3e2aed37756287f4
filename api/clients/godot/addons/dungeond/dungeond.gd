@tool
class_name Dungeond
extends Node
## Calls the daemon, or the library in the add-on. Await its methods; several calls may run at once.
##
## A request is a Dictionary of the API's fields. A reply's [code]problem[/code] is null unless the call failed.

signal _freed

const Replies := preload("replies.gd")
const Call := preload("call.gd")
const DaemonCall := preload("daemon_call.gd")
const LibraryCall := preload("library_call.gd")
const TextReply := Call.TextReply

## The code of a failure that did not come from the daemon, such as a lost connection.
const NO_REPLY := Call.NO_REPLY

## Answers inside the game, with the daemon's values and errors. The other properties then have no effect.
@export var offline := false
@export var url := "http://127.0.0.1:8080"
@export var api_key := ""
## 0 waits for ever.
@export var timeout_seconds := 30.0


## Whether [member offline] can work: the add-on's archive has a library for this platform.
static func has_library() -> bool:
	return ClassDB.class_exists(LibraryCall.LIBRARY)


func create_dungeon(request: Dictionary = {}) -> Replies.DungeonReply:
	return await _post("dungeon", request, Replies.DungeonReply)


func create_run(request: Dictionary) -> Replies.DungeonRunReply:
	return await _post("run", request, Replies.DungeonRunReply)


func take_survey(request: Dictionary = {}) -> Replies.SurveyReply:
	return await _post("survey", request, Replies.SurveyReply)


func create_placements(request: Dictionary) -> Replies.FurnishingReply:
	return await _post("placements", request, Replies.FurnishingReply)


func roll_loot(request: Dictionary) -> Replies.LootReply:
	return await _post("loot", request, Replies.LootReply)


func create_deck(request: Dictionary = {}) -> Replies.DeckReply:
	return await _post("deck", request, Replies.DeckReply)


func replay_deck(request: Dictionary) -> Replies.ReplayReply:
	return await _post("deck/replay", request, Replies.ReplayReply)


func play_deck(request: Dictionary) -> Replies.PlayReply:
	return await _post("deck/play", request, Replies.PlayReply)


func validate_graph(request: Dictionary) -> Replies.ValidationReply:
	return await _post("graph/validate", request, Replies.ValidationReply)


## The format is "text", "svg", "tiled" or "tmx".
func render_dungeon(request: Dictionary, format: String) -> TextReply:
	return await _post("dungeon", request, TextReply, format)


## "tiled" and "tmx" need the request's [code]only[/code].
func render_run(request: Dictionary, format: String) -> TextReply:
	return await _post("run", request, TextReply, format)


## Presets live on a server, so offline there are none.
func list_presets() -> Replies.PresetListReply:
	return await _send("presets", {}, "", Replies.PresetListReply)


## The query may have [code]seed[/code], [code]floor[/code] and [code]revision[/code].
func create_dungeon_from_preset(preset: String, query: Dictionary = {}) -> Replies.DungeonReply:
	var level: Replies.DungeonReply = await _send(_preset_route(preset), query, "", Replies.DungeonReply)
	if not level.problem and level.rooms.is_empty():
		level.problem = _wrong_kind(preset, "a run. Call create_run_from_preset")
	return level


## The query's [code]floor[/code] is the run's [code]only[/code].
func create_run_from_preset(preset: String, query: Dictionary = {}) -> Replies.DungeonRunReply:
	var run: Replies.DungeonRunReply = await _send(_preset_route(preset), query, "", Replies.DungeonRunReply)
	if not run.problem and run.floors.is_empty():
		run.problem = _wrong_kind(preset, "a dungeon. Call create_dungeon_from_preset")
	return run


func render_preset(preset: String, query: Dictionary, format: String) -> TextReply:
	return await _send(_preset_route(preset), query.merged({"format": format}, true), "", TextReply)


static func _preset_route(preset: String) -> String:
	return "presets/" + preset.uri_encode()


static func _wrong_kind(preset: String, advice: String) -> Replies.ProblemReply:
	return Replies.ProblemReply.new({"code": NO_REPLY, "detail": 'The preset "%s" is %s.' % [preset, advice]})


func _post(route: String, request: Dictionary, reply_class: GDScript, format: String = "") -> Replies.WholeReply:
	return await _send(route, {"format": format} if format else {}, JSON.stringify(request), reply_class)


func _send(route: String, query: Dictionary, body: String, reply_class: GDScript) -> Replies.WholeReply:
	var pending: Call
	if offline:
		pending = LibraryCall.new()
	else:
		pending = DaemonCall.new(url, api_key, timeout_seconds)
	pending.route = route
	pending.query = query
	pending.body = body
	pending.reply_class = reply_class
	_freed.connect(pending.fail.bind("The Dungeond node was freed before the reply came."))
	pending.start()
	return await pending.finished


## Godot drops the coroutines of a freed node, so this is the last chance to answer those who await them.
func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_freed.emit()
