## Describes a pilot's enemies, its friends and the shots in flight to Skua.attack_among().

const Space := preload("space.gd")
const World := preload("world.gd")
const Firing := preload("firing.gd")

var firing := Firing.new()

var _memory := SkuaCombatMemory.new()
var _seed: int = randi()


func reset() -> void:
	_memory.reset()


## The ships that are not on its team, within a distance of a point; 0 for any. Rocks have no signature, and
## missiles and decoys are not obstacles, so neither counts.
func enemies(world: World, ship: Node, team: int, centre: Vector3, within: float) -> Array[SkuaTarget]:
	var found: Array[SkuaTarget] = []
	for marker: SkuaTarget in world.targets.values():
		var is_near: bool = within == 0 or marker._contact.position.distance_to(centre) < within
		var is_hostile: bool = (team == 0 or marker.team != team) and marker.get_parent() != ship
		if is_near and is_hostile and marker.signature > 0 and marker.is_obstacle:
			found.append(marker)
	return found


func opponent_of(node: Node, velocity: Vector3, radius: float) -> SkuaOpponent:
	var opponent := SkuaOpponent.new()
	var pilot: SkuaPilot = Space.child_of_type(node, SkuaPilot)
	opponent.position = Space.position_of(node)
	opponent.velocity = velocity
	opponent.heading = Vector3.ZERO if pilot == null else Space.basis_of(node) * pilot._forward()
	opponent.radius = radius
	return opponent


## `spared` are what it must not fire through.
func attack(
	craft: SkuaCraft,
	opponents: Array[SkuaOpponent],
	spared: Array[SkuaObstacle],
	shots: Array[SkuaThreat],
	style: SkuaAttackSettings,
	dt: float
) -> SkuaAttack:
	var settings: SkuaAttackSettings = SkuaAttackSettings.new() if style == null else style.duplicate()
	settings.seed += _seed
	settings.shot_gravity = firing.gravity
	return Skua.attack_among(craft, firing.shot, opponents, spared, shots, _memory, dt, settings)
