@tool
class_name SkuaTarget
extends SkuaNode
## Gives its parent a size and a team, so that seekers and turrets find it and pilots keep clear of it.
##
## A node needs none to be given as a [code]target[/code]. It then counts as a point.

## Of the sphere or circle that holds the parent.
@export_range(0, 100, 0.01, "or_greater") var radius: float = 1
## Seekers and turrets leave their own team alone. 0 is no team, which all may attack.
@export_range(0, 16, 1, "or_greater") var team: int = 0
## How strongly it draws seekers: high for a decoy, and 0 for something that is never hunted, such as a rock.
@export_range(0, 10, 0.01, "or_greater") var signature: float = 1
## Of destroying it, compared with others, for a [SkuaFireControl].
@export_range(0, 10, 0.01, "or_greater") var worth: float = 1
## What it has left, for a [SkuaFireControl]. Your game takes the damage off.
@export_range(0.01, 100, 0.01, "or_greater") var hit_points: float = 1
## Whether pilots keep clear of it. Turn it off for a missile or a decoy, which fighters then leave alone too.
@export var is_obstacle: bool = true:
	set(value):
		if _world != null:
			_leave()
		is_obstacle = value
		if _world != null:
			_enter()

var _watch: _Watch
var _updated_at: int = -1
var _contact := SkuaContact.new()
var _obstacle := SkuaObstacle.new()


func _priority() -> _Priority:
	return _Priority.MARKERS


func _enter() -> void:
	_contact.id = _Watch.id_of(get_parent())
	if _world.targets.has(_contact.id):
		return
	_world.targets[_contact.id] = self
	_world.contacts.append(_contact)
	if is_obstacle:
		_world.obstacles.append(_obstacle)
	_publish(_Space.position_of(get_parent()), Vector3.ZERO)


func _leave() -> void:
	if _world.targets.get(_contact.id) == self:
		_world.targets.erase(_contact.id)
	_world.contacts.erase(_contact)
	_world.obstacles.erase(_obstacle)


func _step(dt: float) -> void:
	_watch = _watch_for(get_parent(), _watch)
	if _watch != null:
		_watch.update(dt)
		_updated_at = Engine.get_physics_frames()
		_publish(_watch.track.position, _watch.track.velocity)
		_obstacle.acceleration = _watch.track.acceleration


# Null unless it is from this tick.
func _latest_track() -> SkuaTrack:
	return _watch.track if _watch != null and _updated_at == Engine.get_physics_frames() else null


func _publish(position: Vector3, velocity: Vector3) -> void:
	_contact.position = position
	_contact.velocity = velocity
	_contact.radius = radius
	_contact.team = team
	_contact.signature = signature
	_obstacle.position = position
	_obstacle.velocity = velocity
	_obstacle.radius = radius


func _draw_debug() -> void:
	_lines.sphere(_Space.position_of(get_parent()), radius, Color.YELLOW)


func _warnings() -> PackedStringArray:
	if _Space.child_of_type(get_parent(), SkuaTarget) != self:
		return ["A node can have only one SkuaTarget, so this one is not used."]
	return []
