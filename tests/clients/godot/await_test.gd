extends "checks.gd"
## Every await returns, whatever the game does meanwhile, and frames go on while it waits.

const LARGE := {"seed": 1, "rooms": 10000}


func run() -> void:
	await check_a_pause()
	await check_leaving_the_tree()
	await check_being_freed()
	await check_calls_at_once()
	await check_that_frames_go_on()
	await process_frame
	expect(root.get_child_count(true) == root.get_child_count(), "no node left behind by a call")


func is_deck(reply: Object) -> bool:
	return reply != null and reply.problem == null and reply.cards.size() == 16


func check_a_pause() -> void:
	var pause := func() -> void: paused = true
	expect(is_deck(await reply_despite(client_under_test().create_deck, pause)), "a reply in a paused tree")
	paused = false


func check_leaving_the_tree() -> void:
	var client := client_under_test()
	var leave := func() -> void:
		await process_frame
		root.remove_child(client)
	expect(is_deck(await reply_despite(client.create_deck, leave)), "a reply after the node left the tree")
	expect(is_deck(await client.create_deck()), "a reply to a node outside the tree")
	client.free()


func check_being_freed() -> void:
	for frames in 3:
		var client := client_under_test()
		var free_it := func() -> void:
			for frame in frames:
				await process_frame
			client.free()
		var reply := await reply_despite(client.create_dungeon.bind(LARGE), free_it)
		expect(reply != null and reply.problem.code == "no_reply" and "freed" in reply.problem.detail,
				"a failure when the node is freed after %d frames" % frames)


func check_calls_at_once() -> void:
	var client := client_under_test()
	var seeds := {}
	var ask := func(number: int) -> void: seeds[number] = (await client.create_dungeon({"seed": number})).seed
	for number in 20:
		ask.call(number)
	while seeds.size() < 20:
		await process_frame
	expect(seeds.keys().all(func(number: int) -> bool: return seeds[number] == str(number)), "each its own reply")


## The reply's class holds up its thread until it has seen frames pass, which they cannot if that is the main one.
class PatientReply extends Dungeond.Replies.WholeReply:
	var saw_frames := false

	func _init(_json: Dictionary) -> void:
		var goal := Engine.get_process_frames() + 3
		var deadline := Time.get_ticks_msec() + 5000
		while not saw_frames and Time.get_ticks_msec() < deadline:
			OS.delay_msec(1)
			saw_frames = Engine.get_process_frames() >= goal


func check_that_frames_go_on() -> void:
	var reply: PatientReply = await client_under_test()._post("deck", {}, PatientReply)
	expect(reply.saw_frames, "frames to pass while a reply is made")
	expect((await client_under_test().create_dungeon(LARGE)).rooms.size() == 10000, "every room of a large level")
