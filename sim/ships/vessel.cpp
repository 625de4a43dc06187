#include "sim/ships/vessel.h"

#include <algorithm>
#include <array>

#include "sim/scenario.h"
#include "sim/ships/planets.h"
#include "skua/vector.h"

namespace skua::sim {
namespace {

constexpr double seconds_between_warnings = 5;

Vec3 plane_normal(const Ship& ship, const World& world) {
  return unit(ship.craft.up, unit(world.scenario().up, {0, 0, 1}));
}

}  // namespace

Quat spun_by(const Body& body, double time) { return rotation(body.spin * time); }

Vessel::Vessel(const Ship& description, World& world, const Gunfire& all_gunfire, Traffic& all_traffic)
    : ship(description), gunfire(all_gunfire), traffic(all_traffic), craft(description.craft) {
  Body& body = world.body(ship.body);
  if (body.heading == Vec3{}) body.heading = ship.hull ? ship.nose : unit(body.velocity, {1, 0, 0});
  craft.radius = std::max(body.radius, body.length / 2);
  craft.world_size = world.scenario().wrap;
  craft.up = plane_normal(ship, world);
  if (ship.hull)
    thruster_body.emplace(*ship.hull, attitude_for(ship.nose, body.heading, craft.up),
                          craft.angular_velocity);
  const int32_t delay = world.scenario().conditions.delay;
  commands_ = {delay, {}};
  efforts_ = {delay, {}};
}

Goal Vessel::goal(const World& world, BodyIndex other) const {
  // Every player can work out where a planet is.
  const Body& body = world.body(other).kind == BodyKind::planet ? world.body(other) : world.seen(other);
  return {world.near(body.position, craft.position), body.velocity, body.acceleration, body.radius};
}

Manoeuvre Vessel::follow_stick_input(const Stick& stick, double dt) {
  avoids = false;
  if (thruster_body)
    effort = follow_stick(thruster_body->hull.body, thruster_body->limits, stick.move, stick.turn, dt,
                          stick.settings);
  return {.status = effort ? effort->status : Status::ok, .facing = craft.heading, .heading = craft.heading};
}

void Vessel::latch(const World& world, BodyIndex other) {
  const Vec3 offset = craft.position - world.near(world.body(other).position, craft.position);
  latch_ = {other, rotate(spun_by(world.body(other), -world.time()), offset)};
}

void Vessel::set_down(World& world, BodyIndex ground, Vec3 position, Vec3 up) {
  const Body still;
  const Body& under = ground == no_body ? still : world.body(ground);
  const Vec3 offset = position - world.near(under.position, position);
  const Quat back = spun_by(under, -world.time());
  latch_ = {ground, rotate(back, offset), rotate(back, up)};
  craft.velocity = under.velocity + cross(under.spin, offset);
}

void Vessel::start(Order order) {
  order_ = std::move(order);
  memory = {};
  avoidance_ = {};
  manoeuvre = {};
  has_arrived_ = has_reported_failure_ = has_reported_stuck_ = false;
  if (!is_grounded()) latch_.reset();
}

void Vessel::start_due_order(World& world) {
  if (ship.controls && ship.controls->order) {
    start(std::exchange(ship.controls->order, {}));
    next_order_ = ship.orders.size();
  }
  if (next_order_ == ship.orders.size()) return;
  const TimedOrder& next = ship.orders[next_order_];
  const bool is_due =
      next.at ? *next.at <= world.time() + world.step() / 2 : next_order_ == 0 || has_arrived_;
  if (!is_due) return;
  start(next.order);
  ++next_order_;
}

void Vessel::update_craft(World& world, bool world_is_flat) {
  const Body& body = world.body(ship.body);
  if (thruster_body) {
    thruster_body->take_damage(world, ship.body);
    thruster_body->hull.body.velocity = body.velocity;
    const Craft previous = craft;
    craft = craft_of(thruster_body->hull.body, thruster_body->limits, body.position, ship.nose);
    craft.turn_rate = previous.turn_rate;
    craft.max_speed = previous.max_speed;
    craft.drag = previous.drag;
    craft.light_speed = previous.light_speed;
    craft.command_delay = previous.command_delay;
    craft.delta_v = previous.delta_v;
    craft.radius = previous.radius;
    craft.world_size = previous.world_size;
  } else {
    craft.heading = body.heading;
    const Vec3 normal = plane_normal(ship, world);
    const bool flat = ship.flat.value_or(world_is_flat && dot(body.heading, normal) == 0);
    craft.plane_normal = flat ? normal : Vec3{};
    if (flat) craft.up = normal;
  }
  craft.position = body.position;
  craft.velocity = body.velocity;
  craft.gravity = ship.craft.gravity + gravity_at(world, body.position, body.velocity);
}

void Vessel::reset_order_fields(const World& world) {
  avoids = ship.avoids && order_ && !latch_;
  fires = false;
  ignored = no_body;
  effort.reset();
  order_marks.clear();
  keeps_aloft = avoids && !world.scenario().fleet.planets.empty();
  destination.reset();
  stays_at_destination = false;
  draw = nullptr;
}

void Vessel::decide(World& world, bool world_is_flat) {
  update_craft(world, world_is_flat);
  start_due_order(world);
  reset_order_fields(world);
  const Manoeuvre before = manoeuvre;
  if (ship.controls && ship.controls->stick) {
    manoeuvre = follow_stick_input(*ship.controls->stick, world.step());
  } else if (order_) {
    manoeuvre = order_(world, *this);
    if (keeps_aloft && avoids) apply_keep_aloft(world);
    report(world, before);
  } else {
    manoeuvre = make_burn(craft, {}, world.step());
    effort.emplace();
  }
  if (is_grounded()) {
    // To touch the ground that it stands on is no crash.
    ignored = latch_->body;
    manoeuvre.phase = PilotPhase::docking;
    avoids = false;
  }
}

void Vessel::apply_keep_aloft(World& world) {
  const NearbyPlanets planets(world, craft.position);
  // An order that targets a planet either rams it, or stops short of the ground by itself.
  const bool targets_planet = planets.index_of(ignored) >= 0;
  if (targets_planet && !stays_at_destination) return;
  const bool has_destination = destination && !targets_planet;
  manoeuvre = keep_aloft(craft, manoeuvre, has_destination ? *destination : Goal{craft.position},
                         planets.data(), planets.count(), aloft_, world.step(),
                         {ship.avoidance.clearance, has_destination && stays_at_destination});
  if (manoeuvre.phase == PilotPhase::avoiding) manoeuvre.obstacle = -1;
}

void Vessel::report(World& world, const Manoeuvre& before) {
  if (manoeuvre.arrived && !has_arrived_) world.report({world.time(), "arrived", ship.body, ignored});
  has_arrived_ = has_arrived_ || manoeuvre.arrived;
  steps_since_arrival_ += has_arrived_ ? 1 : 0;
  steps_on_station_ += manoeuvre.arrived ? 1 : 0;
  // A failure is reported only if it lasts for two steps, since one step's may be a glitch.
  if (manoeuvre.status >= Status::unreachable && before.status == manoeuvre.status &&
      !has_reported_failure_) {
    world.report({world.time(), status_name(manoeuvre.status), ship.body, ignored});
    has_reported_failure_ = true;
  }
}

const std::vector<Shape>& Vessel::sense_walls(const World& world) {
  const double range = ship.ray_count > 0 ? keep_clear_range(craft, manoeuvre, 0, 0, ship.avoidance) : 0;
  return wall_sensor_.sense(traffic.walls, ship.ray_count, craft.position, craft.velocity,
                            craft.velocity + manoeuvre.first_burn.change, world.step(),
                            {craft.radius, range, craft.plane_normal});
}

void Vessel::keep_clear_of(World& world, const std::vector<BodyIndex>& others) {
  std::vector<Obstacle> obstacles;
  obstacles.reserve(others.size());
  for (const BodyIndex other : others) {
    const Goal seen = goal(world, other);
    obstacles.push_back({seen.position, seen.velocity, seen.acceleration,
                         std::max(seen.radius, world.body(other).length / 2),
                         world.body(other).kind == BodyKind::ship ? craft.acceleration : 0});
  }
  const std::vector<Shape>& walls = sense_walls(world);
  manoeuvre = keep_clear_of_shapes(craft, manoeuvre, obstacles.data(), static_cast<int32_t>(obstacles.size()),
                                   walls.data(), static_cast<int32_t>(walls.size()), avoidance_, world.step(),
                                   ship.avoidance);
  if (manoeuvre.stuck && !has_reported_stuck_) world.report({world.time(), "stuck", ship.body});
  has_reported_stuck_ = has_reported_stuck_ || manoeuvre.stuck;
  if (manoeuvre.collision_warning && world.time() >= next_warning_) {
    BodyIndex other = manoeuvre.obstacle < 0 ? ignored : no_body;
    if (manoeuvre.obstacle >= 0 && manoeuvre.obstacle < std::ssize(others))
      other = others[static_cast<std::size_t>(manoeuvre.obstacle)];
    world.report({world.time(), "collision_warning", ship.body, other});
    next_warning_ = world.time() + seconds_between_warnings;
  }
}

void Vessel::move_with_latch(World& world, Vec3 heading) {
  Body& body = world.body(ship.body);
  const Body still;
  const Body& holder = latch_->body == no_body ? still : world.body(latch_->body);
  const Vec3 offset = rotate(spun_by(holder, world.time() + world.step()), latch_->offset);
  const Quat turn = spun_by(holder, world.step());
  body.position = world.near(holder.position + offset, craft.position);
  body.velocity = holder.velocity + cross(holder.spin, offset);
  body.heading = rotate(turn, heading);
  body.throttle = 0;
  craft.up = rotate(turn, craft.up);
  if (!thruster_body) return;
  RigidBody& hull = thruster_body->hull.body;
  hull.attitude = turn * hull.attitude;
  body.heading = rotate(hull.attitude, ship.nose);
  if (is_grounded() && !manoeuvre.arrived) return;
  std::fill(thruster_body->firings.begin(), thruster_body->firings.end(), Firing{});
  hull.angular_velocity = {};
}

bool Vessel::lifts_off(const World& world, const Manoeuvre& applied) const {
  const Body still;
  const Body& ground = latch_->body == no_body ? still : world.body(latch_->body);
  const Vec3 up = rotate(spun_by(ground, world.time()), latch_->up);
  return craft.delta_v >= 0 && dot(applied.thrust + craft.gravity - ground.acceleration, up) > 0 &&
         dot(applied.thrust, up) > 0;
}

/// The second half of a velocity Verlet step. Using the mean of the gravity at both ends of the step keeps an
/// orbit's energy.
void Vessel::correct_for_gravity(const World& world, Body& body) const {
  const OrbitState error = verlet_error(world, {craft.position, craft.velocity}, body.position);
  if (craft.max_speed == 0 && craft.light_speed == 0) {
    body.position += error.position;
    body.velocity += error.velocity;
  }
  const Vec3 end_gravity = ship.craft.gravity + gravity_at(world, body.position, body.velocity);
  const Vec3 velocity = body.velocity + (end_gravity - craft.gravity) * (world.step() / 2);
  const double speed = length(velocity);
  if (!(speed < max_ship_speed)) return;
  body.velocity =
      craft.max_speed > 0 && speed > craft.max_speed ? velocity * (craft.max_speed / speed) : velocity;
}

/// What the ship really does in this step, under the scenario's delay and power.
Manoeuvre Vessel::apply_commands(const World& world) {
  const Conditions& conditions = world.scenario().conditions;
  const double dt = world.step();
  if (!thruster_body) {
    if (conditions.delay == 0 && conditions.power == 1) return manoeuvre;
    return actuate(craft, commands_.pass(command_for(craft, manoeuvre, dt)), conditions.power, dt);
  }
  const Effort wanted =
      effort ? *effort : effort_for(thruster_body->hull.body, thruster_body->limits, craft, manoeuvre, dt);
  Manoeuvre applied = manoeuvre;
  applied.thrust = thruster_body->fire(efforts_.pass(wanted), dt, conditions.power);
  const double full_thrust = craft.acceleration * conditions.power;
  applied.throttle =
      full_thrust > 0 ? std::clamp(dot(applied.thrust, craft.heading) / full_thrust, -1.0, 1.0) : 0;
  return applied;
}

void Vessel::move(World& world) {
  Body& body = world.body(ship.body);
  const double dt = world.step();
  if (latch_ && (!is_grounded() || manoeuvre.arrived)) {
    // The commands that are still on their way are lost.
    commands_ = {world.scenario().conditions.delay, {}};
    efforts_ = {world.scenario().conditions.delay, {}};
    craft.angular_velocity = {};
    return move_with_latch(world, body.heading);
  }
  const Manoeuvre applied = apply_commands(world);
  if (latch_ && !lifts_off(world, applied)) {
    // On the ground, a ship can still turn to point up.
    craft.angular_velocity = applied.angular_velocity;
    return move_with_latch(world, applied.heading);
  }
  latch_.reset();
  // The world wraps bodies itself, once contacts have been swept.
  Craft unwrapped = craft;
  unwrapped.world_size = {};
  const Craft next = move_craft(unwrapped, applied, dt);
  body.position = next.position;
  body.velocity = next.velocity;
  if (!world.scenario().fleet.planets.empty()) correct_for_gravity(world, body);
  body.heading = thruster_body ? rotate(thruster_body->hull.body.attitude, ship.nose) : next.heading;
  body.throttle = applied.throttle;
  craft.position = body.position;
  craft.velocity = body.velocity;
  craft.heading = next.heading;
  craft.angular_velocity = next.angular_velocity;
  craft.up = next.up;
  delta_v_ += craft.delta_v == 0 ? length(applied.thrust) * dt
                                 : std::max(craft.delta_v, 0.0) - std::max(next.delta_v, 0.0);
  craft.delta_v = next.delta_v;
}

void Vessel::mark_path(Vec3 position, std::vector<Mark>& marks) const {
  constexpr std::size_t max_points = 80;
  std::array<PathPoint, max_points> points;
  Craft now = craft;
  now.position = position;
  const auto count =
      static_cast<std::size_t>(preview_flight(now, memory, points.data(), points.size()).point_count);
  Mark path{ship.body, "path"};
  for (std::size_t i = 0; i < count; ++i) {
    path.points.push_back(points[i].position);
    path.numbers.push_back(points[i].throttle);
  }
  if (count > 0) marks.push_back(std::move(path));
}

void Vessel::mark_thrusters(const ThrusterBody& source, Vec3 position, std::vector<Mark>& marks) const {
  const Hull& hull = source.hull;
  const Quat attitude = hull.body.attitude;
  marks.push_back({ship.body, "attitude", {}, {attitude.x, attitude.y, attitude.z, attitude.w}});
  Mark thrusters{ship.body, "thrusters"};
  for (std::size_t i = 0; i < source.firings.size(); ++i) {
    thrusters.points.push_back(position + rotate(attitude, hull.thrusters[i].position - hull.centre));
    thrusters.points.push_back(rotate(attitude, source.firings[i].force));
    thrusters.numbers.push_back(source.firings[i].throttle);
  }
  marks.push_back(std::move(thrusters));
}

void Vessel::mark(const World& world, std::vector<Mark>& marks) const {
  constexpr std::array phases{"coasting", "boosting", "braking", "holding", "docking", "dodging"};
  const Vec3 position = world.body(ship.body).position;
  marks.push_back(
      {ship.body, "state", {}, {manoeuvre.time_to_go}, phases[static_cast<std::size_t>(manoeuvre.phase)]});
  marks.insert(marks.end(), order_marks.begin(), order_marks.end());
  if (draw) {
    draw(world, *this, marks);
  } else if (std::none_of(order_marks.begin(), order_marks.end(),
                          [](const Mark& each) { return each.kind == "path"; })) {
    mark_path(position, marks);
  }
  if (thruster_body) mark_thrusters(*thruster_body, position, marks);
}

void Vessel::total(std::vector<Total>& totals) const {
  totals.push_back({ship.body, "delta_v", delta_v_});
  if (thruster_body) totals.push_back({ship.body, "fuel", thruster_body->fuel});
  if (steps_since_arrival_ > 0)
    totals.push_back({ship.body, "on_station", steps_on_station_ / steps_since_arrival_});
}

}  // namespace skua::sim
