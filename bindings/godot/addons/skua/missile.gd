@tool
class_name SkuaMissile
extends SkuaDriver
## Flies its parent, nose first, onto a target. It predicts the target's path and does not orbit.
##
## With no target, or once the target is freed, it flies straight on. Its motor holds it on course against a rigid
## body's gravity and damping, unless its weapon has a [member SkuaWeapon.thrust].

## It came within its radius of [param node], touched it, or set off its proximity fuse.
signal hit(node: Node, point: Variant)
## Its lifetime ran out.
signal expired
## Its seeker has locked on to [param node], or has lost its lock if that is null.
signal lock_changed(node: Node)

const _LevelSensor := preload("internal/level_sensor.gd")

# The length of its rays, in turning radii: enough to turn away from a wall and fly on.
const _RAY_RADII: float = 6
# For the debug drawing.
const _PATH_SECONDS: float = 4
const _PATH_POINTS: int = 48

## Any 2D or 3D node, moved in any way. A seeker starts out hunting it.
@export var target: Node:
	set(value):
		target = value
		update_configuration_warnings()
## Its speed, turn rate, seeker and feel. Empty gives the defaults of [SkuaWeapon]. It is read at launch, and when
## it is assigned.
@export var weapon: SkuaWeapon:
	set(value):
		weapon = value
		_weapon = null
		update_configuration_warnings()
## Its seeker never attacks this team, unless that is 0.
@export_range(0, 16, 1, "or_greater") var team: int = 0
## Its seeker never attacks this node.
@export var shooter: Node
## Frees its parent when it hits or expires. Otherwise it only stops flying it.
@export var free_when_done: bool = true
## It circles its target at this distance, as a shark does, and strikes when this is set to 0.
@export_range(0, 1000, 0.01, "or_greater") var circle_range: float = 0

@export_group("Level")
## The collision layers of the walls and terrain that it steers round. It casts four rays in each tick.
@export_flags_3d_physics var level_mask: int = 0
## The distance to keep from them, until its final run.
@export_range(0, 100, 0.01, "or_greater") var clearance: float = 3
## It flies as low over them as the clearance allows.
@export var skim: bool = false

var _weapon: SkuaWeapon
var _age: float = 0
var _is_done: bool = false
var _speed: float = 0
var _watch: _Watch
var _fuel: float = 0
var _powered_memory := SkuaPoweredMemory.new()
var _chaser := SkuaChaser.new()
var _chased: SkuaHomingTarget
var _homing_memory := SkuaHomingMemory.new()
var _feel_memory := SkuaFeelMemory.new()
var _seeker_memory := SkuaSeekerMemory.new()
var _seeking: SkuaSeeking
var _level := _LevelSensor.new()


func _priority() -> _Priority:
	return _Priority.WEAPONS


## Launches it afresh from where its parent is now, as for a missile from a pool.
func relaunch() -> void:
	_weapon = null
	_age = 0
	_is_done = false
	_body = null
	_watch = null
	_seeking = null
	_chaser = SkuaChaser.new()
	_level = _LevelSensor.new()
	_feel_memory.reset()
	_seeker_memory.reset()


func _step(dt: float) -> void:
	if _is_done or not _read_body():
		return
	if _weapon == null:
		_load_weapon()
	_chaser.position = _body.position
	_chaser.heading = _body.basis * _forward()
	_chaser.speed = _speed if _weapon.thrust == 0 else maxf(_body.velocity.length(), 1e-9)
	_chaser.turn_rate = _weapon.turn_rate
	var node: Node = _follow_target(dt) if _weapon.seeker == null else _run_seeker(dt)
	var steer: SkuaSteer = _steer(dt)
	if level_mask != 0 and _weapon.thrust == 0:
		steer = _keep_clear_of_level(steer, node, dt)
	_age += dt
	if _seeking != null and _seeking.phase == Skua.SEEKER_PHASE_DETONATED:
		_finish(hit.emit.bind(node, _Space.vector_for(get_parent(), _body.position)))
		return
	var touch: SkuaTouch = _sweep(steer, dt)
	if touch != null and node != null and (touch.status == Skua.STATUS_OK or _body.touches(node)):
		_body.move_at(steer.displacement * touch.time / (dt * dt), dt)
		_finish(hit.emit.bind(node, _Space.vector_for(get_parent(), touch.point)))
		return
	_fly(steer, dt)
	var is_spent: bool = _seeking != null and _seeking.phase == Skua.SEEKER_PHASE_SPENT
	if is_spent or (_weapon.lifetime > 0 and _age >= _weapon.lifetime):
		_finish(expired.emit)
	elif steer.status == Skua.STATUS_INVALID:
		_report("a setting is out of range, such as a speed of 0")
	elif steer.status == Skua.STATUS_UNREACHABLE:
		_report("it has too little fuel" if _weapon.thrust > 0 else "the target outruns it")
	else:
		_report("")


