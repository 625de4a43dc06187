## Follows one node, however it is moved, and estimates its velocity and acceleration with Skua.track().

const Space := preload("space.gd")

## May have been freed: see is_alive().
var node: Node
## For SkuaContact.id, which has 32 bits and is never 0.
var id: int
## As of the last call to update().
var track := SkuaTrack.new()
## The estimate has just jumped, so whatever was learnt from the earlier ones should be forgotten.
var restarted: bool = false

var _is_first: bool = true
var _marker: SkuaTarget
var _sighting := SkuaSighting.new()
var _memory := SkuaTrackMemory.new()


static func id_of(object: Object) -> int:
	return hash(object.get_instance_id()) | 1


func _init(watched: Node) -> void:
	node = watched
	id = id_of(node)
	_marker = Space.child_of_type(node, SkuaTarget)


func is_alive() -> bool:
	return Space.is_alive(node)


## That of the node's SkuaTarget, or 0 if it has none.
func radius() -> float:
	return _marker.radius if is_instance_valid(_marker) else 0.0


## Call it once a tick, while the node is alive.
func update(dt: float) -> void:
	# A SkuaTarget has been watching for longer, and has been updated already in this tick.
	var shared: SkuaTrack = _marker._latest_track() if is_instance_valid(_marker) and _marker._watch != self else null
	var was_at_first_sight: bool = track.restarted and _sighting.no_velocity
	track = shared if shared != null else _track(dt)
	# A velocity that is worked out from positions appears only at the second one.
	restarted = _is_first or track.restarted or was_at_first_sight
	_is_first = false


func _track(dt: float) -> SkuaTrack:
	_sighting.position = Space.position_of(node)
	_sighting.no_velocity = false
	if node is RigidBody3D and not (node as RigidBody3D).freeze:
		_sighting.velocity = (node as RigidBody3D).linear_velocity
	elif node is RigidBody2D and not (node as RigidBody2D).freeze:
		_sighting.velocity = Space.to_3d((node as RigidBody2D).linear_velocity)
	else:
		_sighting.no_velocity = true
	return Skua.track(_sighting, _memory, dt)


## How its velocity turns, as an axis times radians a second.
func turn() -> Vector3:
	var speed_squared: float = track.velocity.length_squared()
	return track.velocity.cross(track.acceleration) / speed_squared if speed_squared > 0 else Vector3.ZERO


func as_homing_target(extra_radius: float) -> SkuaHomingTarget:
	var target := SkuaHomingTarget.new()
	target.position = track.position
	target.velocity = track.velocity
	target.radius = radius() + extra_radius
	return target


func as_goal() -> SkuaGoal:
	var goal := SkuaGoal.new()
	goal.position = track.position
	goal.velocity = track.velocity
	goal.acceleration = track.acceleration
	goal.radius = radius()
	return goal
