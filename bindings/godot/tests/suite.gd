extends Node
## The base of every suite. run.gd calls each of its methods whose name starts with "test_", in an empty level.

const DT = 1.0 / 60

enum Kind { PLAIN, CHARACTER, RIGID }

var failures: PackedStringArray = []
var checks = 0
var level: Node
## The errors that Godot has logged in this test. Any that are left at its end fail it.
var errors: Array


func expect(condition: bool, what: String) -> void:
	checks += 1
	if not condition:
		failures.append(what)


func expect_near(value, wanted, tolerance: float, what: String) -> void:
	var error = absf(value - wanted) if value is float or value is int else value.distance_to(wanted)
	expect(error <= tolerance, "%s: %s is not within %s of %s" % [what, value, tolerance, wanted])


func expect_error(text: String) -> void:
	expect(errors.size() == 1 and text in errors[0], "wanted the one error '%s', and got %s" % [text, errors])
	errors.clear()


## A file that ./dev godot --check has written for the tests.
func written_file(name: String) -> String:
	return OS.get_environment("SKUA_TEST_FILES").path_join(name)


func figure(text: String) -> void:
	print("  ", text)


func wait(seconds: float) -> void:
	for tick in roundi(seconds / DT):
		await get_tree().physics_frame


## Returns whether the condition came true in time.
func wait_until(condition: Callable, seconds: float) -> bool:
	for tick in roundi(seconds / DT):
		if condition.call():
			return true
		await get_tree().physics_frame
	return condition.call()


## An array that gains the arguments of each emission.
func record(source: Signal) -> Array:
	var emissions = []
	source.connect(func(first = null, second = null): emissions.append([first, second]))
	return emissions


func vector(is_2d: bool, v: Vector3):
	return Vector2(v.x, v.y) if is_2d else v


func position_of(node: Node) -> Vector3:
	return Vector3(node.global_position.x, node.global_position.y, 0) if node is Node2D else node.global_position


## A body with a round shape, which collides with nothing until it is given a layer and a mask.
func add_body(is_2d: bool, kind: Kind, position: Vector3, radius = 0.5) -> Node:
	var body = ClassDB.instantiate(["Node", "CharacterBody", "RigidBody"][kind] + ("2D" if is_2d else "3D"))
	body.position = vector(is_2d, position)
	if kind != Kind.PLAIN:
		var shape = CollisionShape2D.new() if is_2d else CollisionShape3D.new()
		shape.shape = CircleShape2D.new() if is_2d else SphereShape3D.new()
		shape.shape.radius = radius
		body.add_child(shape)
		body.collision_layer = 0
		body.collision_mask = 0
	if kind == Kind.CHARACTER:
		body.motion_mode = body.MOTION_MODE_FLOATING
	level.add_child(body)
	return body


func with(object: Object, properties: Dictionary):
	for key in properties:
		assert(key in object, "no property %s" % key)
		object.set(key, properties[key])
	return object


func attach(parent: Node, child: Node, properties = {}):
	parent.add_child(with(child, properties))
	return child


## Moves a node to path(time) in every tick, as a game's own script would.
func move_along(node: Node, path: Callable) -> void:
	var mover = Mover.new()
	mover.path = path
	node.position = vector(node is Node2D, path.call(0.0))
	node.add_child(mover)


class Mover extends Node:
	var path: Callable
	var time = 0.0

	func _physics_process(dt):
		time += dt
		var point = path.call(time)
		get_parent().position = Vector2(point.x, point.y) if get_parent() is Node2D else point


## Turns its parent about z.
class Spinner extends Node:
	var rate = 0.0

	func _physics_process(dt):
		if get_parent() is Node2D:
			get_parent().rotate(rate * dt)
		else:
			get_parent().rotate_z(rate * dt)