# The resource may be shared, so what differs for this missile goes in a copy.
func _load_weapon() -> void:
	_weapon = SkuaWeapon.new() if weapon == null else weapon.duplicate()
	_weapon.homing = _weapon._homing_for(_plane_normal())
	_speed = _weapon.speed
	_fuel = _weapon.thrust * _weapon.burn_time
	if _weapon.thrust > 0:
		_body.set_velocity(_body.velocity + _body.basis * _forward() * _speed)
	if _weapon.seeker != null and _weapon.seeker.coast_time == 0 and _weapon.homing.cone == 0:
		_weapon.homing.cone = _weapon.seeker.cone
	if _weapon.seeker != null:
		_weapon.seeker = _weapon.seeker.duplicate()
		_weapon.seeker.seed += randi()
		if _is_2d():
			_weapon.seeker.circle_axis = _plane_normal()
	if _weapon.feel != null:
		_weapon.feel = _weapon.feel.duplicate()
		_weapon.feel.seed += randi()
		if _is_2d():
			_weapon.feel.plane_normal = _plane_normal()
	if _body is _RigidBody:
		get_parent().set(&"contact_monitor", true)
		var reported: int = get_parent().get(&"max_contacts_reported")
		get_parent().set(&"max_contacts_reported", maxi(reported, 1))


func _forget_target() -> void:
	_homing_memory.reset()
	_powered_memory.reset()


# Sets _chased, and returns its node or null.
func _follow_target(dt: float) -> Node:
	_watch = _watch_for(target, _watch)
	_chased = null
	if _watch == null:
		return null
	_watch.update(dt)
	if _watch.restarted:
		_forget_target()
	_chased = _watch.as_homing_target(_weapon.radius)
	return _watch.node


# Likewise, for the target that the seeker chooses.
func _run_seeker(dt: float) -> Node:
	var launch := SkuaLaunch.new()
	launch.team = team
	launch.shooter_id = _Watch.id_of(shooter) if is_instance_valid(shooter) else 0
	var contacts: Array[SkuaContact] = _world.contacts.duplicate()
	var own: SkuaTarget = _world.targets.get(_Watch.id_of(get_parent()))
	if own != null:
		contacts.erase(own._contact)
	if _follow_target_as_contact(contacts, dt):
		launch.target_id = _watch.id
	var was_hunting: bool = _seeking != null and _seeking.phase == Skua.SEEKER_PHASE_HUNTING
	_seeking = Skua.seek(_chaser, launch, contacts, _seeker_memory, dt, _weapon.seeker)
	var node: Node = null
	if _world.targets.has(_seeking.target_id):
		node = _world.targets[_seeking.target_id].get_parent()
	elif _watch != null and _watch.id == _seeking.target_id:
		node = _watch.node
	_chased = _seeking.target if _seeking.phase == Skua.SEEKER_PHASE_HUNTING else null
	if _chased != null:
		_chased.radius += _weapon.radius
	if _seeking.changed and _seeking.phase < Skua.SEEKER_PHASE_DETONATED and (was_hunting or _chased != null):
		_forget_target()
		lock_changed.emit.call_deferred(node if _chased != null else null)
	return node


# The given target is a contact even if it has no SkuaTarget. False if there is no such target.
func _follow_target_as_contact(contacts: Array[SkuaContact], dt: float) -> bool:
	_watch = _watch_for(target, _watch)
	if _watch != null and not _world.targets.has(_watch.id):
		_watch.update(dt)
		var contact := SkuaContact.new()
		contact.id = _watch.id
		contact.position = _watch.track.position
		contact.velocity = _watch.track.velocity
		contacts.append(contact)
	return _watch != null


func _steer(dt: float) -> SkuaSteer:
	if _chased == null:
		var search_turn: Vector3 = Vector3.ZERO if _seeking == null else _seeking.angular_velocity
		var search: SkuaSteer = Skua.steer_by(_chaser, search_turn, dt, _weapon.homing)
		if _weapon.thrust > 0:
			search.displacement = _coasting_velocity(dt) * dt
		return search
	var chaser: SkuaChaser = _chaser
	var chased: SkuaHomingTarget = _chased
	if _weapon.feel != null:
		var felt: SkuaFelt = Skua.apply_feel(_chaser, _chased, _feel_memory, dt, _weapon.feel)
		chaser = felt.chaser
		chased = felt.target
	if _weapon.thrust > 0:
		return _steer_by_engine(chaser, chased, dt)
	if circle_range > 0:
		_homing_memory.reset()
		return Skua.circle_target(chaser, chased, circle_range, dt, _weapon.homing)
	return Skua.home(chaser, chased, _homing_memory, dt, _weapon.homing)


