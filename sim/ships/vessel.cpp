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

Vessel::Vessel(const Ship& described, World& world) : ship(described), craft(described.craft) {
  Body& body = world.body(ship.body);
  if (body.heading == Vec3{}) body.heading = ship.hull ? ship.nose : unit(body.velocity, {1, 0, 0});
  craft.radius = std::max(body.radius, body.length / 2);
  craft.world_size = world.scenario().wrap;
  craft.up = plane_normal(ship, world);
  if (ship.hull)
    frame.emplace(*ship.hull, attitude_for(ship.nose, body.heading, craft.up), craft.angular_velocity);
}

Goal Vessel::goal(const World& world, BodyIndex other) const {
  const Body& body = world.body(other);
  return {world.near(body.position, craft.position), body.velocity, body.acceleration, body.radius};
}

Manoeuvre Vessel::follow(const Stick& stick, double dt) {
  avoids = false;
  if (frame)
    effort = follow_stick(frame->hull.body, frame->limits, stick.move, stick.turn, dt, stick.settings);
  return {.facing = craft.heading, .heading = craft.heading};
}

void Vessel::latch(const World& world, BodyIndex other) {
  latched_to_ = other;
  latch_offset_ = craft.position - goal(world, other).position;
}

void Vessel::start(Order order) {
  order_ = std::move(order);
  memory = {};
  manoeuvre = {};
  has_arrived_ = gave_up_ = false;
  latched_to_ = no_body;
}

void Vessel::take_orders(World& world) {
  if (ship.controls && ship.controls->order) {
    start(std::exchange(ship.controls->order, {}));
    next_order_ = ship.orders.size();
  }
  if (next_order_ == ship.orders.size()) return;
  const TimedOrder& next = ship.orders[next_order_];
  if (next.at ? *next.at > world.time() + world.step() / 2 : next_order_ > 0 && !has_arrived_) return;
  start(next.order);
  ++next_order_;
}

