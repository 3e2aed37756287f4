@tool
extends "call.gd"
## A call into the add-on's native library.

## The class is named in a string, so that the scripts still load where there is no library.
const LIBRARY := &"DungeondLibrary"


func _ready() -> void:
	if ClassDB.class_exists(LIBRARY):
		_finish_with(_answer)
	else:
		fail("The add-on has no library for %s on %s. Install its archive, or turn offline off."
				% [OS.get_name(), Engine.get_architecture_name()])


func _answer() -> Replies.WholeReply:
	var status_and_text: Array = ClassDB.call(&"class_call_static", LIBRARY, &"answer", route, format, body)
	return _read(status_and_text[0], status_and_text[1])
