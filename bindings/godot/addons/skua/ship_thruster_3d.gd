@tool
class_name SkuaShipThruster3D
extends Node3D
## A thruster that pushes its [RigidBody3D] along its own -Z axis. The body's [SkuaPilot] fires it.
##
## Put any number anywhere in the body. They may be added, moved, damaged or freed while the ship flies.

const _Rig := preload("internal/thruster_rig.gd")

## The force at full throttle.
@export_range(0, 10000, 0.01, "or_greater", "suffix:N") var max_force: float = 100
## It can also push the other way. It then has no gimbal.
@export var reversible: bool = false
## The fraction of its force that is left.
@export_range(0, 1, 0.01) var health: float = 1
## How far it can swivel.
@export_range(0, 90, 0.1, "radians_as_degrees") var gimbal: float = 0
## The time from no thrust to full, or back.
@export_range(0, 5, 0.01, "or_greater", "suffix:s") var spool_time: float = 0
## It fires only in full pulses. It then has no spool time.
@export var on_off: bool = false
## A node whose scale follows the throttle, and is 1 at full throttle.
@export var flame: Node3D

## What it is doing, from -1 to 1, for your own effects. The pilot sets it.
var throttle: float = 0:
	set(value):
		throttle = value
		if is_instance_valid(flame) and not Engine.is_editor_hint():
			flame.visible = absf(value) > 0.01
			if flame.visible:
				flame.scale = Vector3.ONE * value


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE or what == NOTIFICATION_EXIT_TREE:
		_Rig.join(self, what == NOTIFICATION_ENTER_TREE)
		throttle = 0


func _get_configuration_warnings() -> PackedStringArray:
	return _Rig.warnings_for(self)


# Its position and direction on the body, and all else that the ship's limits depend on. Local transforms are
# used because global ones would differ by rounding in every tick.
func _state(body: Node) -> Array:
	var place: Transform3D = transform
	var ancestor: Node = get_parent()
	while ancestor != body:
		if ancestor is Node3D:
			place = (ancestor as Node3D).transform * place
		ancestor = ancestor.get_parent()
	return [place.origin, -place.basis.z, max_force, reversible, health, gimbal, spool_time, on_off]
