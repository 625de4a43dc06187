// A route with a corridor: straight runs joined by parabolic blends, as a robot arm's path is.
//
// At a corner of angle A, a blend starts and ends a distance L from the corner. At a speed v it lasts 2 L /
// v, and changes the velocity by 2 v sin(A / 2), so it needs one steady acceleration
//
//   a = v^2 sin(A / 2) / L,
//
// which suits a ship with one engine. It strays at most L sin(A) / 4 from the two lines. So the corridor's
// width gives L, and the ship's thrust then gives v.
//
// Each segment is flown in three parts: the blend onto it, an ordinary leg along it, and a coast in which the
// ship turns its engine for the next blend.
#include "pilot/corridor.h"

#include "pilot/track_velocity.h"
#include "skua/spatial.h"

namespace skua::pilot_detail {
namespace {

/// Of the ship's spare thrust, for a blend or for braking. The rest is for corrections.
constexpr double blend_thrust_share = 0.7;

struct Blend {
  double reach = 0;  ///< L.
  double speed = 0;  ///< v.
  Vec3 turn;         ///< The change of the unit direction.
};

class CorridorFlight {
 public:
  CorridorFlight(Tick& tick, const Waypoints& route, RouteEnd end, const RouteSettings& settings)
      : tick_(tick),
        ship_(tick.ship),
        route_(route),
        end_(end),
        approach_(settings.approach),
        slack_(std::max(settings.corridor / 2 - ship_.craft.radius, settings.corridor * min_slack_share)),
        thrust_(net_thrust(ship_.craft) * blend_thrust_share * ship_.trusted_thrust) {}

  Manoeuvre fly();

 private:
  static constexpr double min_slack_share = 0.02;  ///< Of the corridor, for a ship that hardly fits it.

  // A step is twice the waypoint's index, plus 1 during the blend onto its segment. A loop comes back to its
  // first point as index `count`, so that index 0 is always flown to from wherever the ship is.
  [[nodiscard]] uint64_t index() const { return std::min(uint64_t{tick_.state.step / 2}, last_index()); }
  [[nodiscard]] uint64_t last_index() const {
    return static_cast<uint64_t>(route_.count) - (end_ == RouteEnd::loops ? 0 : 1);
  }
  [[nodiscard]] bool is_end(uint64_t point) const { return end_ != RouteEnd::loops && point == last_index(); }

  [[nodiscard]] Vec3 segment_to(uint64_t point) const;
  [[nodiscard]] Blend blend_at(uint64_t point) const;
  [[nodiscard]] double lead_in_time() const {
    return ship_.flip_time / 2 + ship_.dt + ship_.craft.engine_lag;
  }
  [[nodiscard]] double entry_speed(double distance, double end_speed) const;
  [[nodiscard]] Blend planned_blend() const;
  [[nodiscard]] Manoeuvre fly_blend(Vec3 direction, Vec3 to_corner, const Blend& next);
  [[nodiscard]] Manoeuvre fly_straight(Vec3 direction, Vec3 to_corner, const Blend& next);

