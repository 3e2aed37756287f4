extends "checks.gd"
## What only a call over HTTP can meet.

var server := TCPServer.new()


func run() -> void:
	server.listen(0, "127.0.0.1")
	await check_the_key()
	await check_presets()
	await check_causes()
	await check_a_large_reply()


func check_the_key() -> void:
	var keyed := client_of("KEYED_DAEMON")
	expect((await keyed.create_deck()).problem.code == "unauthorized", "a refusal without the key")
	keyed.api_key = OS.get_environment("API_KEY")
	expect((await keyed.create_deck()).cards.size() == 16, "a deck with the key")


func check_presets() -> void:
	var client := client_of("OPEN_DAEMON")
	var names := (await client.list_presets()).presets.map(func(entry: Object) -> String: return entry.name)
	expect(names == ["crypt", "descent"], "the daemon's presets")
	var level := await client.create_dungeon_from_preset("crypt", {"seed": "a&b=洞 +", "floor": 3.0})
	expect(level.seed == "a&b=洞 +" and level.floor == 3, "a dungeon with the seed and floor as given")
	expect((await client.create_run_from_preset("descent", {"seed": 7.0})).seed == "7", "a run")
	expect((await client.render_preset("descent", {"floor": 2}, "tmx")).text.begins_with("<?xml"), "a floor as TMX")
	expect((await client.create_dungeon_from_preset("../deck")).problem.code == "not_found", "no other route")
	expect_cause(await client.create_dungeon_from_preset("descent"), "create_run_from_preset")
	expect_cause(await client.create_run_from_preset("crypt"), "create_dungeon_from_preset")


func expect_cause(reply: Object, cause: String) -> void:
	expect(reply != null and reply.problem.code == Dungeond.NO_REPLY and cause in reply.problem.detail,
			"a failure that says '%s'" % cause)


## The next connection to our server, once its request has come.
func accept() -> StreamPeerTCP:
	while not server.is_connection_available():
		await process_frame
	var peer := server.take_connection()
	while peer.get_available_bytes() == 0:
		await process_frame
	peer.get_data(peer.get_available_bytes())
	return peer


func check_causes() -> void:
	expect_cause(await client_of("NO_DAEMON").create_deck(), "refused")

	var client := client_of("NO_DAEMON")
	client.url = "http://127.0.0.1:%d" % server.get_local_port()
	var hang_up := func() -> void: (await accept()).disconnect_from_host()
	expect_cause(await reply_despite(client.create_deck, hang_up), "lost")

	var proxy := func() -> void:
		(await accept()).put_data("HTTP/1.1 502 Bad Gateway\r\nContent-Length: 2\r\n\r\nno".to_utf8_buffer())
	expect_cause(await reply_despite(client.create_deck, proxy), "status 502")

	client.timeout_seconds = 0.2
	var stop_time := func() -> void: Engine.time_scale = 0
	expect_cause(await reply_despite(client.create_deck, stop_time), "timed out after 0.2 seconds")
	Engine.time_scale = 1

	if not Dungeond.has_library():
		client.offline = true
		expect_cause(await client.create_deck(), "no library")


## Frames are made long, so that the count does not depend on how fast the machine is.
func check_a_large_reply() -> void:
	var client := client_of("OPEN_DAEMON")
	Engine.max_fps = 4
	var first_frame := Engine.get_process_frames()
	var reply := await client.render_dungeon({"seed": 1, "rooms": 10000}, "tiled")
	var frames := Engine.get_process_frames() - first_frame
	Engine.max_fps = 0
	var default_chunks := reply.text.length() >> 16
	expect(4 * frames < default_chunks, "%d chunks of 64 KiB in far fewer frames than %d" % [default_chunks, frames])
