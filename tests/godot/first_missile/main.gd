extends Node2D
## The scene of the manual's tutorial, which ends the program with 0 at a hit and with 1 if there is none.


func _ready() -> void:
	($Missile/SkuaMissile as SkuaMissile).hit.connect(_on_hit)
	get_tree().create_timer(10).timeout.connect(get_tree().quit.bind(1))


func _physics_process(delta: float) -> void:
	($Target as Node2D).position.y += 60 * delta


func _on_hit(node: Node, point: Vector2) -> void:
	print("Hit %s at %s" % [node.name, point])
	get_tree().quit(0)
