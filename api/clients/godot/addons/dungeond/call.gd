@tool
extends Node
## One call in progress. It lives under the tree's root, where neither a pause nor a change of scene stops it.

signal finished(reply: Replies.WholeReply)

const Replies := preload("replies.gd")
const NO_REPLY := "no_reply"
const NO_TASK := -1

## A level in a format other than JSON.
class TextReply extends Replies.WholeReply:
	var text: String

	func _init(json: Dictionary) -> void:
		text = json.get("text", text)


var route: String
var query: Dictionary
## Empty for a GET.
var body: String
var reply_class: GDScript

var _task := NO_TASK
var _reply: Replies.WholeReply


func start() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	# The root takes no child while it sets up a scene.
	(Engine.get_main_loop() as SceneTree).root.add_child.call_deferred(self, false, INTERNAL_MODE_BACK)


func fail(detail: String) -> void:
	finished.emit(_failure(0, detail))
	if _task == NO_TASK:
		queue_free()


func _process(_delta: float) -> void:
	if _task != NO_TASK and WorkerThreadPool.is_task_completed(_task):
		_join()
		queue_free()
		finished.emit(_reply)


func _exit_tree() -> void:
	_join()


## Makes the reply on another thread, since even reading a large one takes many frames.
func _finish_with(make_reply: Callable) -> void:
	_task = WorkerThreadPool.add_task(func() -> void: _reply = make_reply.call())


func _join() -> void:
	if _task != NO_TASK:
		WorkerThreadPool.wait_for_task_completion(_task)
		_task = NO_TASK


func _read(status: int, text: String) -> Replies.WholeReply:
	if status == 200 and reply_class == TextReply:
		return reply_class.new({"text": text})
	var parser := JSON.new()
	var json: Dictionary = parser.data if parser.parse(text) == OK and parser.data is Dictionary else {}
	if status == 200 and json:
		return reply_class.new(json)
	if json.has("code"):
		return _refusal(json)
	return _failure(status, "The reply, with status %d, is not from dungeond. Check url." % status)


func _failure(status: int, detail: String) -> Replies.WholeReply:
	return _refusal({"status": status, "code": NO_REPLY, "detail": detail})


func _refusal(problem: Dictionary) -> Replies.WholeReply:
	var reply: Replies.WholeReply = reply_class.new({})
	reply.problem = Replies.ProblemReply.new(problem)
	return reply
