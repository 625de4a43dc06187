@tool
class_name SkuaGunTurret
extends SkuaDriver
## Turns its parent to lead a target, within its arcs, and fires when it is on target.
##
## The parent's rotation at the start is the middle of the arcs. It may be mounted on something that moves and turns.

## It fired, from [param muzzle] and at [param velocity], in the world. A beam's velocity is its direction.
signal fired(muzzle: Variant, velocity: Variant)

const _Firing := preload("internal/firing.gd")
const _REASONS: Dictionary[int, String] = {
	Skua.MISS_REASON_OUTRUN: "the target outruns the shot",
	Skua.MISS_REASON_FALLS_SHORT: "the shot would fall short",
	Skua.MISS_REASON_OUT_OF_RANGE: "the target is out of range",
	Skua.MISS_REASON_TOO_CLOSE: "the target is too close",
	Skua.MISS_REASON_BAD_INPUT: "a setting is out of range",
}
const _GROUP: StringName = &"_skua_turrets"
# Seconds between searches for the nearest enemy.
const _SEARCH_INTERVAL: float = 0.5
const _PATH_POINTS: int = 24

## Any 2D or 3D node. With none, it takes the nearest [SkuaTarget] that is not on its team.
@export var target: Node:
	set(value):
		target = value
		update_configuration_warnings()
@export_range(0, 16, 1, "or_greater") var team: int = 0

## Empty gives the defaults of [SkuaGun].
@export var gun: SkuaGun
@export var trajectory: Skua.Trajectory = Skua.TRAJECTORY_LOW
## The gunner's flaws. Empty aims perfectly.
@export var gunner: SkuaGunnerSettings

@export_group("Mount")
## In 3D, a child of the parent that pitches, while the parent only yaws. With none, the parent does both.
@export var barrel: Node3D
## 0 for no limit.
@export_range(0, 720, 0.1, "radians_as_degrees", "or_greater", "suffix:°/s") var turn_rate: float = PI
## Positive is to the left in 3D, and clockwise in 2D, as Godot's rotations are.
@export_range(-360, 360, 0.1, "radians_as_degrees") var min_yaw: float = -PI
@export_range(-360, 360, 0.1, "radians_as_degrees") var max_yaw: float = PI
@export_range(-90, 90, 0.1, "radians_as_degrees") var min_pitch: float = -PI / 2
@export_range(-90, 90, 0.1, "radians_as_degrees") var max_pitch: float = PI / 2

## The last tick's solution, or null if it has no target.
var aim: SkuaAimResult

var _watch: _Watch
var _own_watch: _Watch
var _found: Node
var _search_in: float = 0
var _fire_control: SkuaFireControl
var _seed: int = 0
var _memory := SkuaGunnerMemory.new()
var _turret := SkuaTurret.new()
var _shooter := SkuaShooter.new()
var _firing := _Firing.new()
var _settings := SkuaAimSettings.new()
# The parent's rotation on its mount at yaw 0, and the barrel's at pitch 0.
var _rest: Basis
var _barrel_rest: Basis


func _priority() -> _Priority:
	return _Priority.WEAPONS


func _enter() -> void:
	add_to_group(_GROUP)


func _step(dt: float) -> void:
	var is_first: bool = _body == null
	if not _read_body():
		return
	if is_first:
		_rest = _mount_basis().transposed() * _body.basis
		_barrel_rest = barrel.basis if _has_barrel() else Basis.IDENTITY
		_seed = randi()
	_firing.update(gun, get_parent(), dt)
	_own_watch = _watch_for(barrel if _has_barrel() else get_parent(), _own_watch)
	_watch = _watch_for(_choose_target(dt), _watch)
	if _own_watch == null:
		return
	_own_watch.update(dt)
	aim = null if _watch == null else _solve(dt)
	_describe_mount()
	var direction: Vector3 = _barrel_direction() if aim == null else aim.direction
	var step: SkuaTurretStep = Skua.slew_turret(_turret, direction, dt)
	_apply(step, dt)
	if aim == null or aim.status == Skua.STATUS_LIMITED:
		_report("")
	elif aim.status != Skua.STATUS_OK:
		var reason: String = _REASONS.get(aim.reason, "no shot hits the target")
		_report(reason)
	elif step.status == Skua.STATUS_INVALID:
		_report("an arc starts after it ends")
	elif step.status == Skua.STATUS_UNREACHABLE:
		_report("the target is outside its arcs")
	else:
		_report("")
		if step.on_target and _firing.is_ready():
			_fire(dt)


func _choose_target(dt: float) -> Variant:
	if _Space.is_alive(target):
		return target
	if is_instance_valid(_fire_control):
		return _found
	_search_in -= dt
	if _search_in <= 0 or not _Space.is_alive(_found):
		_search_in = _SEARCH_INTERVAL
		_found = _world.nearest_enemy(_body.position, team, get_parent())
	return _found


