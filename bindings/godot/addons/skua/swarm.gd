@tool
class_name SkuaSwarm
extends SkuaDriver
## Flies thousands of missiles, and draws them through its parent, a [MultiMeshInstance2D] or [MultiMeshInstance3D].
##
## The missiles are not nodes, and meet nothing but their targets. They use the weapon's speed, turn rate, radius,
## lifetime and homing settings, but not its seeker, feel or thrust. Give the parent a [MultiMesh] with a mesh,
## and the swarm sets the rest of it.

## A missile has hit [param node], and is gone.
signal hit(node: Node, point: Variant)

## Empty gives the defaults of [SkuaWeapon].
@export var weapon: SkuaWeapon:
	set(value):
		weapon = value
		update_configuration_warnings()
## What missiles chase unless [method launch] is given another. Those whose target is freed turn to this one.
@export var target: Node:
	set(value):
		target = value
		update_configuration_warnings()
## The most that can be in flight.
@export_range(1, 20000, 1, "or_greater") var capacity: int = 1000
## How many it launches by itself in a second, from its parent's origin, while it has a target.
@export_range(0, 1000, 0.1, "or_greater", "suffix:/s") var launch_rate: float = 0
## Those leave at random angles up to this far from the parent's forward axis.
@export_range(0, 180, 0.1, "radians_as_degrees") var spread: float = PI / 4

var _batch := SkuaMissileBatch.new()
# A missile names its target by an index into these. An entry whose node has gone is null, and is used again.
var _watches: Array[_Watch] = []
var _default_weapon := SkuaWeapon.new()
var _launches_due: float = 0
var _buffer: PackedFloat32Array = []


func _priority() -> _Priority:
	return _Priority.WEAPONS


## Launches one missile, from a position and along a heading in the world. Returns false if the swarm is full.
func launch(position: Vector3, heading: Vector3, at: Node = null) -> bool:
	if get_missile_count() >= capacity:
		return false
	var missile := SkuaChaser.new()
	missile.position = position
	missile.heading = heading
	missile.speed = _weapon().speed
	missile.turn_rate = _weapon().turn_rate
	_batch.launch(missile, _index_of(at) if at != null else _index_of(target), _weapon().lifetime)
	return true


## [method launch] in 2D.
func launch_2d(position: Vector2, heading: Vector2, at: Node = null) -> bool:
	return launch(_Space.to_3d(position), _Space.to_3d(heading), at)


## How many are in flight.
func get_missile_count() -> int:
	return _batch.get_count()


func _weapon() -> SkuaWeapon:
	return weapon if weapon != null else _default_weapon


# -1 for a node that cannot be chased.
func _index_of(node: Variant) -> int:
	if not _Space.is_alive(node):
		return -1
	for index: int in _watches.size():
		if _watches[index] != null and is_instance_valid(_watches[index].node) and _watches[index].node == node:
			return index
	if not _watches.has(null):
		_watches.append(null)
	var free_index: int = _watches.find(null)
	_watches[free_index] = _watch_for(node, null)
	return free_index


func _step(dt: float) -> void:
	_launch_due(dt)
	for index: int in _watches.size():
		if _watches[index] != null and not _watches[index].is_alive():
			_batch.retarget(index, _index_of(target))
			_watches[index] = null
	var targets: Array[SkuaHomingTarget] = []
	for watch: _Watch in _watches:
		if watch != null:
			watch.update(dt)
		targets.append(SkuaHomingTarget.new() if watch == null else watch.as_homing_target(_weapon().radius))
	var hit_count: int = _batch.step(targets, dt, _weapon()._homing_for(_plane_normal()))
	_show()
	var parent: Node = get_parent()
	for index: int in hit_count:
		var watch: _Watch = _watches[_batch.get_hit_target(index)]
		# An earlier hit's handler may have freed it.
		if is_instance_valid(watch.node):
			hit.emit(watch.node, _Space.vector_for(parent, _batch.get_hit_point(index)))


func _launch_due(dt: float) -> void:
	if launch_rate == 0 or not _Space.is_alive(target):
		return
	var basis: Basis = _Space.basis_of(get_parent())
	var is_full: bool = false
	_launches_due += launch_rate * dt
	while _launches_due >= 1 and not is_full:
		_launches_due -= 1
		var heading: Vector3 = _forward().rotated(_up(), randf_range(-spread, spread))
		if not _is_2d():
			heading = heading.rotated(_forward(), randf() * TAU)
		is_full = not launch(_Space.position_of(get_parent()), basis * heading)
	_launches_due = fmod(_launches_due, 1)
	_report("the swarm is full" if is_full else "")


func _multimesh() -> MultiMesh:
	if get_parent() is MultiMeshInstance2D or get_parent() is MultiMeshInstance3D:
		return get_parent().get(&"multimesh")
	return null


func _show() -> void:
	var multimesh: MultiMesh = _multimesh()
	if multimesh == null:
		return
	var size: int = capacity * (8 if _is_2d() else 12)
	if multimesh.instance_count != capacity or _buffer.size() != size:
		multimesh.instance_count = 0
		multimesh.transform_format = MultiMesh.TRANSFORM_2D if _is_2d() else MultiMesh.TRANSFORM_3D
		multimesh.use_colors = false
		multimesh.use_custom_data = false
		multimesh.instance_count = capacity
		_buffer.resize(size)
	var to_local: Basis = _Space.basis_of(get_parent()).transposed()
	var origin: Vector3 = _Space.position_of(get_parent())
	_batch.write_transforms(_buffer, _forward(), origin, to_local.get_rotation_quaternion(), _is_2d())
	multimesh.buffer = _buffer
	multimesh.visible_instance_count = mini(get_missile_count(), capacity)


func _draw_debug() -> void:
	var basis: Basis = _Space.basis_of(get_parent())
	var spoke: Vector3 = basis * _forward() * _weapon().speed / 4
	_lines.cone(_Space.position_of(get_parent()), spoke, basis * _up(), spread, Color.ORANGE)


func _warnings() -> PackedStringArray:
	var warnings: PackedStringArray = super() + _target_warnings(target)
	if _multimesh() == null or _multimesh().mesh == null:
		warnings.append(
			"Nothing will be drawn. The parent must be a MultiMeshInstance, with a MultiMesh that has a mesh."
		)
	var scale: Variant = get_parent().get(&"scale")
	if scale != _Space.vector_for(get_parent(), Vector3.ONE):
		warnings.append("The parent's scale must be 1. Change the mesh's size instead.")
	if weapon != null and (weapon.seeker != null or weapon.feel != null or weapon.thrust > 0):
		warnings.append("A swarm does not use its weapon's seeker, feel or thrust.")
	return warnings