  Tick& tick_;
  const ShipModel& ship_;
  const Waypoints& route_;
  RouteEnd end_;
  const ApproachSettings& approach_;
  double slack_;  ///< How far the ship's centre may be from the route.
  double thrust_;
};

Vec3 CorridorFlight::segment_to(uint64_t point) const {
  const Vec3 from = point == 0 ? ship_.craft.position : route_.at(point - 1);
  return wrap_near(route_.at(point), from, ship_.craft.world_size) - from;
}

/// The blend that the corner allows, whatever comes after it.
Blend CorridorFlight::blend_at(uint64_t point) const {
  constexpr double stray_share = 0.4;    // Of the slack. The rest is for errors.
  constexpr double segment_share = 0.3;  // The most of a segment that one blend may take.
  constexpr double min_sine = 1e-6;      // Keeps a straight corner's speed finite.
  constexpr double timing_share = 0.3;   // Of the slack: the error from starting a blend one tick late.
  if (is_end(point)) return {.speed = end_ == RouteEnd::stops ? 0 : any_speed};
  const Vec3 in = segment_to(point);
  const Vec3 out = segment_to(point + 1);
  const Vec3 turn = unit(out) - unit(in);
  const double half_sine = std::max(length(turn) / 2, min_sine);
  // A hairpin is treated as a right angle, so that the ship goes near its tip.
  const double sine = dot(in, out) > 0 ? std::max(length(cross(unit(in), unit(out))), min_sine) : 1;
  const double room = segment_share * (point == 0 ? length(out) : std::min(length(in), length(out)));
  const double reach = std::min(4 * stray_share * slack_ / sine, room);
  const double late_time = ship_.dt + ship_.craft.engine_lag + ship_.craft.turn_lag;
  // Short segments leave no time to turn the engine from one blend to the next, except by coasting wide.
  const double turning_speed = (std::max(slack_ * timing_share / sine, room)) / lead_in_time();
  return {reach,
          std::min({std::sqrt(thrust_ * reach / half_sine), slack_ * timing_share / (sine * late_time),
                    turning_speed}),
          turn};
}

/// The speed from which the ship can flip, slow to `end_speed` and turn for a blend, within a distance.
double CorridorFlight::entry_speed(double distance, double end_speed) const {
  if (end_speed == any_speed) return any_speed;
  const double run = distance - end_speed * lead_in_time() + end_speed * end_speed / (2 * thrust_);
  return std::max(end_speed, stopping_speed(std::max(run, 0.0), ship_.flip_time, thrust_, 0));
}

/// The next blend, slowed by a backward pass so that the ship can brake for the corners after it.
Blend CorridorFlight::planned_blend() const {
  const uint64_t first = index();
  const uint64_t horizon =
      end_ == RouteEnd::loops ? first + corners_ahead - 1 : std::min(first + corners_ahead - 1, last_index());
  Blend later = blend_at(horizon);
  if (!is_end(horizon)) later.speed = 0;
  for (uint64_t point = horizon; point > first; --point) {
    Blend blend = blend_at(point - 1);
    blend.speed = std::min(blend.speed,
                           entry_speed(length(segment_to(point)) - blend.reach - later.reach, later.speed));
    later = blend;
  }
  if (!is_end(first))
    later.speed =
        std::min(later.speed, speed_limit(ship_, {.max_speed = approach_.closing_speed}, ship_.heading));
  return later;
}

/// Cancels the speed across the new segment by the time that the ship reaches its line, and gains along it
/// what the corner has taken away.
Manoeuvre CorridorFlight::fly_blend(Vec3 direction, Vec3 to_corner, const Blend& next) {
  constexpr double firing_cone = 0.5;  // Radians.
  const Craft& craft = ship_.craft;
  const Vec3 sideways = across(craft.velocity, direction);
  const double drift = length(sideways);
  const double gap = dot(across(to_corner, direction), unit(sideways));
  const double most = net_thrust(craft);
  const double braking = gap > 0 ? std::min(drift * drift / (2 * gap), most) : most;
  const double time = std::max(drift / std::max(braking, thrust_ / 2), ship_.dt);
  const double exit_speed = std::min({length(craft.velocity) + drift / 2, blend_at(index() - 1).speed,
                                      entry_speed(dot(to_corner, direction) - next.reach, next.speed)});
  const double gain = std::max(exit_speed - dot(craft.velocity, direction), 0.0);
  const double push = std::min(gain / time, std::sqrt(std::max(most * most - braking * braking, 0.0)));
  const Vec3 thrust = direction * std::min(push, 2 * thrust_) -
                      unit(sideways) * std::min(braking, drift / ship_.dt) + craft.velocity * craft.drag -
                      craft.gravity;
  Manoeuvre result =
      ship_.steer(unit(thrust, ship_.heading), clamp_length(thrust, craft.acceleration), firing_cone);
  result.phase = PilotPhase::boosting;
  result.first_burn = {0, time, direction * (push * time) - sideways};
  return result;
}

Manoeuvre CorridorFlight::fly_straight(Vec3 direction, Vec3 to_corner, const Blend& next) {
  constexpr double tolerance_share = 0.25;  // Of the slack.
  constexpr double min_speed_share = 0.5;   // A slower ship does not coast, but speeds up.
  const Craft& craft = ship_.craft;
  if (is_end(index())) {
    return tick_.fly({.goal = {route_.at(index())},
                      .tolerance = approach_.distance,
                      .speed_tolerance = approach_.speed,
                      .max_speed = approach_.closing_speed,
                      .end_speed = next.speed,
                      .heading = unit(approach_.heading)});
  }
  const double lead_in = next.reach + next.speed * lead_in_time();
  if (dot(to_corner, direction) > lead_in + tolerance_share * slack_) {
    Manoeuvre result = tick_.fly({.goal = {route_.at(index()) - direction * lead_in},
                                  .tolerance = tolerance_share * slack_,
                                  .speed_tolerance = approach_.speed,
                                  .max_speed = approach_.closing_speed,
                                  .end_speed = next.speed});
    result.arrived = false;
    return result;
  }
  const Vec3 to_blend = unit(to_corner - direction * (next.reach / 2), direction);
  if (dot(craft.velocity, to_blend) < next.speed * min_speed_share || craft.gravity != Vec3{})
    return track_velocity(ship_, to_blend * next.speed, {});
  return ship_.turn_to({unit(next.turn, ship_.heading)});
}

/// A plan that ran straight on past the corner would meet the wall there, and keep_clear() would dodge it. So
/// the plan is reported as stopping at the corner.
void report_stop_at(Vec3 to_corner, const Craft& craft, Manoeuvre& manoeuvre) {
  const Burn& first = manoeuvre.first_burn;
  const bool brakes_first = dot(first.change, to_corner) < 0 && manoeuvre.second_burn.duration == 0;
  if (brakes_first) manoeuvre.first_burn = {};
  const Vec3 velocity = craft.velocity + first.change;
  const double speed = length(velocity);
  if (!(speed > 0)) return;
  const double first_end = first.start + first.duration;
  const double covered =
      dot(craft.velocity * first_end + first.change * (first.duration / 2), unit(velocity));
  const double duration = speed / net_thrust(craft);
  const double cruise = (dot(to_corner, unit(velocity)) - covered) / speed - duration / 2;
  manoeuvre.second_burn = {first_end + std::max(cruise, 0.0), duration, -velocity};
  manoeuvre.time_to_go = manoeuvre.second_burn.start + duration;
}

Manoeuvre CorridorFlight::fly() {
  constexpr double max_drift_share = 0.15;  // Of the slack, in a flip. With less drift, a blend is over.
  const Craft& craft = ship_.craft;
  Blend next = planned_blend();
  Vec3 to_corner = ship_.offset_to(route_.at(index()));
  Vec3 direction = unit(segment_to(index()), ship_.heading);
  // A ship that is slower than planned starts its blend later, so that it strays no further.
  const double speed = std::max(dot(craft.velocity, direction), 0.0);
  const double start = next.reach * (speed < next.speed ? speed / next.speed : 1) + speed * ship_.dt;
  if (!is_end(index()) && dot(to_corner, direction) <= std::max(start, slack_ * max_drift_share)) {
    tick_.start_step(2 * (index() == last_index() ? 1 : index() + 1) + 1);
    next = planned_blend();
    to_corner = ship_.offset_to(route_.at(index()));
    direction = unit(segment_to(index()), ship_.heading);
  }
  const bool has_blended =
      index() == 0 ||
      length(across(craft.velocity, direction)) * (ship_.flip_time + ship_.dt) < slack_ * max_drift_share;
  if (tick_.state.step % 2 == 1 && has_blended) tick_.start_step(2 * index());

  Manoeuvre result = tick_.state.step % 2 == 1 ? fly_blend(direction, to_corner, next)
                                               : fly_straight(direction, to_corner, next);
  if (!is_end(index()) || tick_.state.step % 2 == 1) report_stop_at(to_corner, craft, result);
  if (length(craft.gravity) >= craft.acceleration) result.status = Status::unreachable;
  result.index = static_cast<int32_t>(index() % static_cast<uint64_t>(route_.count));
  return result;
}

}  // namespace

Manoeuvre fly_corridor(Tick& tick, const Waypoints& route, RouteEnd end, const RouteSettings& settings) {
  constexpr uint32_t finished = UINT32_MAX;
  if (tick.state.step == finished) {
    Manoeuvre result = tick.ship.coast();
    result.arrived = true;
    return result;
  }
  const Manoeuvre result = CorridorFlight(tick, route, end, settings).fly();
  if (result.arrived && end == RouteEnd::passes) tick.start_step(finished);
  return result;
}

}  // namespace skua::pilot_detail
