extends "suite.gd"
## Compiles every script of the add-on and the game. project.godot makes the analyser's warnings errors there, so
## this is their type check and their lint.


func scripts_in(folder: String) -> Array:
	var paths = Array(DirAccess.get_files_at(folder)).filter(func(name): return name.ends_with(".gd"))
	paths = paths.map(func(name): return folder.path_join(name))
	for inner in DirAccess.get_directories_at(folder):
		paths += scripts_in(folder.path_join(inner))
	return paths


func test_every_script_compiles_without_a_warning():
	for path in scripts_in("res://addons") + scripts_in("res://game"):
		expect(load(path).can_instantiate(), path)


func test_lines_are_indented_with_tabs_and_fit_in_120_columns():
	for path in scripts_in("res://"):
		var lines = FileAccess.get_file_as_string(path).split("\n")
		for index in lines.size():
			var line = lines[index]
			var is_tidy = line.replace("\t", "    ").length() <= 120 and line == line.strip_edges(false)
			expect(is_tidy and not line.begins_with(" "), "%s:%d" % [path, index + 1])
