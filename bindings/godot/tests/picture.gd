extends SceneTree
## Saves a picture of the game on autopilot, in mid fight: godot --fixed-fps 60 -s tests/picture.gd -- OUT.png

const SECONDS = 7.4


func _initialize():
	seed(1)
	var game = load("res://game/game.tscn").instantiate()
	root.add_child(game)
	await process_frame
	game.set_autopilot(true)
	game.ship.pilot.debug_draw = true
	for frame in int(SECONDS * 60):
		await process_frame
	await RenderingServer.frame_post_draw
	quit(root.get_texture().get_image().save_png(OS.get_cmdline_user_args()[0]))
