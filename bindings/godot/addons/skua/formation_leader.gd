@tool
class_name SkuaFormationLeader
extends SkuaNode
## Makes its parent the leader of a formation. Give each wingman's [SkuaPilot] the FORMATION order, with the leader
## as its target.
##
## It deals the places again when a wingman joins or is lost. If the leader has a pilot too, that keeps to a pace
## which the slowest wingman can match.

## The shape and the spacing. Empty gives a wedge, 30 apart. The formation keeps level with Godot's up.
@export var settings: SkuaFormationSettings

## The last tick's frame and pace. Null while it has no wingmen.
var formation: SkuaFormation

var _watch: _Watch
var _memory := SkuaFormationMemory.new()
# By the instance id of each pilot: those that were given places in this tick, and those that have asked since.
var _placed: Dictionary[int, SkuaWingman] = {}
var _joining: Dictionary[int, SkuaWingman] = {}


func _priority() -> _Priority:
	return _Priority.GROUPS


func _step(dt: float) -> void:
	_watch = _watch_for(get_parent(), _watch)
	_placed = _joining
	_joining = {}
	formation = null
	if _watch == null:
		return
	_watch.update(dt)
	if _placed.is_empty():
		return
	var level: SkuaFormationSettings = SkuaFormationSettings.new() if settings == null else settings.duplicate()
	level.world_up = _plane_normal() if _is_2d() else Vector3.UP
	if _is_2d() and level.shape == Skua.FORMATION_SHAPE_SPHERE:
		level.shape = Skua.FORMATION_SHAPE_RING
	var pilot: SkuaPilot = _Space.child_of_type(get_parent(), SkuaPilot)
	var forward: Vector3 = _Space.default_forward(get_parent()) if pilot == null else pilot._forward()
	var heading: Vector3 = _Space.basis_of(get_parent()) * forward
	var wingmen: Array[SkuaWingman] = []
	wingmen.assign(_placed.values())
	var leader: SkuaTrack = _watch.track
	formation = Skua.arrange_formation(leader.position, leader.velocity, heading, wingmen, _memory, dt, level)


# A wingman's pilot calls this in every tick. It returns null until the wingman has a place.
func _join(pilot: Node, craft: SkuaCraft) -> SkuaWingman:
	var id: int = pilot.get_instance_id()
	var wingman: SkuaWingman = _placed[id] if _placed.has(id) else SkuaWingman.new()
	wingman.position = craft.position
	wingman.velocity = craft.velocity
	wingman.acceleration = craft.acceleration
	wingman.max_speed = craft.max_speed
	_joining[id] = wingman
	return wingman if _placed.has(id) and formation != null else null
