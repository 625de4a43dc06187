## Flies a rigid body through its thruster nodes: measures what they can do, and shares a force and a torque
## out among them.

const Space := preload("space.gd")
const RigidBody := preload("rigid_body.gd")

## Thruster nodes join and leave this group, named after their body, by themselves.
const GROUP: String = "_skua_thrusters_%d"

var limits: SkuaShipLimits

var _nodes: Array[Node] = []
var _measured: Array = []
var _layout := SkuaLayout.new()
var _firings: Array[SkuaFiring] = []
var _memory := SkuaAllocationMemory.new()


## The rigid body that a thruster pushes, or null.
static func body_of(thruster: Node) -> Node:
	var ancestor: Node = thruster.get_parent()
	while ancestor != null and not (ancestor is RigidBody2D or ancestor is RigidBody3D):
		ancestor = ancestor.get_parent()
	return ancestor


static func thrusters_of(body: Node) -> Array[Node]:
	return body.get_tree().get_nodes_in_group(GROUP % body.get_instance_id())


static func join(thruster: Node, joins: bool) -> void:
	var body: Node = body_of(thruster)
	if body != null and joins:
		thruster.add_to_group(GROUP % body.get_instance_id())
	elif body != null:
		thruster.remove_from_group(GROUP % body.get_instance_id())


static func warnings_for(thruster: Node) -> PackedStringArray:
	var body: Node = body_of(thruster)
	if body == null:
		return ["A thruster must be inside a RigidBody2D or RigidBody3D."]
	if Space.child_of_type(body, SkuaPilot) == null:
		return ["Add a SkuaPilot to %s. It fires the thrusters, on autopilot or by a stick." % body.name]
	return []


## Reads the thrusters, and measures the ship again if they have changed. False if there are none.
func update(body: RigidBody) -> bool:
	_nodes = thrusters_of(body.node)
	var state: Array = []
	for thruster: Node in _nodes:
		state.append(thruster.call(&"_state", body.node))
	if state != _measured or not _layout.centre.is_equal_approx(body.centre_of_mass):
		_measured = state
		_measure(body)
	return not _nodes.is_empty()


## The body as Skua's attitude functions take it; null until the physics engine has worked out its inertia.
func describe(body: RigidBody) -> SkuaRigidBody:
	var inertia: Basis = body.basis.transposed() * body.inertia * body.basis
	if not inertia.z.z > 0:
		return null
	var result := SkuaRigidBody.new()
	result.mass = body.mass
	result.inertia = Vector3(inertia.x.x, inertia.y.y, inertia.z.z)
	result.inertia_products = Vector3(inertia.x.y, inertia.x.z, inertia.y.z)
	result.attitude = body.basis.get_rotation_quaternion()
	result.velocity = body.velocity
	result.angular_velocity = body.angular_velocity
	return result


func fire(body: RigidBody, force: Vector3, torque: Vector3, dt: float) -> void:
	Skua.allocate(_layout, force, torque, _firings, _memory, dt)
	var total_force := Vector3.ZERO
	var total_torque := Vector3.ZERO
	var thrusters: Array[SkuaThruster] = _layout.thrusters
	for index: int in _nodes.size():
		var firing: SkuaFiring = _firings[index]
		total_force += firing.force
		total_torque += (thrusters[index].position - body.centre_of_mass).cross(firing.force)
		_nodes[index].set(&"throttle", firing.throttle)
	body.push(body.basis * total_force)
	body.twist(body.basis * total_torque)


func _measure(body: RigidBody) -> void:
	var thrusters: Array[SkuaThruster] = []
	_firings.clear()
	for index: int in _nodes.size():
		var node: Node = _nodes[index]
		var thruster := SkuaThruster.new()
		thruster.position = _measured[index][0]
		thruster.direction = _measured[index][1]
		thruster.max = node.get(&"max_force")
		thruster.min = -1.0 if node.get(&"reversible") else 0.0
		thruster.health = node.get(&"health")
		thruster.gimbal = 0.0 if thruster.min < 0 else node.get(&"gimbal")
		thruster.hinge = Vector3.BACK if node is Node2D else Vector3.ZERO
		thruster.on_off = node.get(&"on_off")
		thruster.spool_time = 0.0 if thruster.on_off else node.get(&"spool_time")
		thrusters.append(thruster)
		var firing := SkuaFiring.new()
		firing.throttle = node.get(&"throttle")
		_firings.append(firing)
	_layout.thrusters = thrusters
	_layout.centre = body.centre_of_mass
	limits = Skua.measure_limits(_layout)
