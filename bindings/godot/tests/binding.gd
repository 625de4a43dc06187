extends "suite.gd"
## The generated classes and functions, against closed forms and against Godot's own answers.


func chaser() -> SkuaChaser:
	return with(SkuaChaser.new(), {heading = Vector3.RIGHT, speed = 60, turn_rate = 1.5})


func test_a_lead_shot_is_the_quadratics_root():
	var target = with(SkuaAimTarget.new(), {position = Vector3(40, 0, 0), velocity = Vector3(0, 30, 0)})
	var shot: SkuaShot = with(SkuaShot.new(), {speed = 50})
	var typed: SkuaAimResult = Skua.aim(SkuaShooter.new(), shot, target)
	var untyped = ClassDB.class_call_static("Skua", "aim", SkuaShooter.new(), shot, target)
	for result in [typed, untyped]:
		expect(result.status == Skua.STATUS_OK, "status")
		expect_near(result.time, 1, 1e-12, "time")
		expect_near(result.direction, Vector3(0.8, 0.6, 0), 1e-6, "direction")
	expect(Skua.miss_reason_name(Skua.MISS_REASON_FALLS_SHORT) == "falls_short", "an enum's name")


func test_every_function_takes_default_arguments_and_every_property_keeps_its_value():
	var called = 0
	for method in ClassDB.class_get_method_list("Skua", true):
		var arguments = method.args.map(func(info): return default_for(info))
		var result = Callable(ClassDB, "class_call_static").callv(["Skua", method.name] + arguments)
		expect(typeof(result) == method.return.type, "the type that %s returns" % method.name)
		called += 1
	expect(called > 100, "only %d functions" % called)
	# The three batches lack their required columns.
	expect(errors.size() == 3, "errors: %s" % [errors])
	errors.clear()
	var samples = {
		TYPE_FLOAT: 0.625, TYPE_BOOL: true, TYPE_INT: 1, TYPE_VECTOR2: Vector2(1, 2), TYPE_VECTOR3: Vector3(1, 2, 3)
	}
	for name in ClassDB.get_class_list():
		if name.begins_with("Skua") and ClassDB.can_instantiate(name):
			var object = ClassDB.instantiate(name)
			var properties = ClassDB.class_get_property_list(name, true).filter(func(info): return info.type in samples)
			for info in properties:
				object.set(info.name, samples[info.type])
			for info in properties:
				expect(object.get(info.name) == samples[info.type], "%s.%s" % [name, info.name])


func default_for(info):
	return ClassDB.instantiate(info.class_name) if info.type == TYPE_OBJECT else type_convert(null, info.type)


func test_a_curve_gives_what_godot_gives():
	var curve = Curve.new()
	for point in [[0.1, 0.2, 0, 2], [0.4, 0.9, -1, 0.5], [0.9, 0.3, -3, 0]]:
		curve.add_point(Vector2(point[0], point[1]), point[2], point[3])
	for step in 41:
		expect_near(Skua.evaluate_curve(curve, step / 40.0), curve.sample(step / 40.0), 1e-6, "at %d" % step)
	curve.set_point_value(2, 0.7)
	expect_near(Skua.evaluate_curve(curve, 1), 0.7, 1e-6, "after an edit")


func test_a_memory_rolls_back_through_its_bytes():
	var target: SkuaHomingTarget = with(SkuaHomingTarget.new(), {position = Vector3(100, 50, 0)})
	var memory = SkuaHomingMemory.new()
	var fresh = memory.bytes
	Skua.home(chaser(), target, memory, DT)
	var saved = memory.bytes
	expect(saved != fresh, "a call changes the memory")
	target.velocity = Vector3(0, 20, 0)
	var first = Skua.home(chaser(), target, memory, DT)
	var after = memory.bytes
	memory.bytes = saved
	expect(Skua.home(chaser(), target, memory, DT).aim_point == first.aim_point and memory.bytes == after, "a replay")
	memory.reset()
	expect(memory.bytes == fresh, "reset")
	memory.bytes = PackedByteArray([1, 2])
	expect_error("bytes has 2 items")


