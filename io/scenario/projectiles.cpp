#include "io/scenario/projectiles.h"

#include <algorithm>

#include "io/curves/curves.h"
#include "io/scenario/level.h"
#include "io/text/words.h"
#include "skua/vector.h"

namespace skua::io {
namespace {

// Homing computes in floats, so its inputs must stay well inside their range.
constexpr Range rate_range{0, 1e20};
constexpr Range speed_range{1e-20, 1e20};

void read_flight_limits(Table& keys, sim::Projectile& spec) {
  HomingSettings& homing = spec.homing;
  const bool has_max_speed = keys.read("max_speed", homing.max_speed, speed_range);
  spec.speed = keys.number("speed", has_max_speed ? rate_range : speed_range);
  spec.turn_rate = keys.angle("turn_rate", rate_range);
  if (keys.read("acceleration", homing.acceleration, rate_range) && !has_max_speed &&
      !keys.has("min_speed")) {
    keys.fail("acceleration", "needs a max_speed to reach");
  }
  if (keys.read("min_speed", homing.min_speed, {0, has_max_speed ? homing.max_speed : spec.speed}) &&
      !has_max_speed) {
    homing.max_speed = spec.speed;
  }
  keys.read("deceleration", homing.deceleration, rate_range);
  keys.read_angle("turn_acceleration", homing.turn_acceleration, rate_range);
  keys.read("command_delay", homing.command_delay, rate_range);
  keys.read("angular_drag", homing.angular_drag, rate_range);
  spec.slips = keys.read("sideways_drag", homing.sideways_drag, rate_range);
}

void read_engine(Table& projectile, sim::Projectile& spec) {
  auto keys = projectile.optional_table("engine");
  if (!keys) return;
  if (spec.homing.max_speed > 0 || spec.slips || spec.rest > 0)
    projectile.fail("engine", "cannot be given with max_speed, min_speed, sideways_drag or rest");
  spec.engine = {keys->number("acceleration", speed_range), keys->number("burn_time", speed_range)};
  keys->read("boost", spec.engine->guidance.boost, rate_range);
  spec.slips = true;
}

void read_law(Table& keys, HomingSettings& homing) {
  keys.read("law", homing.law, homing_laws());
  keys.read_angle("softness", homing.softness, {0, 180});
  keys.read("least_closing", homing.least_closing, rate_range);
  keys.read("terminal_distance", homing.terminal_distance, rate_range);
  keys.read("filter_time", homing.filter_time, rate_range);
  keys.read("gain", homing.gain, rate_range);
  keys.read("turn_early", homing.turn_early);
  keys.read("tracking_distance", homing.tracking_distance, rate_range);
}

void read_search(Table& keys, SeekerSettings& seeker) {
  keys.read("search", seeker.search,
            {{"circle", SearchPattern::circle},
             {"snake", SearchPattern::snake},
             {"spiral", SearchPattern::spiral}});
  keys.read_angle("snake_angle", seeker.snake_angle, {0, 180});
  keys.read("snake_period", seeker.snake_period, positive);
  keys.read("spiral_spacing", seeker.spiral_spacing, not_negative);
}

void read_decoy_chances(Table& keys, SeekerSettings& seeker) {
  keys.read("seed", seeker.seed);
  keys.read("decoy_signature", seeker.decoy_signature, not_negative);
  const auto read_chance = [&](std::string_view key, double& chance) {
    if (keys.read(key, chance, share) && seeker.decoy_signature == 0)
      keys.fail(key, "needs a decoy_signature, to tell which contacts are decoys");
  };
  read_chance("fooled_chance", seeker.fooled_chance);
  read_chance("see_through_chance", seeker.see_through_chance);
}

SeekerSettings read_seeker(Table& keys) {
  SeekerSettings seeker;
  keys.read("arming_time", seeker.arming_time, not_negative);
  keys.read("transit_time", seeker.transit_time, not_negative);
  keys.read("scan_interval", seeker.scan_interval, not_negative);
  keys.read("range", seeker.range, not_negative);
  keys.read_angle("cone", seeker.cone, {0, 180});
  keys.read("choice", seeker.choice,
            {{"nearest", SeekerChoice::nearest},
             {"central", SeekerChoice::central},
             {"strongest", SeekerChoice::strongest}});
  keys.read("loyalty", seeker.loyalty, not_negative);
  keys.read("coast_time", seeker.coast_time, not_negative);
  keys.read("fuse_radius", seeker.fuse_radius, not_negative);
  keys.read("hold_lock", seeker.hold_lock);
  read_search(keys, seeker);
  read_decoy_chances(keys, seeker);
  return seeker;
}

Curve read_optional_curve(Table& keys, std::string_view key, sim::OwnedCurve& owner) {
  if (!keys.has(key)) return {};
  owner = read_curve(keys, key);
  return owner.view();
}

FeelSettings read_feel(Table& keys, const HomingSettings& homing, sim::ProjectileCurves& curves) {
  FeelSettings feel;
  keys.read("seed", feel.seed);
  keys.read("reaction_delay", feel.reaction_delay, not_negative);
  keys.read("reaction_spread", feel.reaction_spread, share);
  keys.read("lead_share", feel.lead_share, {0, 100});
  keys.read("error_distance", feel.error_distance, not_negative);
  keys.read("error_time", feel.error_time, positive);
  keys.read_angle("weave", feel.weave, {0, 57});
  keys.read("weave_period", feel.weave_period, positive);
  feel.turn_by_distance = read_optional_curve(keys, "turn_by_distance", curves.turn_by_distance);
  feel.turn_by_age = read_optional_curve(keys, "turn_by_age", curves.turn_by_age);
  feel.speed_by_distance = read_optional_curve(keys, "speed_by_distance", curves.speed_by_distance);
  feel.speed_by_age = read_optional_curve(keys, "speed_by_age", curves.speed_by_age);
  if (homing.max_speed > 0 && feel.speed_by_distance.key_count + feel.speed_by_age.key_count > 0) {
    keys.fail({}, "a speed curve cannot be given with max_speed or min_speed");
  }
  return feel;
}

/// Sets a projectile's up direction and the plane that it stays in. `flat_key` is its `flat` key, if given.
void set_up_and_plane(sim::Projectile& spec, std::optional<bool> flat_key, const sim::Scenario& scenario) {
  // A volley or an aim error would take a projectile out of a flat world unless it is told to stay.
  const bool flat = flat_key.value_or(scenario.plane_normal != Vec3{} && (spec.volley || spec.feel));
  if (flat) spec.homing.plane_normal = unit(scenario.plane_normal, unit(scenario.up, {0, 0, 1}));
  spec.homing.world_up = scenario.up != Vec3{} ? scenario.up : spec.homing.plane_normal;
  if (spec.feel) spec.feel->plane_normal = spec.homing.plane_normal;
  if (spec.seeker) spec.seeker->circle_axis = flat ? spec.homing.plane_normal : scenario.up;
}

sim::Projectile read_projectile(Table& keys, sim::BodyIndex body, const Roster& roster) {
  sim::Projectile spec{.body = body};
  if (keys.value().find("velocity") != nullptr)
    keys.fail("velocity", "a projectile has no velocity key; give a heading and a speed");
  read_flight_limits(keys, spec);
  read_law(keys, spec.homing);
  keys.read("launch", spec.launch, not_negative);
  keys.read("lifetime", spec.lifetime, positive);
  keys.read("rest", spec.rest, not_negative);
  read_engine(keys, spec);
  keys.read("keep_clear", spec.keeps_clear);
  keys.read("clearance", spec.clearance, not_negative);
  keys.read("skim", spec.skims);
  spec.ray_count = read_ray_count(keys);
  if (auto circle = keys.optional_table("circle")) {
    if (spec.engine) keys.fail("circle", "cannot be given with an engine");
    spec.circle_range = circle->number("range", positive);
    spec.circle_time = circle->number("time", not_negative);
  }
  if (auto seeker = keys.optional_table("seeker")) {
    SeekerSettings settings = read_seeker(*seeker);
    seeker->read("share_targets", spec.shares_targets);
    settings.hold_lock = settings.hold_lock || spec.shares_targets;
    spec.seeker = settings;
  }
  if (spec.seeker && spec.seeker->coast_time == 0) spec.homing.cone = spec.seeker->cone;
  if (!spec.seeker || keys.has("target")) spec.target = roster.named_by(keys, "target");
  if (spec.target == body) keys.fail("target", "a projectile cannot chase itself");
  if (keys.has("shooter")) spec.shooter = roster.named_by(keys, "shooter");
  if (!keys.has("turning") && !keys.has("feel")) return spec;
  const auto curves = std::make_shared<sim::ProjectileCurves>();
  spec.curves = curves;
  spec.homing.turning = read_optional_curve(keys, "turning", curves->turning);
  if (auto feel = keys.optional_table("feel")) spec.feel = read_feel(*feel, spec.homing, *curves);
  return spec;
}

/// The first of a volley keeps the table's name and the others are numbered after it.
void add_volley(Table& keys, sim::Projectile spec, Roster& roster, sim::Scenario& scenario) {
  sim::Volley volley{.slot = {.count = keys.whole("count", {1, 1000}), .spread = degrees(45)}};
  keys.read_angle("spread", volley.slot.spread, {0, 180});
  keys.read("arrival", volley.arrival, not_negative);
  double interval = 0;
  keys.read("interval", interval, not_negative);
  const sim::Body first = scenario.bodies[spec.body];
  for (; volley.slot.index < volley.slot.count; ++volley.slot.index) {
    if (volley.slot.index > 0) {
      spec.launch += interval;
      volley.arrival = std::max(volley.arrival - interval, 0.0);
      sim::Body body = first;
      body.name += "-" + std::to_string(volley.slot.index + 1);
      spec.body = roster.add(std::move(body), keys, scenario.bodies);
    }
    spec.volley = volley;
    scenario.projectiles.push_back(spec);
  }
}

}  // namespace

const Choices<HomingLaw>& homing_laws() {
  static const Choices<HomingLaw> laws{{"auto", HomingLaw::automatic}, {"pursuit", HomingLaw::pursuit},
                                       {"lead", HomingLaw::lead},      {"intercept", HomingLaw::intercept},
                                       {"pn", HomingLaw::pn},          {"zem", HomingLaw::zem},
                                       {"curve", HomingLaw::curve}};
  return laws;
}

void read_projectiles(Roster& roster, sim::Scenario& scenario) {
  std::vector<std::optional<bool>> flat_key;
  for (auto& [body, keys] : roster.of_kind(sim::BodyKind::projectile)) {
    const sim::Projectile spec = read_projectile(keys, body, roster);
    if (spec.shooter != sim::no_body && !keys.has("team"))
      scenario.bodies[body].team = scenario.bodies[spec.shooter].team;
    if (spec.skims && (scenario.up == Vec3{} || scenario.scenery.is_empty() || !spec.keeps_clear))
      keys.fail("skim", "needs keep_clear, the world's up, and a ground or a wall to skim");
    if (auto volley = keys.optional_table("volley")) {
      add_volley(*volley, spec, roster, scenario);
    } else {
      scenario.projectiles.push_back(spec);
    }
    flat_key.resize(scenario.projectiles.size(),
                    keys.has("flat") ? std::optional(keys.flag("flat")) : std::nullopt);
  }
  scenario.plane_normal = sim::find_plane_normal(scenario);
  for (std::size_t i = 0; i < flat_key.size(); ++i)
    set_up_and_plane(scenario.projectiles[i], flat_key[i], scenario);
}

}  // namespace skua::io
