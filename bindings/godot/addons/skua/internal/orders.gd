## Carries out a pilot's order: each is one of Skua's functions, with its arguments taken from the scene.

const Space := preload("space.gd")
const Watch := preload("watch.gd")
const World := preload("world.gd")
const Fighting := preload("fighting.gd")

const PATH_POINTS: int = 64
## A ship flocks with those within this many spacings.
const FLOCK_SIGHT: float = 4

var fighting := Fighting.new()
## Null unless it fought in this tick.
var attack: SkuaAttack
## Where the ship was when it was given the order.
var start_point: Vector3

var _pilot: SkuaPilot
var _memory := SkuaPilotMemory.new()
var _orbit_memory := SkuaOrbitMemory.new()
var _leader_basis: Basis
var _seed: int = randi()


func _init(pilot: SkuaPilot) -> void:
	_pilot = pilot


## A Path's points, or else the positions of a node's children.
static func route_points(route: Node) -> PackedVector3Array:
	var points: PackedVector3Array = []
	if route is Path2D and (route as Path2D).curve != null:
		var path_2d: Path2D = route
		for index: int in path_2d.curve.point_count:
			points.append(Space.to_3d(path_2d.to_global(path_2d.curve.get_point_position(index))))
	elif route is Path3D and (route as Path3D).curve != null:
		var path: Path3D = route
		for index: int in path.curve.point_count:
			points.append(path.to_global(path.curve.get_point_position(index)))
	else:
		for child: Node in route.get_children().filter(Space.is_spatial):
			points.append(Space.position_of(child))
	return points


## `watch` follows the order's target, and is null if it has none.
func begin(craft: SkuaCraft, watch: Watch) -> void:
	start_point = craft.position
	_leader_basis = Basis.IDENTITY if watch == null else Space.basis_of(watch.node)
	_memory.reset()
	_orbit_memory.reset()
	fighting.reset()


func carry_out(craft: SkuaCraft, goal: SkuaGoal, watch: Watch, dt: float) -> SkuaManoeuvre:
	if _pilot.order == SkuaPilot.Order.ATTACK or _pilot.order == SkuaPilot.Order.ESCORT:
		attack = _fight(craft, goal, watch, dt)
		if attack != null:
			_memory.reset()
			return attack.manoeuvre
	match _pilot.order:
		SkuaPilot.Order.ATTACK:
			return Skua.make_burn(craft, Vector3.ZERO, dt)
		SkuaPilot.Order.INTERCEPT:
			return Skua.intercept(craft, goal, _memory, dt, _pilot.approach)
		SkuaPilot.Order.FOLLOW, SkuaPilot.Order.ESCORT:
			return _follow(craft, goal, dt)
		SkuaPilot.Order.FLY_ROUTE:
			return _fly_route(craft, dt)
		SkuaPilot.Order.FLEE:
			return Skua.flee(craft, goal, _memory, dt)
		SkuaPilot.Order.DOCK:
			return _dock(craft, goal, watch.node, dt)
		SkuaPilot.Order.ORBIT:
			return Skua.enter_orbit(craft, _pilot._world.planets, _orbit_goal(), _orbit_memory, dt)
		SkuaPilot.Order.LAUNCH:
			return Skua.launch(craft, _pilot._world.planets, _orbit_goal(), _orbit_memory, dt)
		SkuaPilot.Order.LAND:
			return _land(craft, goal, dt)
		SkuaPilot.Order.FORMATION:
			return _keep_formation(craft, goal, dt)
		SkuaPilot.Order.WANDER:
			return _wander(craft, goal.position, dt)
		SkuaPilot.Order.PATROL:
			return _patrol(craft, dt)
		SkuaPilot.Order.FLOCK:
			return _flock(craft, dt)
		SkuaPilot.Order.CIRCLE:
			return Skua.circle(craft, goal, _memory, dt, _pilot.circling)
	return Skua.rendezvous(craft, goal, _memory, dt, _paced_approach())