func _solve(dt: float) -> SkuaAimResult:
	_watch.update(dt)
	if _watch.restarted:
		_memory.reset()
	_settings.gravity = _firing.gravity
	_settings.trajectory = trajectory
	_shooter.position = _own_watch.track.position
	_shooter.velocity = _own_watch.track.velocity
	_shooter.muzzle_forward = _firing.gun.barrel_length
	_shooter.up = _turret.up
	# The part of its acceleration that is across its velocity is taken to be a steady turn.
	var moving := SkuaAimTarget.new()
	moving.position = _watch.track.position
	moving.velocity = _watch.track.velocity
	if _falls(_watch):
		moving.acceleration = _watch.track.acceleration
	else:
		moving.angular_velocity = _watch.turn()
	if gunner == null:
		return Skua.aim(_shooter, _firing.shot, moving, _settings)
	var own_gunner: SkuaGunnerSettings = gunner.duplicate()
	own_gunner.seed += _seed
	if _is_2d():
		own_gunner.plane_normal = _plane_normal()
	return Skua.aim_gunner(_shooter, _firing.shot, moving, _memory, dt, own_gunner, _settings)


# Whether the target's acceleration is nearer to gravity than to none.
func _falls(watch: _Watch) -> bool:
	var gravity: Vector3 = _Space.default_gravity(get_parent())
	return watch.track.acceleration.distance_to(gravity) < gravity.length() / 2


func _as_attacker() -> SkuaAttacker:
	var attacker := SkuaAttacker.new()
	attacker.position = _Space.position_of(get_parent())
	attacker.heading = _barrel_direction()
	attacker.turn_rate = turn_rate
	attacker.speed = _firing.gun.speed
	attacker.range = _firing.gun.reach
	attacker.ready_time = maxf(_firing.reload_in, 0)
	attacker.damage = _firing.gun.damage
	attacker.hit_chance = _firing.gun.hit_chance if _firing.gun.fire_rate > 0 else 0.0
	attacker.arc_axis = _hull_basis() * _forward().rotated(_up(), (min_yaw + max_yaw) / 2)
	attacker.cone = maxf(max_yaw - min_yaw, 0) / 2
	return attacker


func _has_barrel() -> bool:
	return not _is_2d() and _Space.is_alive(barrel)


func _mount_basis() -> Basis:
	var mount: Node = get_parent().get_parent()
	return _Space.basis_of(mount) if _Space.is_spatial(mount) else Basis.IDENTITY


# The parent's rotation in the world at yaw 0.
func _hull_basis() -> Basis:
	return _Space.basis_of(get_parent()) if _body == null else _mount_basis() * _rest


func _describe_mount() -> void:
	_turret.forward = _hull_basis() * _forward()
	_turret.up = _hull_basis() * _up()
	_turret.yaw_rate = turn_rate
	_turret.pitch_rate = turn_rate
	_turret.min_yaw = min_yaw
	_turret.max_yaw = max_yaw
	# A Godot float's right angle is a little more than Skua's.
	_turret.min_pitch = maxf(min_pitch, -PI / 2)
	_turret.max_pitch = minf(max_pitch, PI / 2)


func _pitch_basis() -> Basis:
	return Basis(_forward().cross(_up()), _turret.pitch)


func _barrel_direction() -> Vector3:
	return _hull_basis() * Basis(_up(), _turret.yaw) * _pitch_basis() * _forward()


func _apply(step: SkuaTurretStep, dt: float) -> void:
	if step.status != Skua.STATUS_INVALID:
		_turret.yaw = step.yaw
		_turret.pitch = step.pitch
	var yawed: Basis = _hull_basis() * Basis(_up(), _turret.yaw)
	_body.turn_to(yawed if _has_barrel() else yawed * _pitch_basis(), dt)
	if _has_barrel():
		barrel.basis = _pitch_basis() * _barrel_rest


func _fire(dt: float) -> void:
	var parent: Node = get_parent()
	# A beam has no velocity, so its direction stands in.
	var velocity: Vector3 = aim.direction if _firing.shot.instant else aim.velocity
	_firing.fire(parent, _world, aim.muzzle, velocity, aim.time, dt)
	if is_instance_valid(_fire_control):
		_fire_control._note_shot(_watch.node, _firing.gun.damage * _firing.gun.hit_chance, aim.time)
	fired.emit(_Space.vector_for(parent, aim.muzzle), _Space.vector_for(parent, velocity))


func _draw_debug() -> void:
	var position: Vector3 = _Space.position_of(barrel if _has_barrel() else get_parent())
	var shown: SkuaGun = _firing.gun if gun == null else gun
	var reach: float = shown.reach if shown.reach > 0 else shown.speed / 8 + shown.barrel_length
	var forward: Vector3 = _hull_basis() * _forward()
	var up: Vector3 = _hull_basis() * _up()
	_lines.arc(position, forward * reach, up, min_yaw, max_yaw, Color.CYAN)
	if not _is_2d():
		var level: Vector3 = forward.rotated(up, _turret.yaw)
		_lines.arc(position, level * reach, level.cross(up).normalized(), min_pitch, max_pitch, Color.CYAN)
	if aim != null and aim.status == Skua.STATUS_OK:
		var points: PackedVector3Array = []
		points.resize(_PATH_POINTS)
		var shot: SkuaShot = _firing.shot
		var preview: SkuaPreview = Skua.preview_shot(_shooter, shot, aim.direction, aim.time, points, _settings)
		_lines.path(points.slice(0, preview.point_count), Color.ORANGE_RED)


func _warnings() -> PackedStringArray:
	var warnings: PackedStringArray = super() + _target_warnings(target)
	if min_yaw > max_yaw or min_pitch > max_pitch:
		warnings.append("An arc starts after it ends. One that faces backwards is a yaw of 90° to 270°.")
	if is_instance_valid(barrel) and barrel.get_parent() != get_parent():
		warnings.append("The barrel must be a child of this node's parent.")
	return warnings
