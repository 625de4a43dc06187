@tool
class_name SkuaGravityPlanet
extends SkuaNode
## Makes its parent a planet, with inverse-square gravity and air. The parent may move.
##
## It pulls every ship that has a [SkuaPilot], and any other RigidBody in the group [constant PULLED_GROUP].
## Godot's own gravity and damping act as well, so set both to 0 for a body that is to stay in orbit.

const PULLED_GROUP: StringName = &"skua_pulled"

const _RigidBody := preload("internal/rigid_body.gd")

## Of the ground.
@export_range(0.01, 1000, 0.01, "or_greater") var radius: float = 50
## The acceleration at the ground.
@export_range(0, 100, 0.01, "or_greater") var surface_gravity: float = 9.8
## The altitude at which the air ends; 0 for no air.
@export_range(0, 100, 0.01, "or_greater") var air_height: float = 0
## At the ground, the air slows a body by this times its speed squared.
@export_range(0, 1, 0.0001, "or_greater") var air_drag: float = 0

var _watch: _Watch
var _planet := SkuaPlanet.new()


func _priority() -> _Priority:
	return _Priority.MARKERS


func _enter() -> void:
	_planet.position = _Space.position_of(get_parent())
	_world.planets.append(_planet)


func _leave() -> void:
	_world.planets.erase(_planet)


func _step(dt: float) -> void:
	_watch = _watch_for(get_parent(), _watch)
	if _watch == null:
		return
	_watch.update(dt)
	_planet.position = _watch.track.position
	_planet.velocity = _watch.track.velocity
	_planet.angular_velocity = _watch.turn()
	_planet.mu = surface_gravity * radius * radius
	_planet.radius = radius
	_planet.air_height = air_height
	_planet.air_drag = air_drag
	for node: Node in get_tree().get_nodes_in_group(PULLED_GROUP):
		var is_here: bool = (node is Node2D) == _is_2d() and node.get_viewport() == get_viewport()
		if is_here and node != get_parent() and _RigidBody.is_rigid(node) and node.can_process():
			_pull(_RigidBody.new(node))


func _pull(body: _RigidBody) -> void:
	if body.read():
		var state := SkuaOrbitState.new()
		state.position = body.position
		state.velocity = body.velocity
		body.push(Skua.planet_pull(state, [_planet]) * body.mass)


func _draw_debug() -> void:
	_lines.sphere(_Space.position_of(get_parent()), radius, Color.SANDY_BROWN)
	if air_height > 0:
		_lines.sphere(_Space.position_of(get_parent()), radius + air_height, Color.SKY_BLUE)