## The path ahead, for the debug drawing.
func preview(craft: SkuaCraft) -> PackedVector3Array:
	var positions: PackedVector3Array = []
	var lands_on_planet: bool = _pilot.order == SkuaPilot.Order.LAND and _planet_under_target() >= 0
	if lands_on_planet or _pilot.order in [SkuaPilot.Order.ORBIT, SkuaPilot.Order.LAUNCH]:
		positions.resize(PATH_POINTS)
		var plan: SkuaOrbitPlan = Skua.preview_orbit(craft, _pilot._world.planets, _orbit_memory, positions)
		return positions if plan.status != Skua.STATUS_INVALID else PackedVector3Array()
	var points: Array[SkuaPathPoint] = []
	points.resize(PATH_POINTS)
	for index: int in Skua.preview_flight(craft, _memory, points).point_count:
		positions.append(points[index].position)
	return positions


# The pilot's approach, slowed to its wingmen's pace if it leads a formation.
func _paced_approach() -> SkuaApproachSettings:
	var leader: SkuaFormationLeader = Space.child_of_type(_pilot.get_parent(), SkuaFormationLeader)
	if leader == null or leader.formation == null or leader.formation.pace == 0:
		return _pilot.approach
	var paced: SkuaApproachSettings = SkuaApproachSettings.new()
	if _pilot.approach != null:
		paced = _pilot.approach.duplicate()
	if paced.closing_speed == 0 or leader.formation.pace < paced.closing_speed:
		paced.closing_speed = leader.formation.pace
	return paced


func _follow(craft: SkuaCraft, leader: SkuaGoal, dt: float) -> SkuaManoeuvre:
	var basis: Basis = Space.basis_of(_pilot.target)
	var turn: Vector3 = _spin_of(_pilot.target, dt)
	var place: Vector3 = Vector3(_pilot.offset.x, _pilot.offset.y, 0) if _pilot._is_2d() else _pilot.offset
	return Skua.follow(craft, leader, place, basis.get_rotation_quaternion(), turn, _memory, dt, _pilot.approach)


func _keep_formation(craft: SkuaCraft, goal: SkuaGoal, dt: float) -> SkuaManoeuvre:
	var leader: SkuaFormationLeader = Space.child_of_type(_pilot.target, SkuaFormationLeader)
	var wingman: SkuaWingman = null if leader == null else leader._join(_pilot, craft)
	var idle: SkuaManoeuvre = Skua.make_burn(craft, Vector3.ZERO, dt)
	if leader == null or (wingman != null and leader.formation.status == Skua.STATUS_INVALID):
		idle.status = Skua.STATUS_INVALID
		return idle
	if wingman == null:
		return idle
	var turn: Vector3 = leader.formation.frame_angular_velocity
	return Skua.follow(craft, goal, wingman.offset, leader.formation.frame, turn, _memory, dt, _pilot.approach)


func _fly_route(craft: SkuaCraft, dt: float) -> SkuaManoeuvre:
	var route := SkuaRouteSettings.new()
	route.approach = _paced_approach()
	route.loop = _pilot.loop
	route.corridor = _pilot.corridor
	return Skua.fly_route(craft, route_points(_pilot.target), _memory, dt, route)


func _patrol(craft: SkuaCraft, dt: float) -> SkuaManoeuvre:
	var patrol := SkuaPatrolSettings.new()
	patrol.approach = _paced_approach()
	patrol.loop = _pilot.loop
	patrol.pause = _pilot.pause
	return Skua.patrol(craft, route_points(_pilot.target), _memory, dt, patrol)


func _wander(craft: SkuaCraft, centre: Vector3, dt: float) -> SkuaManoeuvre:
	var own: SkuaWanderSettings = SkuaWanderSettings.new() if _pilot.wandering == null else _pilot.wandering.duplicate()
	own.seed += _seed
	return Skua.wander(craft, centre, _memory, dt, own)


func _flock(craft: SkuaCraft, dt: float) -> SkuaManoeuvre:
	var settings: SkuaFlockSettings = SkuaFlockSettings.new() if _pilot.flocking == null else _pilot.flocking
	var own: SkuaTarget = _pilot._marker_of(_pilot.get_parent())
	var team: int = 0 if own == null else own.team
	var mates: Array[SkuaObstacle] = []
	for marker: SkuaTarget in _pilot._world.targets.values():
		var is_near: bool = marker._obstacle.position.distance_to(craft.position) < FLOCK_SIGHT * settings.spacing
		if is_near and marker != own and marker.team == team and marker._obstacle.agility > 0:
			mates.append(marker._obstacle)
	return Skua.flock(craft, mates, _memory, dt, settings)


