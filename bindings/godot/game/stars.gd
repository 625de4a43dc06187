extends Node2D
## A fixed backdrop, which shows that the ship is moving.

const FIELD := Rect2(-3000, -3000, 9500, 6000)
const COUNT: int = 3000


func _draw() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 1
	for index: int in COUNT:
		var place: Vector2 = FIELD.position + FIELD.size * Vector2(random.randf(), random.randf())
		draw_rect(Rect2(place, Vector2.ONE * 2.5), Color(1, 1, 1, random.randf_range(0.15, 0.7)))
