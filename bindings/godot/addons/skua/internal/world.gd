## The targets and planets of one viewport, in 2D or in 3D, as the arrays that Skua's functions take. Each node
## keeps its own items up to date in place.

const Space := preload("space.gd")

var targets: Dictionary[int, SkuaTarget] = {}
var contacts: Array[SkuaContact] = []
var obstacles: Array[SkuaObstacle] = []
var planets: Array[SkuaPlanet] = []

# The rigid bodies that guns have fired, each with the instance id of what fired it.
var _shots: Dictionary[Node, int] = {}


func add_shot(shot: Node, carrier: Node) -> void:
	_shots[shot] = carrier.get_instance_id()
	shot.tree_exiting.connect(func() -> void: _shots.erase(shot))


## The shots in flight that this ship did not fire.
func shots_at(ship: Node) -> Array[SkuaThreat]:
	var threats: Array[SkuaThreat] = []
	for shot: Node in _shots:
		if _shots[shot] != ship.get_instance_id():
			var threat := SkuaThreat.new()
			var velocity: Variant = shot.get(&"linear_velocity")
			threat.position = Space.position_of(shot)
			threat.velocity = Space.to_3d((shot as RigidBody2D).linear_velocity) if shot is Node2D else velocity
			threats.append(threat)
	return threats


## The nearest target's node that is not on this team, nor part of `own`; or null.
func nearest_enemy(position: Vector3, team: int, own: Node) -> Node:
	var nearest: Node = null
	var least: float = INF
	for contact: SkuaContact in contacts:
		var node: Node = targets[contact.id].get_parent()
		var distance: float = contact.position.distance_squared_to(position)
		var is_friend: bool = (team != 0 and contact.team == team) or node == own or node.is_ancestor_of(own)
		if distance < least and contact.signature > 0 and not is_friend:
			least = distance
			nearest = node
	return nearest