func test_arrays_are_filled_in_place():
	var points: PackedVector3Array = []
	points.resize(3)
	var shot: SkuaShot = with(SkuaShot.new(), {speed = 10})
	var settings: SkuaAimSettings = with(SkuaAimSettings.new(), {gravity = Vector3(0, -2, 0)})
	Skua.preview_shot(SkuaShooter.new(), shot, Vector3.RIGHT, 2, points, settings)
	expect(
		points == PackedVector3Array([Vector3.ZERO, Vector3(10, -1, 0), Vector3(20, -4, 0)]), "a parabola: %s" % points
	)
	var layout := SkuaLayout.new()
	for y in [1, -3]:
		layout.thrusters.append(
			with(SkuaThruster.new(), {position = Vector3(0, y, 0), direction = Vector3.RIGHT, max = 100})
		)
	var firings: Array[SkuaFiring] = [null, null]
	Skua.allocate(layout, Vector3(40, 0, 0), Vector3.ZERO, firings, SkuaAllocationMemory.new(), 0)
	expect_near(firings[0].throttle, 0.3, 1e-6, "the near thruster, by the lever rule")
	expect_near(firings[1].throttle, 0.1, 1e-6, "the far one")


func test_a_grid_finds_what_brute_force_finds():
	var points: PackedVector3Array = []
	for index in 200:
		points.append(Vector3(randf(), randf(), randf()) * 100)
	var grid: PackedFloat64Array = []
	grid.resize(Skua.grid_scratch_count(points.size()))
	Skua.build_grid(points, 20, Vector3.ZERO, grid)
	var found: PackedInt32Array = []
	found.resize(200)
	found.resize(Skua.find_near(grid, Vector3.ONE * 50, 30, found))
	found.sort()
	var wanted = range(200).filter(func(index): return points[index].distance_to(Vector3.ONE * 50) <= 30)
	expect(Array(found) == wanted and not wanted.is_empty(), "%s is not %s" % [found, wanted])


func test_a_batch_agrees_with_single_calls():
	var targets = PackedVector3Array([Vector3(0, 50, 0), Vector3(20, 0, -9), Vector3(-40, 1, 0)])
	var headings = PackedVector3Array([Vector3.RIGHT, Vector3.RIGHT, Vector3.RIGHT])
	var inputs: SkuaHomingInputs = with(
		SkuaHomingInputs.new(),
		{position = Vector3.ZERO, heading = headings, speed = 60.0, turn_rate = 1.5, target_position = targets}
	)
	var outputs: SkuaHomingOutputs = with(SkuaHomingOutputs.new(), {heading = headings})
	var memories: Array[SkuaHomingMemory] = [null, null, null]
	expect(Skua.home_batch(inputs, outputs, memories, DT) == Skua.STATUS_OK, "status")
	for index in 3:
		var memory = SkuaHomingMemory.new()
		var steer = Skua.home(chaser(), with(SkuaHomingTarget.new(), {position = targets[index]}), memory, DT)
		expect(headings[index] == steer.heading and memories[index].bytes == memory.bytes, "missile %d" % index)
	memories.append(null)
	expect(Skua.home_batch(inputs, outputs, memories, DT) == Skua.STATUS_INVALID, "too few rows")
	expect_error("heading has 3 items for 4 memories")
	inputs.speed = targets
	Skua.home_batch(inputs, outputs, memories, DT)
	expect_error("speed must be a packed array of floats")


func test_a_batch_of_guns_aims_and_checks_its_rows():
	var guns: PackedVector3Array = [Vector3.ZERO, Vector3(0, -30, 0)]
	var directions: PackedVector3Array = [Vector3.ZERO, Vector3.ZERO]
	var inputs: SkuaAimInputs = with(SkuaAimInputs.new(), {position = guns, target_position = Vector3(40, 0, 0)})
	var outputs: SkuaAimOutputs = with(SkuaAimOutputs.new(), {direction = directions})
	var shot: SkuaShot = with(SkuaShot.new(), {speed = 100.0})
	expect(Skua.aim_batch(inputs, outputs, 2, shot) == Skua.STATUS_OK, "status")
	expect(directions[1].is_equal_approx(Vector3(0.8, 0.6, 0)), "direction %s" % directions[1])
	expect(Skua.aim_batch(inputs, outputs, 3, shot) == Skua.STATUS_INVALID, "too few rows")
	expect_error("position has 2 items for 3 rows")


