extends "suite.gd"
## Pilots and missiles among the engine's own collision shapes, and fleets.

const WALLS = 2  # their collision layer


func add_wall(is_2d: bool, position: Vector3, size: Vector3) -> Node:
	var wall = StaticBody2D.new() if is_2d else StaticBody3D.new()
	var shape = CollisionShape2D.new() if is_2d else CollisionShape3D.new()
	shape.shape = with(RectangleShape2D.new() if is_2d else BoxShape3D.new(), {size = vector(is_2d, size)})
	wall.add_child(shape)
	wall.set_meta("box", AABB(position - size / 2, size))
	return attach(level, wall, {position = vector(is_2d, position), collision_layer = WALLS})


func gap_to(walls: Array, node: Node) -> float:
	var point = position_of(node)
	var gaps = walls.map(func(wall): return wall.get_meta("box"))
	return gaps.map(func(box): return point.distance_to(point.clamp(box.position, box.end))).min()


func add_ship(is_2d: bool, position: Vector3, properties: Dictionary) -> SkuaPilot:
	var ship = add_body(is_2d, Kind.PLAIN, position)
	attach(ship, SkuaTarget.new(), {radius = 3})
	return attach(ship, SkuaPilot.new(), properties)


func test_a_pilot_finds_its_way_out_of_a_bay_by_rays():
	for is_2d in [true, false]:
		var walls = [
			add_wall(is_2d, Vector3(60, 0, 0), Vector3(6, 120, 120)),
			add_wall(is_2d, Vector3(10, 60, 0), Vector3(100, 6, 120)),
			add_wall(is_2d, Vector3(10, -60, 0), Vector3(100, 6, 120)),
		]
		var goal = add_body(is_2d, Kind.PLAIN, Vector3(200, 5, 0))
		var pilot = add_ship(is_2d, Vector3.ZERO, {target = goal, level_mask = WALLS})
		var arrivals = record(pilot.arrived)
		var gaps = []
		var is_done = func():
			gaps.append(gap_to(walls, pilot.get_parent()))
			return not arrivals.is_empty()
		expect(await wait_until(is_done, 90), "2D %s: it arrives" % is_2d)
		expect(gaps.min() > 3, "2D %s: it came within %s of a wall" % [is_2d, gaps.min()])


func test_a_pilot_that_is_shut_in_says_that_it_is_stuck():
	for side in [Vector3.LEFT, Vector3.RIGHT, Vector3.UP, Vector3.DOWN]:
		add_wall(true, side * 50, Vector3(106, 106, 1) - side.abs() * 100)
	var goal = add_body(true, Kind.PLAIN, Vector3(200, 0, 0))
	var pilot = add_ship(true, Vector3.ZERO, {target = goal, level_mask = WALLS})
	var calls = record(pilot.stuck)
	expect(await wait_until(func(): return not calls.is_empty(), 60), "it says so")


func test_a_missile_skims_the_ground_and_clears_a_wall():
	for is_2d in [true, false]:
		var up = Vector3.DOWN if is_2d else Vector3.UP
		var walls = [
			add_wall(is_2d, Vector3(400, 0, 0) - up * 10, Vector3(1400, 20, 600)),
			add_wall(is_2d, Vector3(550, 0, 0) + up * 20, Vector3(20, 40, 600)),
		]
		var target = add_body(is_2d, Kind.PLAIN, Vector3(900, 0, 0) + up * 40)
		var missile = add_body(is_2d, Kind.PLAIN, up * 40)
		var settings = {target = target, level_mask = WALLS, clearance = 8, skim = true, free_when_done = false}
		settings.forward_axis = SkuaDriver.Axis.PLUS_X
		var hits = record(attach(missile, SkuaMissile.new(), settings).hit)
		var gaps = []
		var is_done = func():
			gaps.append(gap_to(walls, missile))
			return not hits.is_empty()
		expect(await wait_until(is_done, 30), "2D %s: it hits" % is_2d)
		expect(gaps.min() > 1, "2D %s: it came within %s of the level" % [is_2d, gaps.min()])
		expect_near(gaps[6 * 60], 8, 3, "2D %s: its height before the wall" % is_2d)


