## Maps the level round a ship or a missile: it casts the rays that Skua.probe_level() asks for.

const Space := preload("space.gd")

const RAY_COUNT: int = 4
const PATCH_COUNT: int = 48

var _probes: Array[SkuaProbe] = []
var _patches: Array[SkuaShape] = []
var _memory := SkuaProbeMemory.new()


## The surfaces that `node` has seen on the collision layers of `mask`. The rays pass through it and `ignored`.
func sense(
	node: Node, ignored: Node, mask: int, velocity: Vector3, wanted: Vector3, settings: SkuaProbeSettings, dt: float
) -> Array[SkuaShape]:
	if _probes.is_empty():
		_probes.resize(RAY_COUNT)
		_patches.resize(PATCH_COUNT)
	Skua.probe_level(Space.position_of(node), velocity, wanted, _probes, _patches, _memory, dt, settings)
	var excluded: Array[RID] = []
	for body: Node in [node, ignored]:
		if body is CollisionObject2D or body is CollisionObject3D:
			excluded.append(body.call(&"get_rid"))
	for probe: SkuaProbe in _probes:
		if probe == null or probe.from == probe.to:
			continue
		if node is Node2D:
			_cast_2d(probe, (node as Node2D).get_world_2d().direct_space_state, mask, excluded)
		else:
			_cast_3d(probe, (node as Node3D).get_world_3d().direct_space_state, mask, excluded)
	return _patches


static func _cast_2d(probe: SkuaProbe, space: PhysicsDirectSpaceState2D, mask: int, excluded: Array[RID]) -> void:
	var ray := PhysicsRayQueryParameters2D.create(Space.to_2d(probe.from), Space.to_2d(probe.to), mask, excluded)
	var hit: Dictionary = space.intersect_ray(ray)
	probe.hit = not hit.is_empty()
	if not probe.hit:
		return
	var point: Vector2 = hit.position
	var normal: Vector2 = hit.normal
	probe.point = Space.to_3d(point)
	probe.normal = Space.to_3d(normal)
	probe.velocity = Vector3.ZERO
	if hit.collider is PhysicsBody2D:
		var body: PhysicsBody2D = hit.collider
		var state: PhysicsDirectBodyState2D = PhysicsServer2D.body_get_direct_state(body.get_rid())
		probe.velocity = Space.to_3d(state.get_velocity_at_local_position(point - state.transform.origin))


static func _cast_3d(probe: SkuaProbe, space: PhysicsDirectSpaceState3D, mask: int, excluded: Array[RID]) -> void:
	var hit: Dictionary = space.intersect_ray(PhysicsRayQueryParameters3D.create(probe.from, probe.to, mask, excluded))
	probe.hit = not hit.is_empty()
	if not probe.hit:
		return
	probe.point = hit.position
	probe.normal = hit.normal
	probe.velocity = Vector3.ZERO
	if hit.collider is PhysicsBody3D:
		var body: PhysicsBody3D = hit.collider
		var state: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state(body.get_rid())
		probe.velocity = state.get_velocity_at_local_position(probe.point - state.transform.origin)
