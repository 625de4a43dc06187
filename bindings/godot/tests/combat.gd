extends "ships.gd"
## Fighters, escorts and point defence. Their guns are beams, which these tests resolve themselves.


func add_fighter(is_2d: bool, kind: Kind, position: Vector3, team: int, properties: Dictionary) -> SkuaPilot:
	var ship = add_body(is_2d, kind, position)
	ship.set("gravity_scale", 0)
	attach(ship, SkuaTarget.new(), {radius = 6, team = team})
	var gun = with(SkuaGun.new(), {speed = 0, reach = 200, fire_rate = 4})
	return attach(ship, SkuaPilot.new(), {gun = gun, acceleration = 60, max_speed = 80}.merged(properties))


func to_3d(v) -> Vector3:
	return Vector3(v.x, v.y, 0) if v is Vector2 else v


func beam_hits(muzzle, direction, node: Node, radius: float) -> bool:
	var offset = position_of(node) - to_3d(muzzle)
	return offset.dot(to_3d(direction)) > 0 and offset.cross(to_3d(direction)).length() < radius


## An array that gains an item whenever the pilot's beam hits the node.
func record_hits(pilot: SkuaPilot, node: Node) -> Array:
	var hits = []
	pilot.fired.connect(func(muzzle, direction):
		if beam_hits(muzzle, direction, node, 6):
			hits.append(true)
	)
	return hits


func test_an_ace_hits_a_novice_more_than_it_is_hit():
	var totals = Vector2i.ZERO
	for is_2d in [false, true]:
		for kind in [Kind.PLAIN, Kind.RIGID]:
			var novice_style = with(SkuaAttackSettings.new(), {skill = 0})
			var ace = add_fighter(is_2d, kind, Vector3.ZERO, 1, {order = SkuaPilot.Order.ATTACK})
			var novice = add_fighter(is_2d, kind, Vector3(300, 100, 0), 2, {order = ace.order, combat = novice_style})
			var given = record_hits(ace, novice.get_parent())
			var taken = record_hits(novice, ace.get_parent())
			await wait(20)
			expect(given.size() > 20 and given.size() > taken.size(), "%d to %d" % [given.size(), taken.size()])
			totals += Vector2i(given.size(), taken.size())
			ace.get_parent().free()
			novice.get_parent().free()
	expect(totals.x > 2 * totals.y, "in all, %d to %d" % [totals.x, totals.y])


func test_an_escort_leaves_its_place_to_fight_and_comes_back():
	var leader = add_body(true, Kind.PLAIN, Vector3.ZERO)
	move_along(leader, func(time): return Vector3(10 * time, 0, 0))
	attach(leader, SkuaTarget.new(), {radius = 6, team = 1})
	var raider = add_body(true, Kind.PLAIN, Vector3(300, 0, 0))
	attach(raider, SkuaTarget.new(), {radius = 6, team = 2})
	var properties = {order = SkuaPilot.Order.ESCORT, target = leader, offset = Vector3(-40, 0, 0)}
	var escort = add_fighter(true, Kind.PLAIN, Vector3(-40, 30, 0), 1, properties)
	var on_raider = record_hits(escort, raider)
	var on_leader = record_hits(escort, leader)
	await wait(9)
	expect_near(position_of(escort.get_parent()), position_of(leader) + escort.offset, 2, "its place, before")
	expect(await wait_until(func(): return on_raider.size() >= 5, 12), "it hits the raider")
	raider.free()
	await wait(15)
	expect_near(position_of(escort.get_parent()), position_of(leader) + escort.offset, 2, "its place, after")
	expect(on_leader.is_empty(), "it never fires through its leader")


## How many of a salvo of twelve reach a ship that has four slow-firing turrets.
func leakers(is_2d: bool, has_fire_control: bool) -> int:
	var ship = add_body(is_2d, Kind.PLAIN, Vector3.ZERO)
	if has_fire_control:
		attach(ship, SkuaFireControl.new(), {team = 1})
	var leaked = []
	var missiles = []
	for index in 12:
		var position = Vector3.RIGHT.rotated(Vector3.BACK, index * 2.4) * (330 + 5 * index)
		var missile = add_body(is_2d, Kind.PLAIN, position)
		move_along(missile, func(time): return position.move_toward(Vector3.ZERO, 60 * time))
		attach(missile, SkuaTarget.new(), {team = 2, is_obstacle = false})
		missiles.append(missile)
	for index in 4:
		var mount = attach(ship, Node2D.new() if is_2d else Node3D.new())
		var turret = attach(mount, SkuaGunTurret.new(), {team = 1, gun = with(SkuaGun.new(), {speed = 0})})
		turret.fired.connect(func(muzzle, direction):
			for missile in missiles.filter(is_instance_valid):
				if beam_hits(muzzle, direction, missile, 4):
					missile.queue_free()
		)
	await wait(5.4)
	leaked = missiles.filter(is_instance_valid)
	for node in leaked + [ship]:
		node.free()
	return leaked.size()


func test_turrets_that_share_stop_a_salvo():
	for is_2d in [false, true]:
		var sharing = await leakers(is_2d, true)
		var alone = await leakers(is_2d, false)
		expect(sharing == 0 and alone >= 4, "%d get through with fire control, and %d without" % [sharing, alone])
