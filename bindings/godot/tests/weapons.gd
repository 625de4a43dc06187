extends "suite.gd"
## Missiles, swarms and turrets, on each kind of body, in 2D and 3D, under the engine's default gravity and damping.


func circling(time: float) -> Vector3:
	return Vector3(80 + 40 * cos(time / 2), 60 + 40 * sin(time / 2), 0)


func add_target(is_2d: bool, path: Callable) -> Node:
	var target = add_body(is_2d, Kind.PLAIN, Vector3.ZERO)
	move_along(target, path)
	return target


func test_a_missile_hits_on_every_kind_of_body_and_axis():
	var flights = {}
	for is_2d in [false, true]:
		var target = add_target(is_2d, circling)
		for kind in Kind.values():
			for axis in [SkuaDriver.Axis.DEFAULT, SkuaDriver.Axis.MINUS_Y]:
				var body = add_body(is_2d, kind, Vector3.ZERO)
				var missile = attach(body, SkuaMissile.new(), {target = target, forward_axis = axis})
				var misses = []
				missile.hit.connect(func(node, point): misses.append(point.distance_to(node.global_position)))
				flights["2D %s, %s, axis %d" % [is_2d, Kind.keys()[kind], axis]] = [weakref(body), misses]
	await wait(6)
	for name in flights:
		expect(
			flights[name][1].size() == 1 and flights[name][1][0] < 1.5, "%s: one hit, not %s" % [name, flights[name][1]]
		)
		expect(flights[name][0].get_ref() == null, name + ": it is freed")


func test_a_missile_with_an_engine_hits_and_one_with_no_fuel_says_so():
	for is_2d in [false, true]:
		var target = add_target(is_2d, func(time): return circling(time) * 4)
		for burn_time in [4, 0]:
			var weapon = with(SkuaWeapon.new(), {speed = 20, thrust = 150, burn_time = burn_time})
			var flights = Kind.values().map(func(kind): return add_body(is_2d, kind, Vector3.ZERO))
			flights[Kind.RIGID].gravity_scale = 0
			var missiles = flights.map(func(body): return attach(body, SkuaMissile.new(), {weapon = weapon}))
			var events = missiles.map(func(missile): return record(missile.hit if burn_time > 0 else missile.cannot))
			for missile in missiles:
				missile.target = target
			await wait(8)
			expect(events.map(func(each): return each.size()) == [1, 1, 1], "%s s of fuel: %s" % [burn_time, events])


func test_a_rigid_missile_flies_the_plain_ones_path():
	for is_2d in [false, true]:
		var target = add_target(is_2d, func(_time): return Vector3(-150, 200, 0))
		var bodies = [add_body(is_2d, Kind.PLAIN, Vector3.ZERO), add_body(is_2d, Kind.RIGID, Vector3.ZERO)]
		for body in bodies:
			attach(body, SkuaMissile.new(), {target = target})
		await wait(2)
		expect_near(position_of(bodies[1]), position_of(bodies[0]), 0.5, "2D %s" % is_2d)


func test_a_missile_whose_shape_touches_first_has_hit():
	for kind in [Kind.CHARACTER, Kind.RIGID]:
		var wall = with(add_body(false, Kind.RIGID, Vector3(0, 0, -40), 10), {freeze = true, collision_layer = 1})
		var body = with(add_body(false, kind, Vector3.ZERO), {collision_mask = 1})
		var hits = record(attach(body, SkuaMissile.new(), {target = wall}).hit)
		await wait(1)
		expect(hits.size() == 1, Kind.keys()[kind])
		wall.free()


func test_a_seeker_passes_over_friends_and_takes_a_decoy():
	for is_2d in [false, true]:
		var ahead = Vector3.RIGHT if is_2d else Vector3.FORWARD
		var nodes = []
		for spec in [[40, 1], [200, 2]]:
			nodes.append(add_body(is_2d, Kind.PLAIN, ahead * spec[0] + Vector3.UP * 10))
			attach(nodes[-1], SkuaTarget.new(), {team = spec[1]})
		var seeker = with(SkuaSeekerSettings.new(), {cone = 1, choice = Skua.SEEKER_CHOICE_STRONGEST})
		var feel = with(SkuaFeelSettings.new(), {weave = 0.1, error_distance = 0.1})
		var weapon = with(SkuaWeapon.new(), {seeker = seeker, feel = feel})
		var missile = attach(add_body(is_2d, Kind.PLAIN, Vector3.ZERO), SkuaMissile.new(), {weapon = weapon, team = 1})
		var locks = record(missile.lock_changed)
		var hits = record(missile.hit)
		await wait(0.5)
		var decoy = add_body(is_2d, Kind.PLAIN, ahead * 180 + Vector3.DOWN * 30)
		attach(decoy, SkuaTarget.new(), {signature = 10})
		await wait(4)
		expect(locks.map(func(lock): return lock[0]) == [nodes[1], decoy], "locks: %s" % [locks])
		expect(hits.size() == 1 and hits[0][0] == decoy, "it hits the decoy")
		expect(feel.seed == 0 and feel.plane_normal == Vector3.ZERO, "the shared resource is left alone")


