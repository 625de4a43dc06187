## Lets one script serve 2D and 3D. A 2D game is the plane z = 0 of a 3D one, and turns about +z.


static func is_spatial(node: Node) -> bool:
	return node is Node2D or node is Node3D


## Whether it can be chased. It is a Variant because a typed parameter rejects a freed node.
static func is_alive(node: Variant) -> bool:
	if not is_instance_valid(node):
		return false
	var valid: Node = node
	return is_spatial(valid) and valid.is_inside_tree() and not valid.is_queued_for_deletion()


static func to_3d(vector: Vector2) -> Vector3:
	return Vector3(vector.x, vector.y, 0)


static func to_2d(vector: Vector3) -> Vector2:
	return Vector2(vector.x, vector.y)


## A Vector2 for a 2D node and a Vector3 for a 3D one, for a signal.
static func vector_for(node: Node, vector: Vector3) -> Variant:
	if node is Node2D:
		return to_2d(vector)
	return vector


static func position_of(node: Node) -> Vector3:
	return to_3d((node as Node2D).global_position) if node is Node2D else (node as Node3D).global_position


## Its rotation in the world, without its scale.
static func basis_of(node: Node) -> Basis:
	if node is Node2D:
		return Basis(Vector3.BACK, (node as Node2D).global_rotation)
	return (node as Node3D).global_basis.orthonormalized()


static func set_position(node: Node, position: Vector3) -> void:
	if node is Node2D:
		(node as Node2D).global_position = to_2d(position)
	else:
		(node as Node3D).global_position = position


## Keeps the node's scale.
static func set_basis(node: Node, basis: Basis) -> void:
	if node is Node2D:
		(node as Node2D).global_rotation = atan2(basis.x.y, basis.x.x)
	else:
		var spatial: Node3D = node
		spatial.global_basis = basis.orthonormalized() * Basis.from_scale(spatial.global_basis.get_scale().abs())


## Godot's own convention for a node's forward axis.
static func default_forward(node: Node) -> Vector3:
	return Vector3.RIGHT if node is Node2D else Vector3.FORWARD


## A basis turned the shortest way, so that its axis `forward` points along `heading`. Quaternion's own
## constructor for this ignores small angles, which a missile's last corrections are.
static func pointed(basis: Basis, forward: Vector3, heading: Vector3) -> Basis:
	var from: Vector3 = basis * forward
	var axis: Vector3 = from.cross(heading)
	var angle: float = atan2(axis.length(), from.dot(heading))
	if axis.length_squared() < 1e-16:
		axis = basis.z if forward.z == 0 else basis.y
	return Basis(axis.normalized(), angle) * basis


## The rotation from one basis to another, as its axis times its angle.
static func turn_between(from: Basis, to: Basis) -> Vector3:
	var turn: Quaternion = (to * from.transposed()).get_rotation_quaternion()
	var axis: Vector3 = Vector3(turn.x, turn.y, turn.z) * (-1.0 if turn.w < 0 else 1.0)
	return axis.normalized() * 2 * atan2(axis.length(), absf(turn.w))


## The project's default gravity.
static func default_gravity(node: Node) -> Vector3:
	var section: String = "physics/2d/" if node is Node2D else "physics/3d/"
	var size: float = ProjectSettings.get_setting(section + "default_gravity")
	if node is Node2D:
		var direction_2d: Vector2 = ProjectSettings.get_setting(section + "default_gravity_vector")
		return to_3d(direction_2d) * size
	var direction: Vector3 = ProjectSettings.get_setting(section + "default_gravity_vector")
	return direction * size


## The first child that is an instance of a script, or null.
static func child_of_type(node: Node, script: Script) -> Node:
	for child: Node in node.get_children():
		if is_instance_of(child, script):
			return child
	return null
