@tool
class_name SkuaDriver
extends SkuaNode
## The base of the nodes that move or turn something: [SkuaMissile], [SkuaGunTurret], [SkuaPilot] and [SkuaSwarm].
##
## A plain node is moved directly, a CharacterBody with [code]move_and_slide()[/code], and a RigidBody with
## forces, allowing for its damping and gravity.

## Emitted once when it finds that it cannot do what it was asked. It goes on with its best attempt.
signal cannot(reason: String)

const _Body := preload("internal/body.gd")
const _RigidBody := preload("internal/rigid_body.gd")

enum Axis { DEFAULT, PLUS_X, MINUS_X, PLUS_Y, MINUS_Y, PLUS_Z, MINUS_Z }

const _AXES: PackedVector3Array = [
	Vector3.ZERO, Vector3.RIGHT, Vector3.LEFT, Vector3.UP, Vector3.DOWN, Vector3.BACK, Vector3.FORWARD
]

## The parent's axis that its nose is on. The default is Godot's: +X in 2D, and -Z in 3D.
@export var forward_axis: Axis = Axis.DEFAULT:
	set(value):
		forward_axis = value
		update_configuration_warnings()

var _body: _Body
var _reported: String = ""


# Shows the names of the project's 2D collision layers under a 2D parent.
func _validate_property(property: Dictionary) -> void:
	if property.name == &"level_mask" and _is_2d():
		property.hint = PROPERTY_HINT_LAYERS_2D_PHYSICS


func _forward() -> Vector3:
	var is_usable: bool = forward_axis != Axis.DEFAULT and not (_is_2d() and forward_axis >= Axis.PLUS_Z)
	return _AXES[forward_axis] if is_usable else _Space.default_forward(get_parent())


# In the parent's axes.
func _up() -> Vector3:
	return Vector3.BACK if _is_2d() or _forward().y != 0 else Vector3.UP


# Brings _body up to date. False if the parent cannot be moved in this tick.
func _read_body() -> bool:
	var is_rigid: bool = _RigidBody.is_rigid(get_parent())
	if _body == null or _body.node != get_parent() or is_rigid != (_body is _RigidBody):
		_body = _RigidBody.new(get_parent()) if is_rigid else _Body.new(get_parent())
	return _body.read()


# Call it in every tick, with "" if all is well.
func _report(reason: String) -> void:
	if reason != _reported:
		_reported = reason
		if reason != "":
			cannot.emit(reason)


func _warnings() -> PackedStringArray:
	var warnings: PackedStringArray = []
	if _is_2d() and forward_axis >= Axis.PLUS_Z:
		warnings.append("A 2D node has no Z axis, so +X is used as its forward axis.")
	if _RigidBody.is_rigid(get_parent()) and get_parent().get(&"lock_rotation"):
		warnings.append("The body cannot turn while its Lock Rotation is on.")
	if _RigidBody.is_rigid(get_parent()) and get_parent().get(&"custom_integrator"):
		warnings.append("The body ignores forces while its Custom Integrator is on.")
	return warnings
