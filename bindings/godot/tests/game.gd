extends "suite.gd"
## The game plays itself.


func start_game() -> Game:
	return attach(level, load("res://game/game.tscn").instantiate())


func test_the_autopilot_runs_the_gauntlet_and_docks():
	const RUNS = 10
	var totals = {
		docked = 0,
		seconds = 0.0,
		shells_fired = 0,
		shell_hits = 0,
		missiles_launched = 0,
		missile_hits = 0,
		collisions = 0, missiles_shot_down = 0, fighters_shot_down = 0
	}
	for run in RUNS:
		var game = start_game()
		game.ship.position.y = randf_range(-300, 300)
		game.set_autopilot(true)
		await wait_until(func(): return game.state != Game.State.FLYING, 90)
		totals.docked += int(game.state == Game.State.DOCKED)
		for key in totals.keys().slice(1):
			totals[key] += game.get(key)
		for node in level.get_children():
			node.free()
	figure(
		"the game on autopilot: docked in %d of %d runs, in %.1f s on average, with %d collisions" % [
			totals.docked, RUNS, totals.seconds / RUNS, totals.collisions
		]
	)
	figure(
		"on the way: hit by %d of %d shells, and by %d of %d missiles" % [
			totals.shell_hits, totals.shells_fired, totals.missile_hits, totals.missiles_launched
		]
	)
	figure(
		"its allies shot down %d missiles, and %d of %d fighters" % [
			totals.missiles_shot_down, totals.fighters_shot_down, 2 * RUNS
		]
	)
	expect(
		totals.missiles_shot_down > 0 and totals.fighters_shot_down >= RUNS,
		"the point defence and the wingman do their work"
	)
	expect(totals.docked >= RUNS - 1 and totals.collisions == 0, "it docks, and touches nothing")
	expect(
		totals.missiles_launched >= 3 * RUNS and totals.missile_hits < totals.missiles_launched / 2,
		"most missiles are dodged"
	)
	expect(totals.shells_fired >= 3 * RUNS, "the turrets fire")


func test_a_ship_that_sits_still_is_destroyed():
	var game = start_game()
	game.ship.position = Vector2(1000, 0)
	await wait_until(func(): return game.state != Game.State.FLYING, 20)
	figure(
		"sitting still: destroyed in %.1f s, by %d shells and %d missiles" % [
			game.seconds, game.shell_hits, game.missile_hits
		]
	)
	expect(game.state == Game.State.DESTROYED and game.shell_hits > 0 and game.missile_hits > 0, "both weapons hit")


func press(key: Key, is_down: bool):
	Input.parse_input_event(with(InputEventKey.new(), {physical_keycode = key, pressed = is_down}))


func test_the_keys_fly_the_ship():
	var game = start_game()
	var ship = game.ship
	var nose = ship.transform.x
	press(KEY_W, true)
	await wait(1.5)
	press(KEY_W, false)
	expect(ship.linear_velocity.length() > 150, "W: %s" % ship.linear_velocity)
	expect_near(ship.linear_velocity.normalized(), nose, 0.01, "it flies straight")
	press(KEY_A, true)
	await wait(0.5)
	press(KEY_A, false)
	expect(ship.angular_velocity < -0.5, "A turns it to the left")
	await wait(12)
	expect(ship.linear_velocity.length() < 1 and absf(ship.angular_velocity) < 0.01, "with no key, it stops")
