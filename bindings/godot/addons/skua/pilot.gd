@tool
class_name SkuaPilot
extends SkuaDriver
## Flies its parent as a spaceship, which must turn before it can burn and has no brakes. Set its [member order].
##
## If the parent is a RigidBody with [SkuaShipThruster2D] or [SkuaShipThruster3D] nodes, it flies by those alone.
## Otherwise the ship has the engine that is described here.

## The order is met. It is emitted once for each order, and [member manoeuvre] says whether it is still met.
signal arrived
## It has long been held up by obstacles. Find it a path, and fly that with FLY_ROUTE and a [member corridor].
signal stuck
## It fired its gun, from [param muzzle] and at [param velocity], in the world.
signal fired(muzzle: Variant, velocity: Variant)

const _Rig := preload("internal/thruster_rig.gd")
const _Orders := preload("internal/orders.gd")
const _Mooring := preload("internal/mooring.gd")
const _LevelSensor := preload("internal/level_sensor.gd")

enum Order {
	COAST,  ## Drifts, and stops turning.
	HOLD,  ## Stops at the place where it was given the order.
	ARRIVE,  ## Stops beside the target, or matches its velocity, and stays there.
	INTERCEPT,  ## Reaches the target as soon as it can, without slowing down.
	FOLLOW,  ## Keeps its place at [member offset] from the target.
	FLY_ROUTE,  ## Passes through the target's children in order, or through its points if it is a Path.
	FLEE,  ## Runs from the target.
	DOCK,  ## The target is the berth: a child of the station, whose forward axis points out along the corridor.
	ORBIT,  ## Circles the target, which has a [SkuaGravityPlanet], at [member orbit_radius].
	STICK,  ## Follows [member stick_move] and [member stick_turn], as from a player.
	ATTACK,  ## Fights the target with its [member gun]; or with no target, every ship that is not on its team.
	ESCORT,  ## As FOLLOW, but fights any ship of another team that comes within [member guard_range] of the target.
	FORMATION,  ## Takes a place round the target, which has a [SkuaFormationLeader].
	WANDER,  ## Drifts about near the target, or with none, near the place where it was given the order.
	PATROL,  ## Flies to and fro along a route, which is given as for FLY_ROUTE.
	FLOCK,  ## Flies with the nearby ships whose [SkuaTarget] has the same team as its own.
	CIRCLE,  ## Circles the target under power.
	LAND,  ## The target is the place to stand on: a pad, or a child of a planet. It stays there until it lifts off.
	LAUNCH,  ## Lifts off from the target, which has a [SkuaGravityPlanet], and then goes on as ORBIT does.
}

# They do not end at their target.
const _ORDERS_WITHOUT_GOAL: Array[Order] = [
	Order.FLEE, Order.FLY_ROUTE, Order.ATTACK, Order.WANDER, Order.PATROL, Order.FLOCK, Order.CIRCLE
]
# They keep off the planets by themselves.
const _ORDERS_AMONG_PLANETS: Array[Order] = [Order.ORBIT, Order.LAND, Order.LAUNCH]
# Seconds that a shot is taken to need, if its gun has no reach.
const _LONGEST_SHOT: float = 2
# A preview simulates the whole flight, so the debug drawing makes one only in one frame of this many.
const _PREVIEW_FRAMES: int = 15

@export var order: Order = Order.ARRIVE:
	set(value):
		if order != value:
			restart()
		order = value
		update_configuration_warnings()
## Any 2D or 3D node. If it is freed, the ship coasts.
@export var target: Node:
	set(value):
		if not is_instance_valid(target) or target != value:
			restart()
		target = value
		update_configuration_warnings()

@export_group("Keeping Clear")
## Whether it steers round [SkuaTarget] obstacles and the level. Give the ship a SkuaTarget too, for its own radius.
@export var keep_clear: bool = true
## The collision layers of the walls and terrain, which it finds by casting four rays in each tick.
@export_flags_3d_physics var level_mask: int = 0
## Its clearance and its right of way.
@export var avoidance: SkuaAvoidSettings

@export_group("Orders")
## What counts as arriving, and the top speed on the way.
@export var approach: SkuaApproachSettings
## In the target's axes. In 2D, z is not used.
@export var offset: Vector3 = Vector3.ZERO
## After a route's last point, it goes back to the first.
@export var loop: bool = false
## The width of the corridor along a route that the ship stays inside; 0 to pass through each point.
@export_range(0, 500, 0.01, "or_greater") var corridor: float = 0
## At each point of a patrol.
@export_range(0, 60, 0.01, "or_greater", "suffix:s") var pause: float = 0
@export var wandering: SkuaWanderSettings
@export var flocking: SkuaFlockSettings
@export var circling: SkuaCircleSettings
@export var docking: SkuaDockSettings
@export var landing: SkuaLandingSettings
## From the planet's centre.
@export_range(0, 1000, 0.01, "or_greater") var orbit_radius: float = 100
## How a ship with thrusters answers the stick.
@export var stick: SkuaStickSettings

