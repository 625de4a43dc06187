extends "ships.gd"
## What the manual claims of rigid bodies, measured in whichever physics engine the project uses.

const DOCKINGS = 100

var engine: String = ProjectSettings.get_setting("physics/3d/physics_engine")


## Godot has one 2D engine, so it is measured only once.
func dimensions() -> Array:
	return [false] if "Jolt" in engine else [false, true]


func label(is_2d: bool) -> String:
	return "Godot Physics 2D" if is_2d else "Jolt" if "Jolt" in engine else "Godot Physics 3D"


## The file is written by tests/godot/write_duels.cpp, which describes it.
func read_duels() -> Array:
	var numbers = FileAccess.get_file_as_bytes(written_file("duels")).to_float32_array()
	var duels = []
	var at = 0
	while at < numbers.size():
		var end = at + 12 + 3 * int(numbers[at + 11])
		duels.append({
			position = Vector3(numbers[at], numbers[at + 1], numbers[at + 2]),
			heading = Vector3(numbers[at + 3], numbers[at + 4], numbers[at + 5]),
			weapon = {
				speed = numbers[at + 6],
				turn_rate = numbers[at + 7],
				radius = numbers[at + 8],
				lifetime = numbers[at + 9]
			},
			simulator_hit = numbers[at + 10] > 0,
			path = numbers.slice(at + 12, end).to_byte_array().to_vector3_array(),
		})
		at = end
	return duels


func is_flat(duel) -> bool:
	return duel.position.z == 0 and duel.heading.z == 0 and duel.path[0].z == 0 and duel.path[100].z == 0


func test_missiles_hit_as_often_as_in_the_simulator():
	for is_2d in dimensions():
		var duels = read_duels().filter(func(duel): return not is_2d or is_flat(duel))
		await get_tree().process_frame
		for duel in duels:
			duel.target = add_body(is_2d, Kind.PLAIN, duel.path[0])
			var body = add_body(is_2d, Kind.RIGID, duel.position)
			if is_2d:
				body.rotation = atan2(duel.heading.y, duel.heading.x)
			else:
				body.basis = Basis.looking_at(duel.heading, Vector3(0.1, 0.2, 1))
			duel.hits = record(
				attach(
					body, SkuaMissile.new(), {target = duel.target, weapon = with(SkuaWeapon.new(), duel.weapon)}
				).hit
			)
		for tick in duels[0].path.size():
			await get_tree().physics_frame
			for duel in duels:
				duel.target.position = vector(is_2d, duel.path[tick])
		await wait(0.1)
		var here = 100.0 * duels.filter(func(duel): return not duel.hits.is_empty()).size() / duels.size()
		var simulator = 100.0 * duels.filter(func(duel): return duel.simulator_hit).size() / duels.size()
		figure(
			"%s: missiles hit in %.1f%% of %d duels, and in %.1f%% in the simulator" % [
				label(is_2d), here, duels.size(), simulator
			]
		)
		expect(duels.size() >= 100 and here >= simulator - 2, "within 2 points")


func random_direction(is_2d: bool) -> Vector3:
	return Vector3(randfn(0, 1), randfn(0, 1), 0 if is_2d else randfn(0, 1)).normalized()


## A built ship, tumbling and drifting at random, and a station with its berth on a random side.
func add_docking(is_2d: bool, centre: Vector3) -> Dictionary:
	var station = with(add_body(is_2d, Kind.RIGID, centre, 12), {freeze = true, collision_layer = 1})
	attach(station, SkuaTarget.new(), {radius = 12})
	var out = random_direction(is_2d)
	var berth = attach(station, Marker2D.new() if is_2d else Marker3D.new(), {position = vector(is_2d, out * 15)})
	var ship = add_built_ship(is_2d, centre + random_direction(is_2d) * randf_range(60, 200))
	if is_2d:
		berth.rotation = atan2(out.y, out.x)
		with(ship, {rotation = randf() * TAU, angular_velocity = randf_range(-0.5, 0.5)})
	else:
		berth.basis = Basis.looking_at(out)
		with(
			ship,
			{basis = Basis(random_direction(false), randf() * TAU), angular_velocity = random_direction(false) / 2}
		)
	var drift = vector(is_2d, random_direction(is_2d) * randf_range(0, 10))
	with(ship, {linear_velocity = drift, collision_mask = 1, contact_monitor = true, max_contacts_reported = 1})
	attach(ship, SkuaTarget.new(), {radius = 2, is_obstacle = false})
	var pilot = attach(ship, SkuaPilot.new(), {order = SkuaPilot.Order.DOCK, target = berth})
	var docking = {contacts = record(ship.body_entered), is_docked = false}
	pilot.arrived.connect(func():
		docking.is_docked = position_of(ship).distance_to(position_of(berth)) < 0.6
		ship.queue_free()
	)
	return docking


func test_every_built_ship_docks_without_contact():
	for is_2d in dimensions():
		var dockings = range(DOCKINGS).map(
			func(index): return add_docking(is_2d, Vector3(index % 10 - 5, index / 10 - 5, 0) * 700)
		)
		var start = Engine.get_physics_frames()
		await wait_until(func(): return dockings.all(func(docking): return docking.is_docked), 150)
		var seconds = (Engine.get_physics_frames() - start) * DT
		var docked = dockings.filter(func(docking): return docking.is_docked).size()
		var touched = dockings.filter(func(docking): return not docking.contacts.is_empty()).size()
		figure(
			"%s: %d of %d built ships dock within %.0f s, and %d touch the station" % [
				label(is_2d), docked, DOCKINGS, seconds, touched
			]
		)
		expect(docked == DOCKINGS and touched == 0, "every one, with no contact")


func test_a_lopsided_ship_flies_straight():
	for is_2d in dimensions():
		var ahead = Vector3.RIGHT if is_2d else Vector3.FORWARD
		var ship = add_built_ship(is_2d, Vector3.ZERO)
		attach(ship, SkuaPilot.new(), {order = SkuaPilot.Order.STICK, stick_move = ahead})
		await wait(5)
		ship.get_child(2).health = 0
		await wait(5)
		var turned = absf(ship.rotation) if is_2d else ship.quaternion.angle_to(Quaternion.IDENTITY)
		var strayed = position_of(ship).angle_to(ahead)
		var distance = position_of(ship).length()
		figure(
			"%s: in %.0f units, a lopsided ship turns %.2f° and strays %.2f°" % [
				label(is_2d), distance, rad_to_deg(turned), rad_to_deg(strayed)
			]
		)
		expect(distance > 500 and turned < deg_to_rad(1) and strayed < deg_to_rad(1), "straight")
