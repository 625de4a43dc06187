extends "body.gd"
## Reads a RigidBody2D or RigidBody3D, and moves it with forces.
##
## Godot Physics and Jolt both step a body as v' = v (1 - damping dt) + (gravity + force / mass) dt, and then
## x' = x + v' dt. Its spin follows the same rule. Solving that for the force gives the one that ends the step at
## a wanted velocity.

## An axis that is locked, or a body with no shape, has an inverse inertia of 0. This fraction of the sum of the
## others stands in for it.
const LOCKED_INVERSE_INERTIA: float = 1e-3

var mass: float
## In world axes, about the centre of mass. Zero until the body's first step, or if it has no shape.
var inertia: Basis
var angular_damping: float
## From the node's origin, in its own axes.
var centre_of_mass: Vector3


static func is_rigid(candidate: Node) -> bool:
	return (candidate is RigidBody2D or candidate is RigidBody3D) and not candidate.get(&"freeze")


func read() -> bool:
	basis = Space.basis_of(node)
	mass = node.get(&"mass")
	var is_in_space: bool = _read_2d() if node is RigidBody2D else _read_3d()
	position = Space.position_of(node) + basis * centre_of_mass
	return is_in_space


func set_velocity(new_velocity: Vector3) -> void:
	velocity = new_velocity
	node.set(&"linear_velocity", Space.vector_for(node, velocity))


func move_at(new_velocity: Vector3, dt: float) -> void:
	var coasting: Vector3 = velocity * maxf(1 - damping * dt, 0) + gravity * dt
	push((new_velocity - coasting) * (mass / dt))


func turn_to(new_basis: Basis, dt: float) -> void:
	var wanted: Vector3 = Space.turn_between(basis, new_basis) / dt
	if inertia.z.z > 0:
		twist(inertia * (wanted - angular_velocity * maxf(1 - angular_damping * dt, 0)) / dt)
	elif node is RigidBody2D:
		(node as RigidBody2D).angular_velocity = wanted.z
	else:
		(node as RigidBody3D).angular_velocity = wanted


## Needs the body's contact monitor to be on.
func touches(other: Node) -> bool:
	if not node.get(&"contact_monitor"):
		return false
	var colliding: Array = node.call(&"get_colliding_bodies")
	return colliding.any(func(body: Node) -> bool: return body == other)


## A force through the centre of mass, for this step.
func push(force: Vector3) -> void:
	if node is RigidBody2D:
		(node as RigidBody2D).apply_central_force(Space.to_2d(force))
	else:
		(node as RigidBody3D).apply_central_force(force)


func twist(torque: Vector3) -> void:
	if node is RigidBody2D:
		(node as RigidBody2D).apply_torque(torque.z)
	else:
		(node as RigidBody3D).apply_torque(torque)


func _read_2d() -> bool:
	var state: PhysicsDirectBodyState2D = PhysicsServer2D.body_get_direct_state((node as RigidBody2D).get_rid())
	if state == null:
		return false
	velocity = Space.to_3d(state.linear_velocity)
	angular_velocity = Vector3(0, 0, state.angular_velocity)
	gravity = Space.to_3d(state.total_gravity)
	damping = state.total_linear_damp
	angular_damping = state.total_angular_damp
	centre_of_mass = Space.to_3d(state.center_of_mass_local)
	_set_inverse_inertia(Basis.IDENTITY * state.inverse_inertia)
	return true


func _read_3d() -> bool:
	var state: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state((node as RigidBody3D).get_rid())
	if state == null:
		return false
	velocity = state.linear_velocity
	angular_velocity = state.angular_velocity
	gravity = state.total_gravity
	damping = state.total_linear_damp
	angular_damping = state.total_angular_damp
	centre_of_mass = state.center_of_mass_local
	_set_inverse_inertia(state.inverse_inertia_tensor)
	return true


func _set_inverse_inertia(inverse: Basis) -> void:
	var trace: float = inverse.x.x + inverse.y.y + inverse.z.z
	if not trace > 0:
		inertia = Basis.IDENTITY * 0.0
		return
	# Scaled to about 1, so that the determinant of a heavy ship's does not underflow.
	var scaled: Basis = inverse * (1 / trace)
	if scaled.determinant() < LOCKED_INVERSE_INERTIA ** 3:
		for axis: int in 3:
			scaled[axis][axis] += LOCKED_INVERSE_INERTIA
	inertia = scaled.inverse() * (1 / trace)
