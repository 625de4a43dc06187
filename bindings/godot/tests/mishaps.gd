extends "ships.gd"
## What a game does to nodes while they work. Any error that Godot logs fails a test.


## One of every node, drawing its debug lines, and all after one target.
func populate(is_2d: bool) -> Dictionary:
	var target = add_body(is_2d, Kind.PLAIN, Vector3.ZERO)
	move_along(target, func(time): return Vector3(400, 10 * time, 0))
	attach(target, SkuaTarget.new(), {debug_draw = true})
	attach(
		add_body(is_2d, Kind.PLAIN, Vector3(0, -900, 0)), SkuaGravityPlanet.new(), {debug_draw = true, air_height = 5}
	)
	var shared = {target = target, debug_draw = true}
	var seeking = with(
		SkuaWeapon.new(), {seeker = with(SkuaSeekerSettings.new(), {cone = 2}), feel = SkuaFeelSettings.new()}
	)
	var drivers = []
	for kind in Kind.values():
		drivers.append(attach(add_body(is_2d, kind, Vector3.ZERO), SkuaMissile.new(), shared))
		drivers.append(
			attach(add_body(is_2d, kind, Vector3.ZERO), SkuaMissile.new(), shared.merged({weapon = seeking}))
		)
		drivers.append(
			attach(
				add_body(is_2d, kind, Vector3.ZERO),
				SkuaGunTurret.new(),
				shared.merged({gunner = SkuaGunnerSettings.new()})
			)
		)
		drivers.append(attach(add_body(is_2d, kind, Vector3.ZERO), SkuaSwarm.new(), shared.merged({launch_rate = 10})))
	var battery = add_body(is_2d, Kind.PLAIN, Vector3.ZERO)
	drivers.append(attach(battery, SkuaFireControl.new()))
	drivers.append(attach(attach(battery, Node2D.new() if is_2d else Node3D.new()), SkuaGunTurret.new()))
	for order in SkuaPilot.Order.values():
		drivers.append(attach(add_built_ship(is_2d, Vector3.ZERO), SkuaPilot.new(), shared.merged({order = order})))
		drivers.append(
			attach(add_body(is_2d, Kind.PLAIN, Vector3.ZERO), SkuaPilot.new(), shared.merged({order = order}))
		)
	return {target = target, drivers = drivers}


func places(scene: Dictionary) -> Array:
	return scene.drivers.map(func(driver): return position_of(driver.get_parent()))


func expect_finite(scene: Dictionary):
	expect(places(scene).all(func(place): return place.is_finite()), "every position is a number")


func test_a_freed_or_removed_target():
	for is_2d in [false, true]:
		for removal in ["free", "queue_free", "remove"]:
			var scene = populate(is_2d)
			var reasons = record(
				scene.drivers.filter(func(driver): return driver.get("order") == SkuaPilot.Order.ARRIVE)[0].cannot
			)
			await wait(0.3)
			if removal == "remove":
				level.remove_child(scene.target)
			elif removal == "free":
				scene.target.free()
			else:
				scene.target.queue_free()
			await wait(0.3)
			expect_finite(scene)
			expect(reasons.back() == ["it has no target", null], "the pilot says so: %s" % [reasons])
			if removal == "remove":
				scene.target.free()
			for node in level.get_children():
				node.free()


func test_a_paused_tree_and_a_stopped_clock():
	var scene = populate(false)
	await wait(0.3)
	for stop in [[get_tree(), "paused", true, false], [Engine, "time_scale", 0.0, 1.0]]:
		stop[0].set(stop[1], stop[2])
		await wait(0.1)
		var before = places(scene)
		await wait(0.3)
		expect(places(scene) == before, "nothing moves under %s" % stop[1])
		stop[0].set(stop[1], stop[3])
		await wait(0.1)
		expect(places(scene) != before, "they move again")
		expect_finite(scene)


func test_a_missile_hits_through_changes_of_time_scale():
	for kind in Kind.values():
		var target = add_body(false, Kind.PLAIN, Vector3.ZERO)
		move_along(target, func(time): return Vector3(150, 20 * time, -50))
		var hits = record(attach(add_body(false, kind, Vector3.ZERO), SkuaMissile.new(), {target = target}).hit)
		for turn in 40:
			Engine.time_scale = [0.1, 1.0, 3.0, 0.0][turn % 4]
			await wait(0.1)
		Engine.time_scale = 1
		expect(hits.size() == 1, Kind.keys()[kind])


func test_nodes_that_are_moved_frozen_disabled_or_stripped():
	for is_2d in [false, true]:
		var scene = populate(is_2d)
		var changes = [
			func(driver): driver.get_parent().set("freeze", true),
			func(driver): driver.get_parent().set("freeze", false),
			func(driver): driver.get_parent().process_mode = Node.PROCESS_MODE_DISABLED,
			func(driver): driver.get_parent().process_mode = Node.PROCESS_MODE_INHERIT,
			func(driver): driver.get_parent().reparent(attach(level, Node.new())),
			func(driver): free_thrusters(driver.get_parent(), 3),
			func(driver): free_thrusters(driver.get_parent(), 99),
			func(driver): move_to_a_new_body(driver),
		]
		for change in changes:
			await wait(0.1)
			for driver in scene.drivers:
				change.call(driver)
		await wait(0.1)
		expect_finite(scene)


func free_thrusters(body: Node, count: int):
	for child in body.get_children().filter(func(child): return "throttle" in child).slice(0, count):
		child.free()


func move_to_a_new_body(driver: Node):
	var old = driver.get_parent()
	driver.reparent(add_body(old is Node2D, Kind.PLAIN, Vector3.ZERO))
	old.free()


func test_a_reloaded_scene():
	get_tree().change_scene_to_file("res://game/game.tscn")
	for reload in 3:
		await wait(4)
		var before = weakref(get_tree().current_scene)
		get_tree().reload_current_scene()
		await wait(0.1)
		expect(before.get_ref() == null and get_tree().current_scene != null, "it is a new scene")
	get_tree().unload_current_scene()
	var world = get_tree().root.get_meta("_skua_2d")
	expect(world.targets.is_empty() and world.obstacles.is_empty(), "nothing of it is left")


func test_warnings_name_what_is_missing():
	var body = add_body(true, Kind.RIGID, Vector3.ZERO)
	var cases = {
		"must be a 2D or 3D node": attach(level, SkuaMissile.new()),
		"Add a SkuaPilot": attach(add_body(true, Kind.RIGID, Vector3.ZERO), SkuaShipThruster2D.new()),
		"inside a RigidBody": attach(level, SkuaShipThruster3D.new()),
		"It will fly straight": attach(body, SkuaMissile.new()),
		"must be a 2D node": attach(body, SkuaMissile.new(), {target = add_body(false, Kind.PLAIN, Vector3.ONE)}),
		"needs a target": attach(body, SkuaPilot.new()),
		"Nothing will be drawn": attach(body, SkuaSwarm.new()),
		"starts after it ends": attach(body, SkuaGunTurret.new(), {min_yaw = 1, max_yaw = 0}),
		"no SkuaGunTurret": attach(add_body(true, Kind.PLAIN, Vector3.ZERO), SkuaFireControl.new()),
	}
	for text in cases:
		var warnings = cases[text]._get_configuration_warnings()
		expect(warnings.size() == 1 and text in warnings[0], "wanted '%s', and got %s" % [text, warnings])
	expect(attach(body, SkuaGunTurret.new())._get_configuration_warnings().is_empty(), "a sound node has none")
