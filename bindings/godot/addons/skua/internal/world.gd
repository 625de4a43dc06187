## The targets and planets of one viewport, in 2D or in 3D, as the arrays that Skua's functions take. Each node
## keeps its own items up to date in place.

var targets: Dictionary[int, SkuaTarget] = {}
var contacts: Array[SkuaContact] = []
var obstacles: Array[SkuaObstacle] = []
var planets: Array[SkuaPlanet] = []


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
