## Holds a ship that has landed to the place where it stands, which may move and turn, until it lifts off.

const Space := preload("space.gd")
const Body := preload("body.gd")

var _ground: Node
# The ship, in the ground's axes.
var _place: Transform3D
var _last_position: Vector3


static func _frame_of(node: Node) -> Transform3D:
	return Transform3D(Space.basis_of(node), Space.position_of(node))


func moor(body: Body, ground: Node) -> void:
	_ground = ground
	_last_position = body.position
	_place = _frame_of(ground).inverse() * Transform3D(body.basis, body.position)


func release() -> void:
	_ground = null


## Whether it is still moored. It is let go by a thrust that outweighs gravity, or if the game moves it elsewhere.
func holds(craft: SkuaCraft, thrust: Vector3, dt: float) -> bool:
	var slack: float = maxf(craft.radius, 1) + craft.velocity.length() * dt
	var lifts: bool = (thrust + craft.gravity).dot(craft.gravity) < 0
	if not Space.is_alive(_ground) or lifts or craft.position.distance_to(_last_position) > slack:
		release()
	return _ground != null


func carry(body: Body, dt: float) -> void:
	var wanted: Transform3D = _frame_of(_ground) * _place
	_last_position = wanted.origin
	body.turn_to(wanted.basis, dt)
	body.move_at((wanted.origin - body.position) / dt, dt)