func test_a_missile_expires_says_when_it_is_outrun_and_can_be_used_again():
	var target = add_target(false, func(time): return Vector3(0, 0, -50 - 200 * time))
	var weapon = with(SkuaWeapon.new(), {lifetime = 2})
	var body = add_body(false, Kind.PLAIN, Vector3.ZERO)
	var missile = attach(body, SkuaMissile.new(), {target = target, weapon = weapon, free_when_done = false})
	var reasons = record(missile.cannot)
	var expiries = record(missile.expired)
	var hits = record(missile.hit)
	await wait(3)
	expect(reasons == [["the target outruns it", null]] and expiries.size() == 1, "%s %s" % [reasons, expiries])
	expect_near(body.position.length(), 120, 1.1, "speed times lifetime")
	missile.target = add_body(false, Kind.PLAIN, Vector3(20, 0, -200))
	missile.relaunch()
	await wait(2)
	expect(hits.size() == 1, "the second flight hits")


func test_a_tuned_weapon_loads_and_hits():
	var weapon = load(written_file("torpedo.tres"))
	var twin = JSON.parse_string(FileAccess.get_file_as_string(written_file("torpedo.json")))
	expect(weapon is SkuaWeapon and weapon.speed == 100 and weapon.feel.seed == 7, "its numbers")
	expect_near(weapon.turn_rate, twin.turnRate, 1e-12, "the tuned value")
	expect(weapon.homing.law == Skua.HOMING_LAW_ZEM and weapon.homing.turn_early, "its homing")
	expect(weapon.seeker.choice == Skua.SEEKER_CHOICE_STRONGEST and weapon.seeker.scan_interval == 0, "its seeker")
	# A step, a line, the middle of a Hermite segment, and the middle of a Bezier one.
	for point in [[0.9, 0.5], [1.5, 0.9], [3, 1.375], [5.35, 1.25]]:
		expect_near(weapon.feel.turn_by_age.sample(point[0]), point[1], 0.002, "its curve at %s" % point[0])
	var properties = {weapon = weapon, target = add_body(false, Kind.PLAIN, Vector3(30, 0, -300))}
	attach(properties.target, SkuaTarget.new(), {radius = 2})
	var hits = record(attach(add_body(false, Kind.PLAIN, Vector3.ZERO), SkuaMissile.new(), properties).hit)
	expect(await wait_until(func(): return not hits.is_empty(), 5), "it hits")


func add_swarm(is_2d: bool, properties: Dictionary) -> SkuaSwarm:
	var instance = MultiMeshInstance2D.new() if is_2d else MultiMeshInstance3D.new()
	instance.multimesh = with(MultiMesh.new(), {mesh = QuadMesh.new()})
	level.add_child(instance)
	return attach(instance, SkuaSwarm.new(), properties)


func test_a_swarm_hits_with_every_missile_and_moves_on_from_a_freed_target():
	for is_2d in [false, true]:
		var doomed = add_body(is_2d, Kind.PLAIN, Vector3(-500, 0, 0))
		var target = add_target(is_2d, circling)
		var swarm = add_swarm(is_2d, {target = target, capacity = 200})
		var hits = record(swarm.hit)
		for index in 200:
			swarm.launch(Vector3.ZERO, Vector3.RIGHT.rotated(Vector3.BACK, index), doomed if index % 2 else null)
		expect(not swarm.launch(Vector3.ZERO, Vector3.RIGHT), "it is full")
		await wait(1)
		doomed.free()
		await wait_until(func(): return swarm.get_missile_count() == 0, 15)
		expect(hits.size() == 200 and hits.all(func(hit): return hit[0] == target), "%d hits" % hits.size())
		swarm.launch_rate = 30
		await wait(1)
		expect_near(swarm.get_missile_count(), 30, 1, "those that it launches by itself")


