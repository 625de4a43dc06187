class_name Launcher
extends Node2D
## Launches a missile at its target, whenever that is in range and it has reloaded.

signal launched(missile: SkuaMissile)

const MISSILE: PackedScene = preload("missile.tscn")
const REACH: float = 1000
const RELOAD: float = 3

var target: Node2D

var _ready_in: float = 0


func _physics_process(delta: float) -> void:
	_ready_in -= delta
	if _ready_in > 0 or target == null or global_position.distance_to(target.global_position) > REACH:
		return
	_ready_in = RELOAD
	var missile: Node2D = MISSILE.instantiate()
	missile.position = global_position
	missile.rotation = global_position.angle_to_point(target.global_position)
	var guidance: SkuaMissile = missile.get_node(^"Guidance")
	guidance.target = target
	owner.add_child(missile)
	launched.emit(guidance)