func _keep_clear_of_level(steer: SkuaSteer, chased_node: Node, dt: float) -> SkuaSteer:
	var probing := SkuaProbeSettings.new()
	probing.radius = _weapon.radius
	probing.range = _RAY_RADII * _chaser.speed / _chaser.turn_rate
	probing.plane_normal = _plane_normal()
	var wanted: Vector3 = steer.aim_point - _chaser.position
	var level := SkuaLevel.new()
	level.shapes = _level.sense(get_parent(), chased_node, level_mask, _chaser.heading, wanted, probing, dt)
	level.clearance = clearance
	level.skim = skim
	var homing: SkuaHomingSettings = _weapon.homing
	if skim:
		homing = homing.duplicate()
		homing.world_up = _Space.to_3d(Vector2.UP) if _is_2d() else Vector3.UP
	return Skua.keep_clear_of_level(_chaser, steer, level, dt, homing)


func _coasting_velocity(dt: float) -> Vector3:
	return _body.velocity * maxf(1 - _body.damping * dt, 0) + _body.gravity * dt


func _steer_by_engine(chaser: SkuaChaser, chased: SkuaHomingTarget, dt: float) -> SkuaSteer:
	var craft := SkuaCraft.new()
	craft.position = chaser.position
	craft.velocity = _body.velocity
	craft.heading = chaser.heading
	craft.acceleration = _weapon.thrust
	# To a craft, 0 would be no limit.
	craft.turn_rate = maxf(chaser.turn_rate, 1e-9)
	craft.gravity = _body.gravity
	craft.drag = _body.damping
	craft.plane_normal = _plane_normal()
	var controls: SkuaManoeuvre = Skua.home_powered(craft, chased, _fuel, _powered_memory, dt, _weapon.powered)
	_fuel = maxf(_fuel - controls.thrust.length() * dt, 0)
	var steer := SkuaSteer.new()
	steer.status = controls.status
	steer.heading = controls.heading
	steer.angular_velocity = controls.angular_velocity
	steer.displacement = (_coasting_velocity(dt) + controls.thrust * dt) * dt
	return steer


# When in this step it meets what it chases; null if a touch would not count.
func _sweep(steer: SkuaSteer, dt: float) -> SkuaTouch:
	if _chased == null or (_seeking != null and not _seeking.armed):
		return null
	var own := SkuaCapsule.new()
	own.position = _body.position
	own.velocity = steer.displacement / dt
	var other := SkuaCapsule.new()
	other.position = _chased.position
	other.velocity = _chased.velocity
	other.radius = _chased.radius
	return Skua.first_touch(own, other, dt)


func _fly(steer: SkuaSteer, dt: float) -> void:
	if _weapon.homing.max_speed > 0:
		_speed = steer.speed
	_chaser.angular_velocity = steer.angular_velocity
	_body.turn_to(_Space.pointed(_body.basis, _forward(), steer.heading), dt)
	_body.move_at(steer.displacement / dt, dt)


# The signal comes last, because its handler may free or relaunch the missile.
func _finish(announce: Callable) -> void:
	_is_done = true
	if free_when_done:
		get_parent().queue_free()
	announce.call()


func _draw_debug() -> void:
	var shown: SkuaWeapon = _weapon if _weapon != null else weapon
	var position: Vector3 = _Space.position_of(get_parent())
	var basis: Basis = _Space.basis_of(get_parent())
	if shown != null and shown.seeker != null and shown.seeker.cone > 0:
		var reach: float = shown.seeker.range if shown.seeker.range > 0 else shown.speed
		_lines.cone(position, basis * _forward() * reach, basis * _up(), shown.seeker.cone, Color.ORANGE)
	if _chased != null and _weapon != null and _weapon.thrust == 0 and not _is_done:
		var points: PackedVector3Array = []
		points.resize(_PATH_POINTS)
		var preview: SkuaPreview = Skua.preview_homing(
			_chaser, _chased, _homing_memory, _PATH_SECONDS, points, _weapon.homing
		)
		_lines.path(points.slice(0, preview.point_count), Color.ORANGE_RED)


func _warnings() -> PackedStringArray:
	var warnings: PackedStringArray = super() + _target_warnings(target)
	# A missile that is a scene of its own gets its target from the script that launches it.
	var is_own_scene: bool = get_parent() == owner
	if not is_instance_valid(target) and (weapon == null or weapon.seeker == null) and not is_own_scene:
		warnings.append("It will fly straight. Give it a target, or a weapon with a seeker.")
	if weapon != null and weapon.thrust > 0 and (level_mask != 0 or circle_range > 0):
		warnings.append("A weapon with thrust neither circles nor steers round the level.")
	return warnings