func test_a_missile_circles_until_it_is_told_to_strike():
	var target = add_body(true, Kind.PLAIN, Vector3(200, 0, 0))
	var missile = add_body(true, Kind.PLAIN, Vector3.ZERO)
	var guidance = attach(missile, SkuaMissile.new(), {target = target, circle_range = 80})
	var hits = record(guidance.hit)
	await wait(12)
	expect_near(missile.position.distance_to(target.position), 80, 2, "its range")
	guidance.circle_range = 0
	expect(await wait_until(func(): return not hits.is_empty(), 5), "it strikes")


func test_wingmen_form_a_line_and_close_up_when_one_is_lost():
	for is_2d in [true, false]:
		var goal = add_body(is_2d, Kind.PLAIN, Vector3(5000, 0, 0))
		var leader = add_ship(is_2d, Vector3.ZERO, {target = goal}).get_parent()
		var settings = with(SkuaFormationSettings.new(), {shape = Skua.FORMATION_SHAPE_LINE, spacing = 20})
		attach(leader, SkuaFormationLeader.new(), {settings = settings})
		var order = {order = SkuaPilot.Order.FORMATION, target = leader, max_speed = 30}
		var ships = [40, -40, 70].map(func(y): return add_ship(is_2d, Vector3(-20, y, 0), order).get_parent())
		var distance = func(ship): return position_of(ship).distance_to(position_of(leader))
		await wait(35)
		ships.sort_custom(func(a, b): return distance.call(a) < distance.call(b))
		for index in 3:
			expect_near(distance.call(ships[index]), [20, 20, 40][index], 3, "2D %s, wingman %d" % [is_2d, index])
		ships.pop_front().free()
		await wait(25)
		for ship in ships:
			expect_near(distance.call(ship), 20, 3, "2D %s, after the loss" % is_2d)
		for ship in ships + [leader]:
			ship.free()


func test_ships_wander_patrol_circle_and_flock():
	var post = add_body(true, Kind.PLAIN, Vector3(0, 1000, 0))
	for x in [0, 100]:
		attach(post, Marker2D.new(), {position = Vector2(x, 1000)})
	var wandering = with(SkuaWanderSettings.new(), {range = 150})
	var wanderer = add_ship(true, Vector3(0, -2000, 0), {order = SkuaPilot.Order.WANDER, wandering = wandering})
	var guard = add_ship(true, Vector3(0, 2000, 0), {order = SkuaPilot.Order.PATROL, target = post, pause = 1})
	var shark = add_ship(true, Vector3(0, 800, 0), {order = SkuaPilot.Order.CIRCLE, target = post})
	var flocking = {order = SkuaPilot.Order.FLOCK, flocking = with(SkuaFlockSettings.new(), {heading = Vector3.LEFT})}
	var flock = [0, 50, 100].map(func(y): return add_ship(true, Vector3(0, y, 0), flocking).get_parent())
	var visits = []
	var furthest = 0.0
	for tick in 60 * 30:
		await get_tree().physics_frame
		furthest = maxf(furthest, wanderer.get_parent().position.distance_to(Vector2(0, -2000)))
		if guard.manoeuvre != null and guard.manoeuvre.arrived and visits.slice(-1) != [guard.manoeuvre.index]:
			visits.append(guard.manoeuvre.index)
	expect_near(furthest, 125, 100, "how far it wandered")
	expect(visits.slice(0, 4) == [0, 1, 0, 1], "the patrol stopped at %s" % [visits])
	expect_near(shark.get_parent().position.distance_to(post.position), 100, 10, "the circle's radius")
	expect(flock[1].position.x < -100, "the flock goes its way")
	expect_near(flock[0].position.distance_to(flock[1].position), 30, 12, "the flock's spacing")
