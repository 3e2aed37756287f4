extends "checks.gd"
## The add-on's native library, called directly.


func run() -> void:
	expect(Dungeond.has_library(), "the library to be loaded")
	expect(answer("deck", "{")[0] == 400 and answer("maze", "{}")[0] == 404, "the daemon's statuses")
	expect((await client_under_test().list_presets()).presets.is_empty(), "no presets offline")
	var absent := (await client_under_test().create_dungeon_from_preset("crypt")).problem
	var expected := (await client_of("OPEN_DAEMON").create_dungeon_from_preset("absent")).problem
	expect([absent.status, absent.code, absent.detail] == [404, expected.code, expected.detail], "the daemon's refusal")
	call_often(100)
	var before := OS.get_static_memory_usage()
	call_often(5000)
	expect(OS.get_static_memory_usage() <= before, "no string or array left behind by a call")


func answer(route: String, body: String) -> Array:
	return ClassDB.call(&"class_call_static", &"DungeondLibrary", &"answer", route, "json", body)


func call_often(rounds: int) -> void:
	for seed_number in rounds:
		answer("deck", '{"seed": %d}' % seed_number)
		answer("dungeon", '{"rooms": 0}')
