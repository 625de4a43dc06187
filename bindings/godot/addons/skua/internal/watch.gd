## Follows one node, however it is moved, and estimates its velocity and acceleration with Skua.track().

const Space := preload("space.gd")

## A node is at rest when it has not moved since the last tick, nor for this many drawn frames: one that is moved
## in _process() sits out some ticks when the frame rate is low.
const FRAMES_TO_REST: int = 2

## May have been freed: see is_alive().
var node: Node
## For SkuaContact.id, which has 32 bits and is never 0.
var id: int
## As of the last call to update().
var track := SkuaTrack.new()
## It is new or has teleported, so whatever was learnt of it should be forgotten.
var restarted: bool = false

var _is_first: bool = true
var _moved_in_frame: int = -FRAMES_TO_REST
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
	track = shared if shared != null else _track(dt)
	restarted = _is_first or track.restarted
	_is_first = false


func _track(dt: float) -> SkuaTrack:
	var position: Vector3 = Space.position_of(node)
	if position != _sighting.position and not _is_first:
		_moved_in_frame = Engine.get_process_frames()
	_sighting.position = position
	_sighting.no_velocity = false
	if node is RigidBody3D and not (node as RigidBody3D).freeze:
		_sighting.velocity = (node as RigidBody3D).linear_velocity
	elif node is RigidBody2D and not (node as RigidBody2D).freeze:
		_sighting.velocity = Space.to_3d((node as RigidBody2D).linear_velocity)
	else:
		_sighting.no_velocity = true
	# Skua.track() takes a position that stays the same for a snapshot that is being held, and carries it forward.
	var is_at_rest: bool = _sighting.no_velocity and Engine.get_process_frames() - _moved_in_frame >= FRAMES_TO_REST
	if is_at_rest:
		_memory.reset()
	var estimate: SkuaTrack = Skua.track(_sighting, _memory, dt)
	estimate.restarted = estimate.restarted and not is_at_rest
	return estimate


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