@export_group("Combat")
## It is fixed along the nose. Empty gives the defaults of [SkuaGun]. The ship's team is that of its [SkuaTarget].
@export var gun: SkuaGun
## Its skill and style. Empty is the best duellist.
@export var combat: SkuaAttackSettings
@export_range(0, 2000, 0.01, "or_greater") var guard_range: float = 200

@export_group("Engine")
## Of the main engine, for a ship with no thrusters.
@export_range(0, 500, 0.01, "or_greater") var acceleration: float = 20
## Backwards and sideways, for a ship with no thrusters.
@export_range(0, 500, 0.01, "or_greater") var strafe_acceleration: float = 0
@export_range(0.1, 720, 0.1, "radians_as_degrees", "or_greater", "suffix:°/s") var turn_rate: float = PI
## For a ship with no thrusters; 0 for no limit.
@export_range(0, 1000, 0.01, "or_greater") var max_speed: float = 0

## The stick's push along each of the parent's axes, from -1 to 1.
var stick_move: Vector3 = Vector3.ZERO
## The stick's turn about each of the parent's axes, from -1 to 1. A 2D ship turns about z.
var stick_turn: Vector3 = Vector3.ZERO
## The last tick's controls, for flames and displays. Null while it follows the stick.
var manoeuvre: SkuaManoeuvre

var _craft: SkuaCraft
var _rig := _Rig.new()
var _orders := _Orders.new(self)
var _mooring := _Mooring.new()
var _level := _LevelSensor.new()
var _watch: _Watch
var _avoid_memory := SkuaAvoidMemory.new()
var _aloft_memory := SkuaAloftMemory.new()
var _is_new_order: bool = true
var _has_arrived: bool = false
var _was_stuck: bool = false
var _path: PackedVector3Array = []


## Starts the present order afresh, as from the first point of a route. A new order or target does this itself.
func restart() -> void:
	_is_new_order = true


func _enter() -> void:
	get_parent().add_to_group(SkuaGravityPlanet.PULLED_GROUP)


func _step(dt: float) -> void:
	if not _read_body():
		return
	var rigid := _body as _RigidBody
	var has_thrusters: bool = rigid != null and _rig.update(rigid)
	var hull: SkuaRigidBody = _rig.describe(rigid) if has_thrusters else null
	if has_thrusters and hull == null:
		return
	_craft = _describe_craft(hull)
	_orders.attack = null
	if order not in [Order.LAND, Order.LAUNCH, Order.COAST]:
		_mooring.release()
	if order == Order.STICK:
		manoeuvre = null
		_follow_stick(hull, dt)
		return
	manoeuvre = _decide(dt)
	if order == Order.LAND and _watch != null and manoeuvre.arrived and not _has_arrived:
		_mooring.moor(_body, target)
	var has_landed: bool = order == Order.LAND and (manoeuvre.arrived or _has_arrived)
	if _mooring.holds(_craft, Vector3.ZERO if has_landed else manoeuvre.thrust, dt):
		_mooring.carry(_body, dt)
		if hull != null:
			_rig.fire(rigid, Vector3.ZERO, Vector3.ZERO, dt)
	elif hull != null:
		var effort: SkuaEffort = Skua.effort_for(hull, _rig.limits, _craft, manoeuvre, dt)
		_rig.fire(rigid, effort.force, effort.torque, dt)
	elif manoeuvre.status != Skua.STATUS_INVALID:
		_body.turn_to(_upright(_Space.pointed(_body.basis, _forward(), manoeuvre.heading), dt), dt)
		_accelerate(manoeuvre, dt)
	_announce(dt)


func _describe_craft(hull: SkuaRigidBody) -> SkuaCraft:
	var craft: SkuaCraft
	if hull != null:
		craft = Skua.craft_of(hull, _rig.limits, _body.position, _forward())
	else:
		craft = SkuaCraft.new()
		craft.position = _body.position
		craft.velocity = _body.velocity
		craft.heading = _body.basis * _forward()
		craft.acceleration = acceleration
		craft.reverse_acceleration = strafe_acceleration
		craft.side_acceleration = strafe_acceleration
		craft.max_speed = max_speed
	if _is_2d():
		craft.plane_normal = _plane_normal()
	craft.turn_rate = turn_rate
	craft.drag = _body.damping
	craft.gravity = _body.gravity
	if not _world.planets.is_empty():
		var state := SkuaOrbitState.new()
		state.position = _body.position
		state.velocity = _body.velocity
		craft.gravity += Skua.planet_pull(state, _world.planets)
	var marker: SkuaTarget = _marker_of(get_parent())
	if marker != null:
		craft.radius = marker.radius
		# Other pilots then allow for it to swerve, and share the dodging with it.
		marker._obstacle.agility = 0.0 if order == Order.COAST else craft.acceleration
	return craft


