@tool
extends "call.gd"
## A call into the add-on's native library.

## The class is named in a string, so that the scripts still load where there is no library.
const LIBRARY := &"DungeondLibrary"
const NO_SUCH_PRESET := {
	"title": "Not Found", "status": 404, "code": "not_found",
	"detail": "There is no preset of this name. /presets lists them.",
}


func _ready() -> void:
	if ClassDB.class_exists(LIBRARY):
		_finish_with(_answer)
	else:
		fail("The add-on has no library for %s on %s. Install its archive, or turn offline off."
				% [OS.get_name(), Engine.get_architecture_name()])


func _answer() -> Replies.WholeReply:
	if route == "presets":
		return reply_class.new({})
	if route.begins_with("presets/"):
		return _refusal(NO_SUCH_PRESET)
	var format: String = query.get("format", "json")
	var status_and_text: Array = ClassDB.call(&"class_call_static", LIBRARY, &"answer", route, format, body)
	return _read(status_and_text[0], status_and_text[1])