void Vessel::decide(World& world, bool world_is_flat) {
  const Body& body = world.body(ship.body);
  if (frame) {
    frame->take_damage(world, ship.body);
    frame->hull.body.velocity = body.velocity;
    const Craft given = craft;
    craft = craft_of(frame->hull.body, frame->limits, body.position, ship.nose);
    craft.turn_rate = given.turn_rate;
    craft.max_speed = given.max_speed;
    craft.drag = given.drag;
    craft.light_speed = given.light_speed;
    craft.radius = given.radius;
    craft.world_size = given.world_size;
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

  take_orders(world);
  avoids = ship.avoids && order_ && latched_to_ == no_body;
  ignored = no_body;
  effort.reset();
  drawn.clear();
  guarded = avoids && !world.scenario().fleet.planets.empty();
  destination.reset();
  stays = false;
  draw = nullptr;
  const Manoeuvre before = manoeuvre;
  if (ship.controls && ship.controls->stick) {
    manoeuvre = follow(*ship.controls->stick, world.step());
  } else if (order_) {
    manoeuvre = order_(world, *this);
    if (guarded && avoids) keep_off_planets(world);
    report(world, before);
  } else {
    manoeuvre = make_burn(craft, {}, world.step());
    effort.emplace();
  }
}

void Vessel::keep_off_planets(World& world) {
  const NearbyPlanets planets(world, craft.position);
  // An order about a planet either rams it, or stops short of the ground by itself.
  const bool about_planet = planets.index_of(ignored) >= 0;
  if (about_planet && !stays) return;
  const bool goes = destination && !about_planet;
  manoeuvre = keep_aloft(craft, manoeuvre, goes ? *destination : Goal{craft.position}, planets.data(),
                         planets.count(), aloft_, world.step(), {ship.avoidance.clearance, goes && stays});
  if (manoeuvre.phase == PilotPhase::avoiding) manoeuvre.obstacle = -1;
}

void Vessel::report(World& world, const Manoeuvre& before) {
  if (manoeuvre.arrived && !has_arrived_) world.report({world.time(), "arrived", ship.body, ignored});
  has_arrived_ = has_arrived_ || manoeuvre.arrived;
  steps_since_arrival_ += has_arrived_ ? 1 : 0;
  steps_on_station_ += manoeuvre.arrived ? 1 : 0;
  // One step's answer may be a passing doubt, so it takes two.
  if (manoeuvre.status >= Status::unreachable && before.status == manoeuvre.status && !gave_up_) {
    world.report({world.time(), status_name(manoeuvre.status), ship.body, ignored});
    gave_up_ = true;
  }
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
  manoeuvre = keep_clear(craft, manoeuvre, obstacles.data(), static_cast<int32_t>(obstacles.size()),
                         avoidance_, world.step(), ship.avoidance);
  if (manoeuvre.collision_warning && world.time() >= next_warning_) {
    const BodyIndex other =
        manoeuvre.obstacle >= 0 ? others[static_cast<std::size_t>(manoeuvre.obstacle)] : ignored;
    world.report({world.time(), "collision_warning", ship.body, other});
    next_warning_ = world.time() + seconds_between_warnings;
  }
}

void Vessel::move(World& world) {
  Body& body = world.body(ship.body);
  const double dt = world.step();
  if (latched_to_ != no_body) {
    const Goal host = goal(world, latched_to_);
    body.position = host.position + latch_offset_;
    body.velocity = host.velocity;
    body.throttle = 0;
    if (frame) std::fill(frame->firings.begin(), frame->firings.end(), Firing{});
    if (frame) frame->hull.body.angular_velocity = {};
    return;
  }
  Manoeuvre made = manoeuvre;
  if (frame) {
    made.thrust =
        frame->fire(effort ? *effort : effort_for(frame->hull.body, frame->limits, craft, manoeuvre, dt), dt);
    made.throttle = craft.acceleration > 0
                        ? std::clamp(dot(made.thrust, craft.heading) / craft.acceleration, -1.0, 1.0)
                        : 0;
  }
  // The world wraps bodies itself, once contacts have been swept.
  Craft unwrapped = craft;
  unwrapped.world_size = {};
  const Craft next = move_craft(unwrapped, made, dt);
  body.position = next.position;
  body.velocity = next.velocity;
  if (!world.scenario().fleet.planets.empty()) {
    // Taking the mean of the pull at both ends of the step keeps an orbit's energy.
    const Vec3 velocity =
        next.velocity +
        (ship.craft.gravity + gravity_at(world, next.position, next.velocity) - craft.gravity) * (dt / 2);
    const double speed = length(velocity);
    if (speed < 1e100)
      body.velocity =
          craft.max_speed > 0 && speed > craft.max_speed ? velocity * (craft.max_speed / speed) : velocity;
  }
  body.heading = frame ? rotate(frame->hull.body.attitude, ship.nose) : next.heading;
  body.throttle = made.throttle;
  craft.position = body.position;
  craft.velocity = body.velocity;
  craft.heading = next.heading;
  craft.angular_velocity = next.angular_velocity;
  craft.up = next.up;
  delta_v_ += length(made.thrust) * dt;
}

void Vessel::mark(const World& world, std::vector<Mark>& marks) const {
  constexpr std::array phases{"coasting", "boosting", "braking", "holding", "docking", "dodging"};
  const Vec3 position = world.body(ship.body).position;
  marks.push_back(
      {ship.body, "state", {}, {manoeuvre.time_to_go}, phases[static_cast<std::size_t>(manoeuvre.phase)]});
  marks.insert(marks.end(), drawn.begin(), drawn.end());
  if (draw) {
    draw(world, *this, marks);
  } else if (std::none_of(drawn.begin(), drawn.end(), [](const Mark& each) { return each.kind == "path"; })) {
    std::array<PathPoint, 80> points;
    Craft now = craft;
    now.position = position;
    Mark path{ship.body, "path"};
    for (int32_t i = 0, count = preview_flight(now, memory, points.data(), points.size()).point_count;
         i < count; ++i) {
      path.points.push_back(points[static_cast<std::size_t>(i)].position);
      path.numbers.push_back(points[static_cast<std::size_t>(i)].throttle);
    }
    if (!path.points.empty()) marks.push_back(std::move(path));
  }
  if (!frame) return;
  const Quat attitude = frame->hull.body.attitude;
  marks.push_back({ship.body, "attitude", {}, {attitude.x, attitude.y, attitude.z, attitude.w}});
  Mark flames{ship.body, "thrusters"};
  for (std::size_t i = 0; i < frame->firings.size(); ++i) {
    flames.points.push_back(position +
                            rotate(attitude, frame->hull.thrusters[i].position - frame->hull.centre));
    flames.points.push_back(rotate(attitude, frame->firings[i].force));
    flames.numbers.push_back(frame->firings[i].throttle);
  }
  marks.push_back(std::move(flames));
}

void Vessel::total(std::vector<Total>& totals) const {
  totals.push_back({ship.body, "delta_v", delta_v_});
  if (frame) totals.push_back({ship.body, "fuel", frame->fuel});
  if (steps_since_arrival_ > 0)
    totals.push_back({ship.body, "on_station", steps_on_station_ / steps_since_arrival_});
}

}  // namespace skua::sim
