extends SceneTree
## What the tests share. A test has a method run().

var passed := 0
var failed := 0


func _initialize() -> void:
	await process_frame
	await Callable(self, "run").call()
	print("%d passed, %d failed" % [passed, failed])
	quit(1 if failed else 0)


func expect(holds: bool, what: String) -> void:
	if holds:
		passed += 1
	else:
		failed += 1
		printerr("Expected ", what)


## The variable holds a daemon's URL.
func client_of(variable: String) -> Dungeond:
	var client := Dungeond.new()
	client.url = OS.get_environment(variable)
	root.add_child(client)
	return client


## A client of the daemon, or with the argument --offline one that has no daemon to fall back on.
func client_under_test() -> Dungeond:
	var offline := "--offline" in OS.get_cmdline_user_args()
	var client := client_of("NO_DAEMON" if offline else "OPEN_DAEMON")
	if offline:
		client.offline = true
	return client


func post(route: String, body: String) -> String:
	var http := HTTPRequest.new()
	root.add_child(http)
	http.request(OS.get_environment("OPEN_DAEMON").path_join(route), [], HTTPClient.METHOD_POST, body)
	var response: Array = await http.request_completed
	return response[3].get_string_from_utf8()


## Starts a call, does something meanwhile, and gives the reply, or null if the await does not return.
func reply_despite(start: Callable, meanwhile: Callable) -> Object:
	var replies := []
	var wait := func() -> void: replies.append(await start.call())
	wait.call()
	await meanwhile.call()
	var deadline := Time.get_ticks_msec() + 20_000
	while replies.is_empty() and Time.get_ticks_msec() < deadline:
		await process_frame
	return replies.pop_back()
