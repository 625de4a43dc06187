extends "ships.gd"
## The pilot's orders, on each kind of body, in 2D and 3D.


## A ship of each kind, by name. The rigid ones keep the engine's damping, and the 3D one its gravity too.
func add_ships(is_2d: bool, position: Vector3) -> Dictionary:
	var ships = {"built": add_built_ship(is_2d, position)}
	for kind in Kind.values():
		ships[Kind.keys()[kind]] = add_body(is_2d, kind, position)
	if is_2d:
		ships.RIGID.gravity_scale = 0.01
	return ships


func test_every_kind_of_ship_arrives_round_a_rock():
	for is_2d in [false, true]:
		var goal = add_body(is_2d, Kind.PLAIN, Vector3(150, 40, 0))
		var rock = add_body(is_2d, Kind.PLAIN, Vector3(75, 20, 0))
		attach(rock, SkuaTarget.new(), {radius = 15})
		var ships = add_ships(is_2d, Vector3.ZERO)
		var gaps = {}
		var arrivals = {}
		var reasons = {}
		for name in ships:
			attach(ships[name], SkuaTarget.new(), {radius = 2, is_obstacle = false})
			var pilot = attach(
				ships[name],
				SkuaPilot.new(),
				{target = goal, approach = with(SkuaApproachSettings.new(), {distance = 4})}
			)
			arrivals[name] = record(pilot.arrived)
			reasons[name] = record(pilot.cannot)
		for tick in 60 * 30:
			await get_tree().physics_frame
			for name in ships:
				gaps[name] = minf(gaps.get(name, INF), position_of(ships[name]).distance_to(position_of(rock)))
		for name in ships:
			var what = "2D %s, %s" % [is_2d, name]
			expect(
				arrivals[name].size() == 1 and reasons[name].is_empty(),
				"%s: %s %s" % [what, arrivals[name], reasons[name]]
			)
			expect_near(position_of(ships[name]), position_of(goal), 4, what)
			expect(gaps[name] > 17, "%s came within %s of the rock" % [what, gaps[name]])
			ships[name].free()


func test_a_route_is_flown_in_order_from_children_or_a_path():
	var points = [Vector3(60, 0, 0), Vector3(60, 60, 0), Vector3(-20, 30, 0)]
	var markers = add_body(true, Kind.PLAIN, Vector3.ZERO)
	var path = attach(level, Path3D.new(), {curve = Curve3D.new()})
	for point in points:
		attach(markers, Marker2D.new(), {position = vector(true, point)})
		path.curve.add_point(point)
	for route in [markers, path]:
		var ship = add_body(route is Node2D, Kind.PLAIN, Vector3.ZERO)
		var arrivals = record(
			attach(ship, SkuaPilot.new(), {order = SkuaPilot.Order.FLY_ROUTE, target = route}).arrived
		)
		for point in points:
			expect(
				await wait_until(func(): return position_of(ship).distance_to(point) < 1.5, 15), "it passes %s" % point
			)
		expect(await wait_until(func(): return arrivals.size() == 1, 5), "it arrives")


func test_a_ship_follows_intercepts_flees_and_holds():
	var leader = add_body(false, Kind.PLAIN, Vector3.ZERO)
	move_along(leader, func(time): return Vector3(0, 0, -10 * time))
	var ship = add_body(false, Kind.PLAIN, Vector3(40, 0, 0))
	var pilot = attach(
		ship, SkuaPilot.new(), {order = SkuaPilot.Order.FOLLOW, target = leader, offset = Vector3(8, 0, 5)}
	)
	var arrivals = record(pilot.arrived)
	await wait(15)
	expect_near(ship.position, leader.position + pilot.offset, 1, "its place")
	pilot.order = SkuaPilot.Order.FLEE
	await wait(3)
	expect(ship.position.distance_to(leader.position) > 50, "it flees")
	pilot.order = SkuaPilot.Order.HOLD
	var held = ship.position
	await wait(20)
	expect_near(ship.position, held, 1, "it comes back to where it was told to hold")
	pilot.order = SkuaPilot.Order.INTERCEPT
	arrivals.clear()
	expect(await wait_until(func(): return not arrivals.is_empty(), 15), "it intercepts")
	expect_near(ship.position, leader.position, 3, "where it intercepts")


func test_a_ship_enters_orbit_and_a_loose_body_keeps_its_own():
	for is_2d in [false, true]:
		var planet = add_body(is_2d, Kind.PLAIN, Vector3.ZERO)
		attach(planet, SkuaGravityPlanet.new(), {radius = 50, surface_gravity = 10})
		var bodies = []
		for radius in [80, 70]:
			var body = add_body(is_2d, Kind.RIGID, Vector3(radius, 0, 0))
			var circular = Vector3(0, sqrt(10.0 * 50 * 50 / radius), 0)
			bodies.append(
				with(body, {gravity_scale = 0, linear_damp_mode = 1, linear_velocity = vector(is_2d, circular)})
			)
		bodies[1].add_to_group(SkuaGravityPlanet.PULLED_GROUP)
		var pilot = attach(
			bodies[0], SkuaPilot.new(), {order = SkuaPilot.Order.ORBIT, target = planet, orbit_radius = 120}
		)
		var arrivals = record(pilot.arrived)
		expect(await wait_until(func(): return not arrivals.is_empty(), 120), "it says that it is in orbit")
		pilot.order = SkuaPilot.Order.COAST
		for lap_part in 4:
			await wait(10)
			expect_near(bodies[0].position.length(), 120, 1, "the ship's radius, with its engine off")
			expect_near(bodies[1].position.length(), 70, 0.5, "the loose body's radius")
		for node in bodies + [planet]:
			node.free()


