class_name Dungeond
extends Node
## Calls the daemon. Add it to the scene tree, and await its methods; several calls may run at once.
##
## A request is a Dictionary of the API's fields. A reply's [code]problem[/code] is null unless the call failed.

const Replies := preload("replies.gd")

## The code of a failure that did not come from the daemon, such as a lost connection.
const NO_REPLY := "no_reply"

@export var url := "http://127.0.0.1:8080"
@export var api_key := ""
@export var timeout_seconds := 30.0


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


func _post(route: String, request: Dictionary, reply_class: GDScript) -> Replies.WholeReply:
	var http := HTTPRequest.new()
	http.timeout = timeout_seconds
	add_child(http)
	var headers := PackedStringArray(["Content-Type: application/json"])
	if api_key:
		headers.append("Authorization: Bearer " + api_key)

	var status := 0
	var json := {}
	if http.request(url.path_join(route), headers, HTTPClient.METHOD_POST, JSON.stringify(request)) == OK:
		var response: Array = await http.request_completed
		status = response[1]
		json = _parse(response[3])
	http.queue_free()

	if status == 200 and json:
		return reply_class.new(json)
	if not json.has("code"):
		json = {"status": status, "code": NO_REPLY, "detail": "No reply from dungeond at %s." % url}
	var reply: Replies.WholeReply = reply_class.new({})
	reply.problem = Replies.ProblemReply.new(json)
	return reply


## Empty unless the body is a JSON object.
static func _parse(body: PackedByteArray) -> Dictionary:
	var parser := JSON.new()
	if parser.parse(body.get_string_from_utf8()) == OK and parser.data is Dictionary:
		return parser.data
	return {}