func _dock(craft: SkuaCraft, goal: SkuaGoal, station: Node, dt: float) -> SkuaManoeuvre:
	var berth: Vector3 = Space.position_of(_pilot.target) - Space.position_of(station)
	var axis: Vector3 = Space.basis_of(_pilot.target) * Space.default_forward(_pilot.target)
	var docking: SkuaDockSettings = SkuaDockSettings.new() if _pilot.docking == null else _pilot.docking.duplicate()
	docking.angular_velocity = _spin_of(station, dt)
	return Skua.dock(craft, goal, berth, axis, _memory, dt, docking)


# The angular velocity of the node that the order watches. Call it once a tick.
func _spin_of(node: Node, dt: float) -> Vector3:
	var before: Basis = _leader_basis
	_leader_basis = Space.basis_of(node)
	return Space.turn_between(before, _leader_basis) / dt


# Among the world's planets; -1 if the node is not one.
func _planet_index(node: Node) -> int:
	var planet: SkuaGravityPlanet = Space.child_of_type(node, SkuaGravityPlanet)
	return -1 if planet == null else _pilot._world.planets.find(planet._planet)


func _planet_under_target() -> int:
	return _planet_index(_pilot.target.get_parent()) if Space.is_alive(_pilot.target) else -1


func _orbit_goal() -> SkuaOrbitGoal:
	var orbit := SkuaOrbitGoal.new()
	orbit.planet = _planet_index(_pilot.target)
	orbit.radius = _pilot.orbit_radius
	return orbit


func _land(craft: SkuaCraft, pad: SkuaGoal, dt: float) -> SkuaManoeuvre:
	var site := SkuaLandingSite.new()
	site.planet = _planet_under_target()
	if site.planet < 0:
		return Skua.land(craft, pad, _memory, dt, _pilot.landing)
	var planet: SkuaPlanet = _pilot._world.planets[site.planet]
	site.direction = Space.position_of(_pilot.target) - Space.position_of(_pilot.target.get_parent())
	site.angular_velocity = _spin_of(_pilot.target, dt)
	site.height = maxf(site.direction.length() - planet.radius, 0)
	return Skua.land_on_planet(craft, _pilot._world.planets, site, _orbit_memory, dt, _pilot.landing)


# Null if there is no one to fight.
func _fight(craft: SkuaCraft, goal: SkuaGoal, watch: Watch, dt: float) -> SkuaAttack:
	var ship: Node = _pilot.get_parent()
	var world: World = _pilot._world
	fighting.firing.update(_pilot.gun, ship, dt)
	var own: SkuaTarget = _pilot._marker_of(ship)
	var opponents: Array[SkuaOpponent] = []
	var spared: Array[SkuaObstacle] = _pilot._obstacles()
	var enemies: Array[SkuaTarget] = []
	if _pilot.order == SkuaPilot.Order.ATTACK and watch != null:
		opponents.append(fighting.opponent_of(watch.node, goal.velocity, goal.radius))
		if _pilot._marker_of(watch.node) != null:
			spared.erase(_pilot._marker_of(watch.node)._obstacle)
	else:
		var within: float = _pilot.guard_range if _pilot.order == SkuaPilot.Order.ESCORT else 0.0
		enemies = fighting.enemies(world, ship, 0 if own == null else own.team, goal.position, within)
	for enemy: SkuaTarget in enemies:
		if watch == null or enemy.get_parent() != watch.node:
			opponents.append(fighting.opponent_of(enemy.get_parent(), enemy._contact.velocity, enemy.radius))
			spared.erase(enemy._obstacle)
	if opponents.is_empty():
		return null
	if watch != null:
		_leader_basis = Space.basis_of(watch.node)
	return fighting.attack(craft, opponents, spared, world.shots_at(ship), _pilot.combat, dt)