func test_a_ship_lands_on_a_moving_deck_and_rides_it():
	for is_2d in [false, true]:
		# Godot's gravity is 980 along +y in 2D, and 9.8 along -y in 3D.
		var up = Vector3.DOWN if is_2d else Vector3.UP
		var deck = add_body(is_2d, Kind.PLAIN, Vector3.ZERO)
		move_along(deck, func(time): return Vector3(30 + 3 * time, 0, 0))
		var ship = with(add_body(is_2d, Kind.RIGID, up * 60), {gravity_scale = 0.01 if is_2d else 1.0})
		ship.rotation = -PI / 2 if is_2d else Vector3(PI / 2, 0, 0)
		attach(ship, SkuaTarget.new(), {radius = 1})
		var landing = with(SkuaLandingSettings.new(), {distance = 2})
		var pilot = attach(ship, SkuaPilot.new(), {order = SkuaPilot.Order.LAND, target = deck, landing = landing})
		var arrivals = record(pilot.arrived)
		expect(await wait_until(func(): return not arrivals.is_empty(), 40), "it says that it has landed")
		await wait(3)
		expect_near(position_of(ship), position_of(deck) + up, 2.1, "its place on the deck")
		expect_near(position_of(ship).dot(up), 1, 0.05, "its height")
		ship.position = vector(is_2d, up * 500)
		await wait(0.5)
		expect(position_of(ship).dot(up) > 490, "the game can take it away")
		ship.free()
		deck.free()


func test_a_ship_launches_from_a_spinning_planet_and_lands_on_it_again():
	for is_2d in [false, true]:
		var planet = add_body(is_2d, Kind.PLAIN, Vector3.ZERO)
		attach(planet, SkuaGravityPlanet.new(), {radius = 100, surface_gravity = 8})
		attach(planet, Spinner.new(), {rate = 0.01})
		var site = attach(planet, Node2D.new() if is_2d else Node3D.new())
		site.position = vector(is_2d, Vector3(0, -100, 0))
		var ship = add_body(is_2d, Kind.PLAIN if is_2d else Kind.RIGID, Vector3(101, 0, 0))
		if not is_2d:
			with(ship, {gravity_scale = 0, linear_damp_mode = 1, rotation = Vector3(0, -PI / 2, 0)})
			ship.linear_velocity = Vector3(0, 1, 0)
		attach(ship, SkuaTarget.new(), {radius = 1})
		var pilot = attach(ship, SkuaPilot.new(), {order = SkuaPilot.Order.LAUNCH, target = planet, orbit_radius = 130})
		var arrivals = record(pilot.arrived)
		var reasons = record(pilot.cannot)
		expect(await wait_until(func(): return arrivals.size() == 1, 60), "it says that it is in orbit")
		expect_near(position_of(ship).length(), 130, 2, "its orbit's radius")
		with(pilot, {order = SkuaPilot.Order.LAND, target = site})
		expect(await wait_until(func(): return arrivals.size() == 2, 90), "it says that it has landed")
		pilot.order = SkuaPilot.Order.COAST
		await wait(10)
		expect_near(position_of(ship), position_of(site), 5.2, "it turns with its site")
		expect_near(position_of(ship).length(), 101, 0.1, "it stands on the ground")
		with(pilot, {order = SkuaPilot.Order.LAUNCH, target = planet})
		expect(await wait_until(func(): return position_of(ship).length() > 120, 20), "it lifts off again")
		expect(reasons.is_empty(), "%s" % [reasons])
		ship.free()
		planet.free()


func test_a_ship_docks_with_a_station_that_spins():
	var station = add_body(true, Kind.PLAIN, Vector3.ZERO)
	attach(station, SkuaTarget.new(), {radius = 10})
	attach(station, Spinner.new(), {rate = 0.07})
	var berth = attach(station, Node2D.new(), {position = Vector2(11, 0)})
	var ship = add_body(true, Kind.PLAIN, Vector3(-80, 30, 0))
	var pilot = attach(ship, SkuaPilot.new(), {order = SkuaPilot.Order.DOCK, target = berth, strafe_acceleration = 3})
	var arrivals = record(pilot.arrived)
	expect(await wait_until(func(): return not arrivals.is_empty(), 60), "it says that it has docked")
	expect_near(position_of(ship), position_of(berth), 0.6, "its place")


func test_a_ship_too_weak_to_hover_says_so():
	var ship = add_body(false, Kind.RIGID, Vector3.ZERO)
	var pilot = attach(
		ship, SkuaPilot.new(), {target = add_body(false, Kind.PLAIN, Vector3(0, 50, 0)), acceleration = 5}
	)
	var reasons = record(pilot.cannot)
	await wait(5)
	expect(reasons == [["the ship cannot meet the order", null]], "%s" % [reasons])


func test_the_stick_flies_a_ship_with_no_thrusters():
	var ship = add_body(true, Kind.CHARACTER, Vector3.ZERO)
	var pilot = attach(ship, SkuaPilot.new(), {order = SkuaPilot.Order.STICK, stick_move = Vector3.RIGHT})
	await wait(1)
	expect_near(ship.velocity, Vector2(20, 0), 0.4, "a second of its acceleration")
	with(pilot, {stick_move = Vector3.ZERO, stick_turn = Vector3(0, 0, 0.5)})
	await wait(1)
	expect_near(ship.rotation, PI / 2, 0.03, "a second of half its turn rate")
