@tool
class_name SkuaNode
extends Node
## The base of Skua's nodes. Each acts on its parent, which is any 2D or 3D node, in every physics tick.
##
## Add a [SkuaMissile], [SkuaGunTurret], [SkuaPilot], [SkuaSwarm] or one of the others, and not this class itself.
## A signal's vectors are [Vector2] in a 2D game and [Vector3] in a 3D one.

const _Space := preload("internal/space.gd")
const _Watch := preload("internal/watch.gd")
const _World := preload("internal/world.gd")
const _Lines := preload("internal/lines.gd")

# Godot runs lower priorities first. Everything that watches a node runs before anything that moves one, and
# before the game's own scripts, so that all positions are from the same instant.
enum _Priority { MARKERS = -4, GROUPS = -3, WEAPONS = -2, PILOTS = -1 }

## Draws its paths, cones and arcs, in the game and in the editor.
@export var debug_draw: bool = false:
	set(value):
		debug_draw = value
		_update_drawing()

# Null outside the running game, or under a parent that is neither 2D nor 3D.
var _world: _World
var _lines: _Lines


# This uses notifications so that a script that extends the node is free to define _ready() and the like.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_update_drawing()
			if _Space.is_spatial(get_parent()) and not Engine.is_editor_hint():
				_world = _find_world()
				if process_physics_priority == 0:
					process_physics_priority = _priority()
				set_physics_process(true)
				_enter()
		NOTIFICATION_EXIT_TREE:
			if _world != null:
				_leave()
			_world = null
		NOTIFICATION_PHYSICS_PROCESS:
			# With a time scale of 0, ticks go on but have no length.
			if _world != null and get_physics_process_delta_time() > 0:
				_step(get_physics_process_delta_time())
		NOTIFICATION_PROCESS:
			if _lines != null:
				_lines.begin()
				_draw_debug()
				_lines.end()


func _get_configuration_warnings() -> PackedStringArray:
	if not _Space.is_spatial(get_parent()):
		return ["This node acts on its parent, which must be a 2D or 3D node."]
	return _warnings()


func _priority() -> _Priority:
	return _Priority.PILOTS


func _enter() -> void:
	pass


func _leave() -> void:
	pass


func _step(_dt: float) -> void:
	pass


func _draw_debug() -> void:
	pass


func _warnings() -> PackedStringArray:
	return []


func _is_2d() -> bool:
	return get_parent() is Node2D


# For the settings' plane_normal.
func _plane_normal() -> Vector3:
	return Vector3.BACK if _is_2d() else Vector3.ZERO


func _find_world() -> _World:
	var key: StringName = &"_skua_2d" if _is_2d() else &"_skua_3d"
	if not get_viewport().has_meta(key):
		get_viewport().set_meta(key, _World.new())
	return get_viewport().get_meta(key)


# The same watch if it still follows this node, a new one if not, and null if the node is gone.
func _watch_for(node: Variant, watch: _Watch) -> _Watch:
	if not _Space.is_alive(node):
		return null
	var alive: Node = node
	return watch if watch != null and is_instance_valid(watch.node) and watch.node == alive else _Watch.new(alive)


func _target_warnings(target: Variant) -> PackedStringArray:
	if is_instance_valid(target) and not (target is Node2D if _is_2d() else target is Node3D):
		return ["The target must be a %s node, like this node's parent." % ("2D" if _is_2d() else "3D")]
	if is_instance_valid(target) and target == get_parent():
		return ["The target is this node's own parent."]
	return []


func _update_drawing() -> void:
	if _lines != null:
		_lines.queue_free()
		_lines = null
	if debug_draw and is_inside_tree() and _Space.is_spatial(get_parent()):
		_lines = _Lines.new(_is_2d())
		add_child(_lines, false, INTERNAL_MODE_BACK)
	set_process(_lines != null or has_method(&"_process"))
