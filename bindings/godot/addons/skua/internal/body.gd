## Reads and moves a plain node or a CharacterBody. rigid_body.gd does the same with forces.

const Space := preload("space.gd")

var node: Node
## These are in world axes, as of the last call to read(). A rigid body's position is its centre of mass.
var position: Vector3
var basis: Basis
var velocity: Vector3
var angular_velocity: Vector3
## What the physics engine adds by itself, so both are zero unless the body is rigid.
var gravity: Vector3
var damping: float


func _init(driven: Node) -> void:
	node = driven


## False if the body is not in a physics space in this tick.
func read() -> bool:
	position = Space.position_of(node)
	basis = Space.basis_of(node)
	if node is CharacterBody2D:
		velocity = Space.to_3d((node as CharacterBody2D).velocity)
	elif node is CharacterBody3D:
		velocity = (node as CharacterBody3D).velocity
	return true


## At once, as at a launch.
func set_velocity(new_velocity: Vector3) -> void:
	velocity = new_velocity
	if node is CharacterBody2D or node is CharacterBody3D:
		node.set(&"velocity", Space.vector_for(node, velocity))


## Moves at this velocity for one step.
func move_at(new_velocity: Vector3, dt: float) -> void:
	velocity = new_velocity
	if node is CharacterBody2D:
		var character_2d: CharacterBody2D = node
		character_2d.velocity = Space.to_2d(velocity)
		character_2d.move_and_slide()
	elif node is CharacterBody3D:
		var character: CharacterBody3D = node
		character.velocity = velocity
		character.move_and_slide()
	else:
		Space.set_position(node, position + velocity * dt)


## Has this rotation at the end of the step.
func turn_to(new_basis: Basis, dt: float) -> void:
	angular_velocity = Space.turn_between(basis, new_basis) / dt
	Space.set_basis(node, new_basis)


## Whether its collision shape ran into another node's in the last step.
func touches(other: Node) -> bool:
	if node is CharacterBody2D or node is CharacterBody3D:
		for index: int in node.call(&"get_slide_collision_count"):
			var collision: Object = node.call(&"get_slide_collision", index)
			if collision.call(&"get_collider") == other:
				return true
	return false
