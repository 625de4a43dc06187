## One gun in use: describes its shot to Skua, reloads, and launches its projectiles.

const Space := preload("space.gd")
const RigidBody := preload("rigid_body.gd")
const World := preload("world.gd")

var gun := SkuaGun.new()
## These two are as of the last call to update().
var shot := SkuaShot.new()
var gravity: Vector3
## Seconds until it can fire.
var reload_in: float = 0

var _sampled: PackedScene
var _is_rigid: bool = false
var _gravity_scale: float = 0


## `carrier` is the turret or the ship. A gun that is null keeps the last one, or the default.
func update(chosen: SkuaGun, carrier: Node, dt: float) -> void:
	if chosen != null:
		gun = chosen
	reload_in = maxf(reload_in, 0) - dt
	if gun.projectile != _sampled:
		_sample_projectile(carrier)
	shot.speed = gun.speed
	shot.instant = gun.speed == 0
	shot.range = gun.reach
	gravity = Space.default_gravity(carrier) * (_gravity_scale if _is_rigid else float(gun.shots_fall))


func is_ready() -> bool:
	return reload_in <= 0 and gun.fire_rate > 0


## `flight_time` is how long the shot needs to reach its target.
func fire(carrier: Node, world: World, muzzle: Vector3, velocity: Vector3, flight_time: float, dt: float) -> void:
	reload_in += 1 / gun.fire_rate
	var node: Node = null if gun.projectile == null else gun.projectile.instantiate()
	if not Space.is_spatial(node):
		if node != null:
			node.free()
		return
	var basis: Basis = Space.pointed(Basis.IDENTITY, Space.default_forward(node), velocity.normalized())
	if node is Node2D:
		(node as Node2D).transform = Transform2D(atan2(basis.x.y, basis.x.x), Space.to_2d(muzzle))
	else:
		(node as Node3D).transform = Transform3D(basis, muzzle)
	if _is_rigid:
		# The engine moves a body by its velocity at the end of each step, which is half a step ahead of the mean.
		node.set(&"linear_velocity", Space.vector_for(node, velocity - (gravity - velocity * shot.drag) * dt / 2))
		world.add_shot(node, carrier)
	var has_reach: bool = gun.reach > 0 and gun.speed > 0
	_add_to_level(node, carrier, gun.reach / gun.speed if has_reach else 2 * flight_time + 1)


# The shot must outlive its gun, and go when the level does. Its holder is neither 2D nor 3D, so its transform is
# the world's.
func _add_to_level(node: Node, carrier: Node, lifetime: float) -> void:
	var level: Node = carrier
	while level.get_parent() != carrier.get_viewport():
		level = level.get_parent()
	var holder := Node.new()
	holder.add_child(node)
	node.tree_exited.connect(holder.queue_free)
	level.add_child(holder)
	var timer: Tween = holder.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	timer.tween_callback(holder.queue_free).set_delay(lifetime)


func _sample_projectile(carrier: Node) -> void:
	_sampled = gun.projectile
	var sample: Node = null if _sampled == null else _sampled.instantiate()
	_is_rigid = RigidBody.is_rigid(sample)
	shot.drag = 0
	if _is_rigid:
		_gravity_scale = sample.get(&"gravity_scale")
		shot.drag = sample.get(&"linear_damp")
		if sample.get(&"linear_damp_mode") == RigidBody3D.DAMP_MODE_COMBINE:
			var section: String = "physics/2d/" if carrier is Node2D else "physics/3d/"
			shot.drag += ProjectSettings.get_setting(section + "default_linear_damp")
	if sample != null:
		sample.free()
