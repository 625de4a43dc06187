@tool
class_name SkuaFireControl
extends SkuaNode
## Shares the enemy [SkuaTarget] nodes out among the [SkuaGunTurret] nodes below its parent, as point defence.
##
## It allows for each turret's reach, turn and reload, and for each target's worth and hit points. A turret that has
## a [member SkuaGunTurret.target] of its own is left alone.

## Its turrets leave this team alone, unless it is 0.
@export_range(0, 16, 1, "or_greater") var team: int = 0
## How readily turrets change targets.
@export var settings: SkuaAssignSettings

var _assignments: Array[SkuaAssignment] = []
var _turrets: Array[SkuaGunTurret] = []
# For each shot in flight: its target's id, its expected damage, and the seconds until it arrives.
var _shots: Array[Array] = []


func _priority() -> _Priority:
	return _Priority.GROUPS


func _leave() -> void:
	for turret: Variant in _turrets:
		if is_instance_valid(turret):
			(turret as SkuaGunTurret)._fire_control = null


func _step(dt: float) -> void:
	var turrets: Array[SkuaGunTurret] = _find_turrets().filter(_is_free)
	if turrets != _turrets:
		_leave()
		_turrets = turrets
		_assignments.clear()
		_assignments.resize(turrets.size())
	for shot: Array in _shots:
		shot[2] -= dt
	_shots = _shots.filter(func(shot: Array) -> bool: return shot[2] > 0)
	var attackers: Array[SkuaAttacker] = []
	for turret: SkuaGunTurret in turrets:
		attackers.append(turret._as_attacker())
	Skua.assign_targets(attackers, _describe_enemies(), _assignments, settings)
	for index: int in turrets.size():
		var marker: SkuaTarget = _world.targets.get(_assignments[index].target_id)
		turrets[index]._fire_control = self
		turrets[index]._found = null if marker == null else marker.get_parent()


func _find_turrets() -> Array[SkuaGunTurret]:
	var turrets: Array[SkuaGunTurret] = []
	for node: Node in get_tree().get_nodes_in_group(SkuaGunTurret._GROUP):
		if get_parent().is_ancestor_of(node):
			turrets.append(node)
	return turrets


func _is_free(turret: SkuaGunTurret) -> bool:
	return turret._world != null and not _Space.is_alive(turret.target)


func _note_shot(node: Node, damage: float, flight_time: float) -> void:
	_shots.append([_Watch.id_of(node), damage, flight_time])


func _describe_enemies() -> Array[SkuaAssignTarget]:
	var enemies: Array[SkuaAssignTarget] = []
	var centre: Vector3 = _Space.position_of(get_parent())
	for marker: SkuaTarget in _world.targets.values():
		if (team != 0 and marker.team == team) or marker.signature == 0 or marker.get_parent() == get_parent():
			continue
		var enemy := SkuaAssignTarget.new()
		enemy.id = marker._contact.id
		enemy.position = marker._contact.position
		enemy.velocity = marker._contact.velocity
		enemy.worth = marker.worth
		enemy.hit_points = marker.hit_points
		for shot: Array in _shots:
			enemy.incoming_damage += shot[1] if shot[0] == enemy.id else 0.0
		# A missile that is coming this way must be hit before it arrives.
		var closing: float = enemy.velocity.dot(enemy.position.direction_to(centre))
		if closing > 0 and not marker.is_obstacle:
			enemy.time_left = enemy.position.distance_to(centre) / closing
		enemies.append(enemy)
	return enemies


func _warnings() -> PackedStringArray:
	if get_parent().find_children("*", "SkuaGunTurret", true, false).is_empty():
		return ["There is no SkuaGunTurret below this node's parent."]
	return []
