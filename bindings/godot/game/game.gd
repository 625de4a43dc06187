class_name Game
extends Node2D
## Run the gauntlet of guns, missiles and fighters, with a wingman, and dock at the station. Skua's nodes do all of
## the aiming and flying: this script only keeps the rules.

enum State { FLYING, DOCKED, DESTROYED }

## An enemy fighter attacks once the ship is this near.
const WAKE_DISTANCE: float = 1100
## With no fighter left, the wingman waits once the ship is this near the berth.
const STAND_OFF_DISTANCE: float = 700
## By hand, the ship has docked when it is this near the berth and this slow.
const DOCK_DISTANCE: float = 20
const DOCK_SPEED: float = 50
## The autopilot drops a flare when a missile is this near.
const FLARE_DISTANCE: float = 330

var state: State = State.FLYING
var seconds: float = 0
var shells_fired: int = 0
var shell_hits: int = 0
var missiles_launched: int = 0
var missile_hits: int = 0
var collisions: int = 0
var missiles_shot_down: int = 0
var fighters_shot_down: int = 0

@onready var ship: Ship = $Ship
@onready var _berth: Marker2D = $Station/Berth
@onready var _status: Label = $Display/Status


func _ready() -> void:
	ship.pilot.target = _berth
	($Wingman/Pilot as SkuaPilot).target = ship
	ship.pilot.arrived.connect(_end.bind(State.DOCKED))
	ship.body_entered.connect(func(_other: Node) -> void: collisions += 1)
	for gun: SkuaGunTurret in get_tree().get_nodes_in_group(&"guns"):
		gun.fired.connect(_on_enemy_fired)
	for fighter: Node in _nodes_in(&"fighters"):
		(fighter.get_node(^"Pilot") as SkuaPilot).fired.connect(_on_enemy_fired)
	for launcher: Launcher in get_tree().get_nodes_in_group(&"launchers"):
		launcher.target = ship
		launcher.launched.connect(_on_launched)


func _physics_process(delta: float) -> void:
	if state == State.FLYING:
		seconds += delta
		_take_shell_hits(&"shells", [ship] + _nodes_in(&"wingmen"), delta)
		_take_shell_hits(&"friendly_shells", _nodes_in(&"fighters") + _nodes_in(&"missiles"), delta)
		_give_orders()
		if ship.pilot.order == SkuaPilot.Order.DOCK:
			_decoy_missiles()
		elif ship.position.distance_to(_berth.global_position) < DOCK_DISTANCE:
			if ship.linear_velocity.length() < DOCK_SPEED:
				_end(State.DOCKED)
	_status.text = _describe()


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	match (event as InputEventKey).physical_keycode:
		KEY_P:
			set_autopilot(ship.pilot.order != SkuaPilot.Order.DOCK)
		KEY_L:
			for node: SkuaNode in find_children("*", "SkuaNode", true, false):
				node.debug_draw = not node.debug_draw
		KEY_R:
			get_tree().reload_current_scene()


func set_autopilot(is_on: bool) -> void:
	if state == State.FLYING:
		ship.pilot.order = SkuaPilot.Order.DOCK if is_on else SkuaPilot.Order.STICK


func _on_enemy_fired(_muzzle: Vector2, _velocity: Vector2) -> void:
	shells_fired += 1


func _on_launched(missile: SkuaMissile) -> void:
	missiles_launched += 1
	missile.debug_draw = ship.pilot.debug_draw
	missile.hit.connect(_on_missile_hit)


func _on_missile_hit(node: Node, _point: Vector2) -> void:
	if node == ship and state == State.FLYING:
		missile_hits += 1
		_damage_ship()


func _nodes_in(group: StringName) -> Array:
	return Array(get_tree().get_nodes_in_group(group))


func _take_shell_hits(group: StringName, victims: Array, delta: float) -> void:
	for shell: RigidBody2D in _nodes_in(group):
		var from: Vector2 = shell.global_position - shell.linear_velocity * delta
		for victim: Node2D in victims:
			var marker: SkuaTarget = victim.get_node(^"Target")
			var nearest: Vector2 = Geometry2D.get_closest_point_to_segment(victim.position, from, shell.global_position)
			var is_spent: bool = shell.is_queued_for_deletion() or victim.is_queued_for_deletion()
			if nearest.distance_to(victim.position) < marker.radius and not is_spent:
				shell.queue_free()
				_hit_by_shell(victim, marker)


func _hit_by_shell(victim: Node2D, marker: SkuaTarget) -> void:
	if victim == ship:
		shell_hits += 1
		_damage_ship()
	elif marker.hit_points > 1:
		marker.hit_points -= 1
	else:
		missiles_shot_down += int(victim.is_in_group(&"missiles"))
		fighters_shot_down += int(victim.is_in_group(&"fighters"))
		victim.queue_free()


func _give_orders() -> void:
	for wingman: Node2D in _nodes_in(&"wingmen"):
		var pilot: SkuaPilot = wingman.get_node(^"Pilot")
		var is_in_the_way: bool = ship.position.distance_to(_berth.global_position) < STAND_OFF_DISTANCE
		var is_done: bool = is_in_the_way and _nodes_in(&"fighters").is_empty()
		pilot.order = SkuaPilot.Order.HOLD if is_done else SkuaPilot.Order.ESCORT
	for fighter: Node2D in _nodes_in(&"fighters"):
		if fighter.position.distance_to(ship.position) < WAKE_DISTANCE:
			(fighter.get_node(^"Pilot") as SkuaPilot).order = SkuaPilot.Order.ATTACK


func _damage_ship() -> void:
	ship.take_hit()
	if ship.hit_points <= 0:
		_end(State.DESTROYED)


# Throws a flare across the missile's line of approach, so that chasing it takes the missile wide.
func _decoy_missiles() -> void:
	for missile: Node2D in get_tree().get_nodes_in_group(&"missiles"):
		var offset: Vector2 = missile.position - ship.position
		if offset.length() < FLARE_DISTANCE and missile.transform.x.dot(offset) < 0:
			var across: Vector2 = offset.normalized().orthogonal()
			ship.drop_flare(across if across.dot(ship.linear_velocity) < 0 else -across)


func _end(outcome: State) -> void:
	state = outcome
	ship.pilot.order = SkuaPilot.Order.COAST
	ship.set_deferred(&"freeze", outcome == State.DOCKED)
	(ship.get_node(^"Target") as SkuaTarget).signature = 0
	for launcher: Launcher in get_tree().get_nodes_in_group(&"launchers"):
		launcher.target = null


func _describe() -> String:
	if state != State.FLYING:
		return "%s after %.1f s. Press R to fly again." % ["Docked" if state == State.DOCKED else "Destroyed", seconds]
	var offset: Vector2 = _berth.global_position - ship.position
	var compass: PackedStringArray = ["east", "south", "west", "north"]
	var bearing: String = compass[posmod(roundi(offset.angle() / (PI / 2)), 4)]
	var mode: String = "Autopilot" if ship.pilot.order == SkuaPilot.Order.DOCK else "Manual"
	return "Hull %d    Berth %d to the %s    %s" % [ship.hit_points, offset.length(), bearing, mode]
