extends Line2D
## Draws where its parent has lately been.

const LENGTH: int = 70


func _physics_process(_delta: float) -> void:
	add_point((get_parent() as Node2D).global_position)
	if get_point_count() > LENGTH:
		remove_point(0)
