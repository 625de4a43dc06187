extends "suite.gd"
## The base of the suites that need ships built of thrusters.


## Three unequal engines off the centre, and reversible jets. It keeps the engine's default damping.
func add_built_ship(is_2d: bool, position: Vector3) -> Node:
	var ship = with(add_body(is_2d, Kind.RIGID, position, 1.5), {mass = 100, gravity_scale = 0})
	# As (forward, left, up): the position, the direction, and the force, which is negative if it reverses.
	var thrusters = [
		[Vector3(-2, 1.2, 0), Vector3.RIGHT, 1200],
		[Vector3(-2, -0.6, 0), Vector3.RIGHT, 500],
		[Vector3(-2, -1.5, 0), Vector3.RIGHT, 400],
		[Vector3(2, 0, 0), Vector3.UP, -200],
		[Vector3(-1.5, 0, 0), Vector3.UP, -200],
	]
	if not is_2d:
		thrusters[0][0].z = 0.15
		for place in [Vector3(2, 0, 0), Vector3(-1.5, 1, 0), Vector3(-1.5, -1, 0)]:
			thrusters.append([place, Vector3.BACK, -200])
	var axes = Basis.IDENTITY if is_2d else Basis(Vector3.FORWARD, Vector3.LEFT, Vector3.UP)
	for spec in thrusters:
		var thruster = SkuaShipThruster2D.new() if is_2d else SkuaShipThruster3D.new()
		var direction = axes * spec[1]
		if is_2d:
			thruster.rotation = atan2(direction.y, direction.x)
		else:
			thruster.basis = Basis.looking_at(direction, Vector3(1, 1, 1))
		attach(
			ship,
			thruster,
			{position = vector(is_2d, axes * spec[0]), max_force = abs(spec[2]), reversible = spec[2] < 0}
		)
	return ship
