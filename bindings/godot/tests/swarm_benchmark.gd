extends "suite.gd"
## Times a frame of 10,000 missiles, steered, moved and written to a MultiMesh. It fails on no timing.

const COUNT = 10000
const FRAMES = 120
const SPEED = 60.0
const TURN_RATE = 2.0


func median_milliseconds(frame: Callable, target: Node3D) -> float:
	var times = []
	for tick in FRAMES:
		target.position = Vector3(300 * cos(tick * DT / 10), 300 * sin(tick * DT / 10), 0)
		var start = Time.get_ticks_usec()
		frame.call()
		times.append(Time.get_ticks_usec() - start)
	times.sort()
	return times[FRAMES / 2] / 1000.0


## Pure pursuit as a careful programmer would write it: typed, on packed arrays.
func pursue(positions: PackedVector3Array, headings: PackedVector3Array, goal: Vector3, multimesh: MultiMesh) -> void:
	for index: int in COUNT:
		var heading: Vector3 = headings[index]
		var wanted: Vector3 = goal - positions[index]
		var axis: Vector3 = heading.cross(wanted).normalized()
		if axis != Vector3.ZERO:
			heading = heading.rotated(axis, minf(heading.angle_to(wanted), TURN_RATE * DT))
		headings[index] = heading
		positions[index] += heading * (SPEED * DT)
		multimesh.set_instance_transform(index, Transform3D(Basis.looking_at(heading), positions[index]))


func test_ten_thousand_missiles():
	var positions = PackedVector3Array()
	var headings = PackedVector3Array()
	for index in COUNT:
		positions.append(Vector3(randfn(0, 50), randfn(0, 50), randfn(0, 50)))
		headings.append(Vector3(randfn(0, 1), randfn(0, 1), randfn(0, 1)).normalized())
	var target = add_body(false, Kind.PLAIN, Vector3.ZERO)
	var results = {}
	for law in ["HOMING_LAW_AUTOMATIC", "HOMING_LAW_PURSUIT"]:
		var instance = attach(level, MultiMeshInstance3D.new(), {multimesh = MultiMesh.new()})
		var homing = with(SkuaHomingSettings.new(), {law = ClassDB.class_get_integer_constant("Skua", law)})
		var weapon = with(SkuaWeapon.new(), {speed = SPEED, turn_rate = TURN_RATE, homing = homing})
		var swarm = attach(instance, SkuaSwarm.new(), {target = target, capacity = COUNT, weapon = weapon})
		for index in COUNT:
			swarm.launch(positions[index], headings[index])
		results[law] = median_milliseconds(swarm._step.bind(DT), target)
		expect(swarm.get_missile_count() > COUNT * 0.99, "they were in flight throughout")
	var multimesh = with(MultiMesh.new(), {transform_format = MultiMesh.TRANSFORM_3D, instance_count = COUNT})
	var script = median_milliseconds(func(): pursue(positions, headings, target.position, multimesh), target)
	figure(
		"SkuaSwarm, the default law: %.2f ms a frame, %.2f of GDScript's" % [
			results.HOMING_LAW_AUTOMATIC, results.HOMING_LAW_AUTOMATIC / script
		]
	)
	figure(
		"SkuaSwarm, pursuit: %.2f ms a frame, %.2f of GDScript's" % [
			results.HOMING_LAW_PURSUIT, results.HOMING_LAW_PURSUIT / script
		]
	)
	figure("pursuit in typed GDScript: %.2f ms a frame" % script)
