@tool
extends "call.gd"
## A call over HTTP.

## HTTPRequest reads one chunk a frame. This is the largest that it allows.
const CHUNK_BYTES := 1 << 24
const CAUSES := {
	HTTPRequest.RESULT_CANT_CONNECT: "the connection was refused, or the host cannot be reached",
	HTTPRequest.RESULT_CANT_RESOLVE: "the host's name was not found",
	HTTPRequest.RESULT_TLS_HANDSHAKE_ERROR: "the TLS handshake failed",
	HTTPRequest.RESULT_REDIRECT_LIMIT_REACHED: "there were too many redirects",
}

var _url: String
var _headers := PackedStringArray(["Content-Type: application/json"])
var _timeout_seconds: float
var _started_msec: int


func _init(url: String, api_key: String, timeout_seconds: float) -> void:
	_url = url
	_timeout_seconds = timeout_seconds
	if api_key:
		_headers.append("Authorization: Bearer " + api_key)


func _ready() -> void:
	var http := HTTPRequest.new()
	http.download_chunk_size = CHUNK_BYTES
	http.request_completed.connect(_on_completed)
	add_child(http)
	_started_msec = Time.get_ticks_msec()
	var method := HTTPClient.METHOD_POST if body else HTTPClient.METHOD_GET
	var error := http.request(_url.path_join(route) + _query_string(), _headers, method, body)
	if error == ERR_CANT_CONNECT:
		_no_reply(CAUSES[HTTPRequest.RESULT_CANT_CONNECT])
	elif error != OK:
		_no_reply("that is not an http or https URL")


func _query_string() -> String:
	var pairs := PackedStringArray()
	for key: Variant in query:
		var value: Variant = query[key]
		# A seed that came through Godot's JSON parser is 7.0, and means 7 as it does in a body.
		if value is float and value == floorf(value):
			value = int(value)
		if value != null:
			pairs.append("%s=%s" % [str(key).uri_encode(), str(value).uri_encode()])
	return "?" + "&".join(pairs) if pairs else ""


## The deadline is in real time, whatever Engine.time_scale is.
func _process(delta: float) -> void:
	super(delta)
	var is_late := _timeout_seconds > 0 and Time.get_ticks_msec() - _started_msec > 1000 * _timeout_seconds
	if is_late and _task == NO_TASK and not is_queued_for_deletion():
		_no_reply("the call timed out after %s seconds" % _timeout_seconds)


func _on_completed(result: int, status: int, _reply_headers: PackedStringArray, bytes: PackedByteArray) -> void:
	if result == HTTPRequest.RESULT_SUCCESS:
		_finish_with(func() -> Replies.WholeReply: return _read(status, bytes.get_string_from_utf8()))
	else:
		_no_reply(CAUSES.get(result, "the connection was lost"))


func _no_reply(cause: String) -> void:
	fail("No reply from dungeond at %s: %s." % [_url, cause])
