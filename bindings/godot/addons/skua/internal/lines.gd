extends Node
## Draws debug lines in world coordinates, in 2D or 3D. Call begin(), then any of the shapes, then end().

const Space := preload("space.gd")
const ARC_SEGMENTS: int = 32

var _ends: PackedVector3Array = []
var _colors: PackedColorArray = []
var _canvas: Node2D
var _mesh: ImmediateMesh


func _init(is_2d: bool) -> void:
	if is_2d:
		_canvas = Node2D.new()
		_canvas.draw.connect(_draw_2d)
		add_child(_canvas)
		return
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.vertex_color_use_as_albedo = true
	_mesh = ImmediateMesh.new()
	var instance := MeshInstance3D.new()
	instance.mesh = _mesh
	instance.material_override = material
	instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(instance)


func begin() -> void:
	_ends.clear()
	_colors.clear()


func path(points: PackedVector3Array, color: Color) -> void:
	for index: int in range(1, points.size()):
		_ends.append_array([points[index - 1], points[index]])
		_colors.append(color)


## From `centre + spoke`, turned about `axis` from one angle to another. A part of a circle is closed as a slice.
func arc(centre: Vector3, spoke: Vector3, axis: Vector3, from: float, to: float, color: Color) -> void:
	var points: PackedVector3Array = []
	for index: int in ARC_SEGMENTS + 1:
		points.append(centre + spoke.rotated(axis, lerpf(from, to, float(index) / ARC_SEGMENTS)))
	if to - from < TAU - 1e-3:
		points.append_array([centre, points[0]])
	path(points, color)


func sphere(centre: Vector3, radius: float, color: Color) -> void:
	arc(centre, Vector3.RIGHT * radius, Vector3.BACK, 0, TAU, color)
	if _mesh != null:
		arc(centre, Vector3.RIGHT * radius, Vector3.UP, 0, TAU, color)
		arc(centre, Vector3.UP * radius, Vector3.RIGHT, 0, TAU, color)


## `up` is a unit vector across the cone's axis, `spoke`.
func cone(apex: Vector3, spoke: Vector3, up: Vector3, half_angle: float, color: Color) -> void:
	arc(apex, spoke, up, -half_angle, half_angle, color)
	if _mesh != null:
		arc(apex, spoke, up.cross(spoke).normalized(), -half_angle, half_angle, color)


func end() -> void:
	if _canvas != null:
		_canvas.queue_redraw()
		return
	_mesh.clear_surfaces()
	if _ends.is_empty():
		return
	_mesh.surface_begin(Mesh.PRIMITIVE_LINES)
	for index: int in _ends.size():
		_mesh.surface_set_color(_colors[index >> 1])
		_mesh.surface_add_vertex(_ends[index])
	_mesh.surface_end()


func _draw_2d() -> void:
	var ends: PackedVector2Array = []
	for point: Vector3 in _ends:
		ends.append(Space.to_2d(point))
	if not ends.is_empty():
		_canvas.draw_multiline_colors(ends, _colors)
