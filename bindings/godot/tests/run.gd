extends SceneTree
## Runs suites from this folder: godot --headless --fixed-fps 60 -s tests/run.gd -- SUITE[:TEST]...


class ErrorLog extends Logger:
	var errors = []

	func _log_error(function, file, line, code, rationale, _notify, _type, _backtraces):
		# Jolt warns of this when the machine is busy and ticks are not paced. It then waits, and goes on.
		if "exceeded the maximum number of jobs" in code + rationale:
			return
		errors.append("%s %s (%s, %s:%d)" % [code, rationale, function, file, line])


func _initialize():
	var log = ErrorLog.new()
	OS.add_logger(log)
	await process_frame
	var failed = false
	for argument in OS.get_cmdline_user_args():
		var only = argument.get_slice(":", 1) if ":" in argument else ""
		if not await run_suite(argument.get_slice(":", 0), only, log):
			failed = true
	OS.remove_logger(log)
	quit(1 if failed else 0)


func run_suite(name, only, log):
	var script = load("res://tests/%s.gd" % name)
	if script == null or not script.can_instantiate():
		return false
	var suite = script.new()
	suite.errors = log.errors
	suite.process_mode = Node.PROCESS_MODE_ALWAYS
	root.add_child(suite)
	var passed = 0
	var tests = script.get_script_method_list().map(func(method): return method.name)
	tests = tests.filter(func(test): return test.begins_with("test_" + only))
	for test in tests:
		seed(1)
		suite.level = Node.new()
		root.add_child(suite.level)
		suite.checks = 0
		await suite.call(test)
		suite.level.free()
		await process_frame
		var failures = Array(suite.failures) + log.errors + (["it checked nothing"] if suite.checks == 0 else [])
		for failure in failures:
			print("FAILED %s.%s: %s" % [name, test, failure])
		passed += int(failures.is_empty())
		suite.failures.clear()
		log.errors.clear()
	suite.free()
	print("%s: %d of %d passed" % [name, passed, tests.size()])
	return passed == tests.size() and passed > 0