func _marker_of(node: Node) -> SkuaTarget:
	return _world.targets.get(_Watch.id_of(node))


func _needs_target() -> bool:
	return order not in [Order.COAST, Order.HOLD, Order.STICK, Order.ATTACK, Order.WANDER, Order.FLOCK]


func _decide(dt: float) -> SkuaManoeuvre:
	_watch = _watch_for(_goal_node(), _watch)
	if _is_new_order:
		_begin_order()
	if order == Order.COAST or (_needs_target() and _watch == null):
		return Skua.make_burn(_craft, Vector3.ZERO, dt)
	var goal := SkuaGoal.new()
	goal.position = _orders.start_point
	if _watch != null:
		_watch.update(dt)
		goal = _watch.as_goal()
	var result: SkuaManoeuvre = _orders.carry_out(_craft, goal, _watch, dt)
	# In a docking corridor, a dodge could only take it into the station. A lander must not dodge the ground.
	if keep_clear and result.phase != Skua.PILOT_PHASE_DOCKING and order not in [Order.LAND, Order.LAUNCH]:
		result = _keep_clear(result, dt)
	if order not in _ORDERS_AMONG_PLANETS and not _world.planets.is_empty():
		var aloft := SkuaAloftSettings.new()
		var has_no_goal: bool = order in _ORDERS_WITHOUT_GOAL or _orders.attack != null
		aloft.stop = not has_no_goal and order != Order.INTERCEPT
		if has_no_goal:
			goal.position = _craft.position
		result = Skua.keep_aloft(_craft, result, goal, _world.planets, _aloft_memory, dt, aloft)
	return result


func _keep_clear(plan: SkuaManoeuvre, dt: float) -> SkuaManoeuvre:
	if level_mask == 0:
		return Skua.keep_clear(_craft, plan, _obstacles(), _avoid_memory, dt, avoidance)
	var probing := SkuaProbeSettings.new()
	probing.radius = _craft.radius
	probing.range = Skua.keep_clear_range(_craft, plan, 0, 0, avoidance)
	probing.plane_normal = _plane_normal()
	var wanted: Vector3 = _craft.velocity + plan.first_burn.change
	var ignored: Node = _watch.node if _is_approaching() else null
	var walls: Array[SkuaShape] = _level.sense(get_parent(), ignored, level_mask, _craft.velocity, wanted, probing, dt)
	return Skua.keep_clear_of_shapes(_craft, plan, _obstacles(), walls, _avoid_memory, dt, avoidance)


# Whether the order keeps its own distance from its target, which is then not an obstacle.
func _is_approaching() -> bool:
	return order == Order.ARRIVE or order == Order.INTERCEPT


# The node whose motion the order depends on. For a dock, that is the berth's station.
func _goal_node() -> Node:
	if not (_needs_target() or order in [Order.ATTACK, Order.WANDER]) or not _Space.is_alive(target):
		return null
	return target.get_parent() if order == Order.DOCK and _Space.is_spatial(target.get_parent()) else target


func _begin_order() -> void:
	_is_new_order = false
	_has_arrived = false
	_reported = ""
	_orders.begin(_craft, _watch)
	_avoid_memory.reset()
	_aloft_memory.reset()


# The shot leaves from where the ship was at the start of the tick, which is what _body still holds.
func _fire(dt: float) -> void:
	var parent: Node = get_parent()
	var nose: Vector3 = _body.basis * _forward()
	var muzzle: Vector3 = _body.position + nose * _orders.fighting.firing.gun.barrel_length
	var speed: float = _orders.fighting.firing.gun.speed
	var velocity: Vector3 = nose if speed == 0 else _craft.velocity + nose * speed
	_orders.fighting.firing.fire(parent, _world, muzzle, velocity, _LONGEST_SHOT, dt)
	fired.emit(_Space.vector_for(parent, muzzle), _Space.vector_for(parent, velocity))