func test_a_prepared_layout_allocates():
	var thrusters: Array[SkuaThruster] = [with(SkuaThruster.new(), {direction = Vector3.RIGHT, max = 10.0})]
	var layout: SkuaLayout = with(SkuaLayout.new(), {thrusters = thrusters})
	var prepared: PackedFloat64Array = []
	prepared.resize(Skua.prepared_layout_count(layout))
	Skua.prepare_layout(layout, prepared)
	var firings: Array[SkuaFiring] = [null]
	Skua.allocate_prepared(prepared, Vector3(4, 0, 0), Vector3.ZERO, firings, SkuaAllocationMemory.new(), 0)
	expect(is_equal_approx(firings[0].throttle, 0.4), "throttle %f" % firings[0].throttle)


func test_a_bad_argument_is_named_and_gives_invalid():
	expect(Skua.home(null, SkuaHomingTarget.new(), SkuaHomingMemory.new(), DT).status == Skua.STATUS_INVALID, "null")
	expect_error("Skua.home: chaser must be a SkuaChaser, not null")
	var freed = Node.new()
	freed.free()
	for wrong in [SkuaGoal.new(), RefCounted.new(), freed]:
		var steer = ClassDB.class_call_static("Skua", "home", chaser(), SkuaHomingTarget.new(), wrong, DT)
		expect(steer.status == Skua.STATUS_INVALID, "another class")
		expect_error("memory must be a SkuaHomingMemory")
	Skua.seek(chaser(), SkuaLaunch.new(), [null], SkuaSeekerMemory.new(), DT)
	expect_error("contacts must hold only SkuaContact")
	SkuaContact.new().id = -1
	expect_error("id cannot hold -1")
	var settings = SkuaHomingSettings.new()
	settings.set("turning", Curve2D.new())
	Skua.steer_by(chaser(), Vector3.ZERO, DT, settings)
	expect_error("turning must be a Curve")
	var not_a_number = with(chaser(), {speed = NAN})
	expect(Skua.steer_by(not_a_number, Vector3.ZERO, DT).status == Skua.STATUS_INVALID, "NaN")


func test_a_struct_inside_another_can_be_edited_in_place():
	var felt = Skua.apply_feel(chaser(), SkuaHomingTarget.new(), SkuaFeelMemory.new(), DT)
	felt.chaser.speed = 7
	expect_near(Skua.steer_by(felt.chaser, Vector3.ZERO, 1).displacement, Vector3(7, 0, 0), 1e-6, "the edit is used")


func test_settings_are_saved_and_shown_in_degrees():
	var settings = with(SkuaHomingSettings.new(), {law = Skua.HOMING_LAW_CURVE, cone = 0.5, turning = Curve.new()})
	settings.turning.add_point(Vector2(0, 0.25))
	var path = OS.get_temp_dir().path_join("skua_%d.tres" % OS.get_process_id())
	ResourceSaver.save(settings, path)
	var loaded = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	DirAccess.remove_absolute(path)
	expect(loaded.law == Skua.HOMING_LAW_CURVE and loaded.cone == 0.5 and loaded.gain == 5, "its numbers")
	expect(loaded.turning.sample(0) == 0.25, "its curve")
	var cone = settings.get_property_list().filter(func(info): return info.name == "cone")[0]
	expect(cone.hint == PROPERTY_HINT_RANGE and "radians_as_degrees" in cone.hint_string, "the hint")


func test_calls_leave_no_objects_behind():
	var before = Performance.get_monitor(Performance.OBJECT_COUNT)
	for index in 100:
		ClassDB.class_call_static(
			"Skua", "apply_feel", chaser(), SkuaHomingTarget.new(), SkuaFeelMemory.new(), DT
		).chaser.speed = 1
		var typed: SkuaFelt = Skua.apply_feel(chaser(), SkuaHomingTarget.new(), SkuaFeelMemory.new(), DT)
		typed.target.radius = 1
	expect_near(Performance.get_monitor(Performance.OBJECT_COUNT), before, 4, "objects")