func test_a_swarm_draws_each_missile_where_it_is():
	for is_2d in [false, true]:
		var swarm = add_swarm(is_2d, {capacity = 2})
		var parent = swarm.get_parent()
		parent.position = vector(is_2d, Vector3(5, 6, 7))
		parent.rotation = 0.7 if is_2d else Vector3(0.3, 0.7, 0.1)
		var heading = Vector3(0.6, 0.8, 0)
		swarm.launch(Vector3(1, 2, 0), heading)
		await wait(0.5)
		var row = swarm._buffer
		var drawn = parent.global_transform
		if is_2d:
			drawn *= Transform2D(Vector2(row[0], row[4]), Vector2(row[1], row[5]), Vector2(row[3], row[7]))
		else:
			var columns = range(4).map(func(column): return Vector3(row[column], row[column + 4], row[column + 8]))
			drawn *= Transform3D(columns[0], columns[1], columns[2], columns[3])
			expect(drawn.basis.is_conformal() and is_equal_approx(drawn.basis.determinant(), 1), "a rotation")
		expect_near(drawn.origin, vector(is_2d, Vector3(1, 2, 0) + heading * 30), 1.01, "its position")
		expect_near(drawn.x if is_2d else -drawn.basis.z, vector(is_2d, heading), 1e-4, "its nose")
		expect(parent.multimesh.visible_instance_count == 1, "one is shown")


func shell_scene(is_2d: bool) -> PackedScene:
	var shell = with(add_body(is_2d, Kind.RIGID, Vector3.ZERO, 0.1), {gravity_scale = 0.02 if is_2d else 1.0})
	shell.get_child(0).owner = shell
	shell.add_to_group("shells", true)
	var scene = PackedScene.new()
	scene.pack(shell)
	shell.free()
	return scene


## How near the shells come to a target, between ticks too.
func nearest_passes(target: Node, seconds: float) -> Array:
	var last = {}
	var nearest = {}
	for tick in roundi(seconds / DT):
		await get_tree().physics_frame
		for shell in get_tree().get_nodes_in_group("shells"):
			var offset = position_of(shell) - position_of(target)
			var id = shell.get_instance_id()
			var point = Geometry3D.get_closest_point_to_segment(Vector3.ZERO, last.get(id, offset), offset)
			nearest[id] = minf(nearest.get(id, INF), point.length())
			last[id] = offset
	return nearest.values()


func test_a_turret_on_a_moving_hull_hits_with_shells_that_fall_and_slow():
	for is_2d in [false, true]:
		var velocity = Vector3(0, 6, 0) if is_2d else Vector3(-12, 1, 0)
		var target = add_target(is_2d, func(time): return Vector3(90, 10, 0 if is_2d else -70) + velocity * time)
		attach(target, SkuaTarget.new(), {team = 2})
		var hull = add_target(is_2d, func(time): return Vector3(3 * time, 0, 0))
		hull.rotation = 2.0 if is_2d else Vector3(0.1, 2, 0.1)
		var mount = attach(hull, Node2D.new() if is_2d else Node3D.new())
		var barrel = null if is_2d else attach(mount, Node3D.new(), {position = Vector3.UP})
		var gun = with(SkuaGun.new(), {projectile = shell_scene(is_2d), barrel_length = 2})
		var properties = {team = 1, gun = gun, barrel = barrel}
		var turret = attach(mount, SkuaGunTurret.new(), properties)
		var shots = record(turret.fired)
		var passes = await nearest_passes(target, 6)
		expect(shots.size() >= 5, "%d shots" % shots.size())
		expect(passes.size() >= 4 and passes.slice(0, 4).max() < 0.25, "2D %s: misses of %s" % [is_2d, passes])
		var nose = mount.global_transform.x if is_2d else -barrel.global_basis.z
		expect_near(nose, vector(is_2d, turret.aim.direction), 0.01, "the barrel points along the shot")
		hull.free()
		await wait(5)
		expect(get_tree().get_nodes_in_group("shells").is_empty(), "spent shells are freed")


func test_a_turret_holds_fire_outside_its_arcs_and_says_so():
	var target = add_body(true, Kind.PLAIN, Vector3(-50, 20, 0))
	var mount = add_body(true, Kind.PLAIN, Vector3.ZERO)
	var turret = attach(mount, SkuaGunTurret.new(), {target = target, min_yaw = -1, max_yaw = 1})
	var shots = record(turret.fired)
	var reasons = record(turret.cannot)
	await wait(2)
	expect(shots.is_empty() and reasons == [["the target is outside its arcs", null]], "%s %s" % [shots, reasons])
	expect_near(mount.rotation, 1, 1e-4, "it waits at its stop")