func _obstacles() -> Array[SkuaObstacle]:
	var obstacles: Array[SkuaObstacle] = _world.obstacles.duplicate()
	for node: Node in [get_parent(), _watch.node] if _is_approaching() else [get_parent()]:
		if _marker_of(node) != null:
			obstacles.erase(_marker_of(node)._obstacle)
	return obstacles


# In 3D, rolls the ship's up towards the world's, at half its turn rate.
func _upright(basis: Basis, dt: float) -> Basis:
	if _is_2d():
		return basis
	var upright: SkuaUpright = Skua.hold_upright(basis * _forward(), basis * _up(), Vector3.UP, turn_rate / 2, dt)
	return Basis(basis * _forward(), upright.angular_velocity.dot(basis * _forward()) * dt) * basis


func _accelerate(controls: SkuaManoeuvre, dt: float) -> void:
	var rigid := _body as _RigidBody
	if rigid == null:
		_body.move_at(Skua.move_craft(_craft, controls, dt).velocity, dt)
		return
	var thrust: Vector3 = controls.thrust
	if max_speed > 0:
		thrust = ((_body.velocity + thrust * dt).limit_length(max_speed) - _body.velocity) / dt
	rigid.push(thrust * rigid.mass)


func _follow_stick(hull: SkuaRigidBody, dt: float) -> void:
	var move: Vector3 = (Vector3(stick_move.x, stick_move.y, 0) if _is_2d() else stick_move).clampf(-1, 1)
	var turn: Vector3 = (Vector3(0, 0, stick_turn.z) if _is_2d() else stick_turn).clampf(-1, 1)
	if hull != null:
		var effort: SkuaEffort = Skua.follow_stick(hull, _rig.limits, move, turn, dt, stick)
		_rig.fire(_body as _RigidBody, effort.force, effort.torque, dt)
		return
	var ahead: Vector3 = _forward() * maxf(move.dot(_forward()), 0)
	var controls := SkuaManoeuvre.new()
	controls.heading = _craft.heading
	controls.thrust = _body.basis * (ahead * acceleration + (move - ahead) * strafe_acceleration)
	var turned: Basis = _body.basis
	if not turn.is_zero_approx():
		turned *= Basis(turn.normalized(), turn.length() * turn_rate * dt)
	_body.turn_to(turned, dt)
	_accelerate(controls, dt)


# The signals come last in a tick, because their handlers often give a new order.
func _announce(dt: float) -> void:
	if _orders.attack != null and _orders.attack.fire and _orders.fighting.firing.is_ready():
		_fire(dt)
	var is_travelling: bool = _orders.attack == null and (_watch != null or order == Order.HOLD)
	var is_arrived: bool = is_travelling and manoeuvre.arrived
	var has_just_arrived: bool = is_arrived and not _has_arrived
	_has_arrived = _has_arrived or is_arrived
	var has_just_stuck: bool = manoeuvre.stuck and not _was_stuck
	_was_stuck = manoeuvre.stuck
	if _needs_target() and _watch == null:
		_report("it has no target")
	elif manoeuvre.status == Skua.STATUS_INVALID:
		_report("a setting is out of range, or the target does not suit the order")
	else:
		var is_beyond_it: bool = is_travelling and manoeuvre.status == Skua.STATUS_UNREACHABLE
		_report("the ship cannot meet the order" if is_beyond_it else "")
	if has_just_arrived:
		arrived.emit()
	if has_just_stuck:
		stuck.emit()


func _draw_debug() -> void:
	if manoeuvre == null or _world == null or order == Order.COAST or _orders.attack != null:
		return
	if Engine.get_process_frames() % _PREVIEW_FRAMES == 0:
		_path = _orders.preview(_craft)
	_lines.path(_path, Color.GREEN)


func _warnings() -> PackedStringArray:
	var warnings: PackedStringArray = super() + _target_warnings(target)
	if not is_instance_valid(target):
		if _needs_target():
			warnings.append("This order needs a target.")
	elif order in [Order.ORBIT, Order.LAUNCH] and _Space.child_of_type(target, SkuaGravityPlanet) == null:
		warnings.append("To be orbited, the target needs a SkuaGravityPlanet.")
	elif order == Order.DOCK and _Space.child_of_type(target.get_parent(), SkuaTarget) == null:
		warnings.append("The berth's parent is the station, and needs a SkuaTarget to give it a radius.")
	elif order == Order.FORMATION and _Space.child_of_type(target, SkuaFormationLeader) == null:
		warnings.append("To lead a formation, the target needs a SkuaFormationLeader.")
	elif order in [Order.FLY_ROUTE, Order.PATROL] and _Orders.route_points(target).is_empty():
		warnings.append("The route is empty. The target must be a Path, or have a child at each point.")
	return warnings
