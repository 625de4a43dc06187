class_name Ship
extends RigidBody2D
## The player's ship. Its engines are of unequal size and off its centre, and Skua makes it fly straight.

const FLARE: PackedScene = preload("flare.tscn")
const FLARE_SECONDS: float = 3
const FLARE_RELOAD: float = 1.2
const FLARE_SPEED: float = 260
## The fraction of one thruster's force that is left after a hit.
const HEALTH_AFTER_HIT: float = 0.7

var hit_points: int = 12

var _flare_ready_in: float = 0

@onready var pilot: SkuaPilot = $Pilot


func _physics_process(delta: float) -> void:
	_flare_ready_in -= delta
	pilot.stick_move = Vector3(_axis(KEY_S, KEY_W), _axis(KEY_Q, KEY_E), 0)
	pilot.stick_turn = Vector3(0, 0, _axis(KEY_A, KEY_D))
	if Input.is_physical_key_pressed(KEY_SPACE):
		drop_flare(-global_transform.x)


func drop_flare(direction: Vector2) -> void:
	if _flare_ready_in > 0 or hit_points <= 0:
		return
	_flare_ready_in = FLARE_RELOAD
	var flare: RigidBody2D = FLARE.instantiate()
	flare.position = position + direction * 30
	flare.linear_velocity = linear_velocity + direction * FLARE_SPEED
	add_sibling(flare)
	flare.create_tween().tween_callback(flare.queue_free).set_delay(FLARE_SECONDS)


## The pilot measures the damaged ship again by itself, so it still flies straight.
func take_hit() -> void:
	hit_points -= 1
	var thruster: SkuaShipThruster2D = get_children().filter(_is_thruster).pick_random()
	thruster.health *= HEALTH_AFTER_HIT
	modulate = Color.RED
	create_tween().tween_property(self, ^"modulate", Color.WHITE if hit_points > 0 else Color.DIM_GRAY, 0.4)


func _is_thruster(node: Node) -> bool:
	return node is SkuaShipThruster2D


func _axis(negative: Key, positive: Key) -> float:
	return float(Input.is_physical_key_pressed(positive)) - float(Input.is_physical_key_pressed(negative))
