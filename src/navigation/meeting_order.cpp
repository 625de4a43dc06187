// Orbital rendezvous with a station, in two steps.
//
// From far away, the ship goes to a hold point well clear of the station: by a Lambert transfer, or by
// matching orbits and flying phasing laps, whichever costs less. From there, and after any later drift,
// short Lambert transfers, each far shorter than the last, take it into the "shell": the distances between
// touching the station and the goal's `distance`.
#include "navigation/meeting_routes.h"
#include "navigation/orders.h"
#include "navigation/rescue.h"

namespace skua::navigation_detail {
namespace {

/// A ship that must speed up with its last burn has been dropping back towards the station from ahead.
bool arrives_from_ahead(const Route& route) {
  return route.count > 0 && dot(route.last().delta_v, route.last().after.velocity) > 0;
}

class MeetingOrder final : public Navigator {
 public:
  MeetingOrder(const OrderInput& input, const StationGoal& goal, NavigatorState& state)
      : Navigator(input, state),
        goal_(goal),
        station_(OrbitState{goal.position, goal.velocity} - state_of(input.planet())),
        contact_distance_(goal.radius + input.ship.radius),
        shell_width_(goal.distance - contact_distance_) {}

  /// What the caller is told as `arrived`. is_met() is stricter, so that corrections start before this fails.
  [[nodiscard]] bool is_within_limits() const {
    // A ship that coasts beside a station circles it once a lap, which may be faster than the asked speed.
    constexpr double circling_margin = 1.25;
    const double circling_speed = near_standoff() / dynamical_time(mu_, length(station_.position));
    return length(relative_.position - station_.position) <= goal_.distance &&
           length(relative_.velocity - station_.velocity) <=
               std::max(goal_.speed, circling_margin * circling_speed);
  }

 private:
  enum Family : int64_t { lambert, two_burns_then_phasing, nodes_then_phasing };

  /// A hold point, and its state at the start of planning.
  struct Destination {
    HoldPoint hold;
    OrbitState state;
  };

  struct SearchContext {
    ConicProblem problem;
    TargetOrbit station_orbit;
    Destination usual_side;  ///< From far away, behind the station. From near, the side that the ship is on.
    Destination other_side;
    double max_wait;
  };

  /// Two points cannot collide, so their hold point is the station itself.
  [[nodiscard]] bool can_collide() const { return contact_distance_ > 0; }

  /// The middle of the shell.
  [[nodiscard]] double near_standoff() const {
    return can_collide() ? contact_distance_ + shell_width_ / 2 : 0;
  }

  /// Far enough from the station that the error of a long transfer does not end in a collision.
  [[nodiscard]] double far_standoff() const {
    constexpr double min_near_standoffs = 3;
    // The error of a transfer is taken as the less of these: in orbit radii, and in asked distances.
    constexpr double radius_fraction = 0.015;
    constexpr double distances = 30;
    if (!can_collide()) return 0;
    return std::max(min_near_standoffs * near_standoff(),
                    std::min(radius_fraction * length(state_.target.position), distances * goal_.distance));
  }

  /// Whether the plan began close to the station, counting how far it would drift in half a radian.
  [[nodiscard]] bool starts_near() const {
    // The less of these: in orbit radii, and in asked distances.
    constexpr double near_radius_fraction = 0.08;
    constexpr double near_distances = 100;
    constexpr double near_far_standoffs = 2;  // So that a ship at the far hold point always counts as near.

    const double radius = length(state_.target.position);
    const OrbitState offset = state_.start - state_.target;
    const double separation =
        length(offset.position) + length(offset.velocity) * dynamical_time(mu_, radius) / 2;
    return separation < std::max(std::min(near_radius_fraction * radius, near_distances * goal_.distance),
                                 near_far_standoffs * far_standoff());
  }

  /// Whether ticks are so long that a planned hop would start too late, and the ship turns in one or two.
  [[nodiscard]] bool is_warped() const {
    constexpr double min_angle = 0.015;  // Radians of the orbit, in a tick.
    constexpr double max_turn_ticks = 3;
    return input_.dt > min_angle * time_scale_ && input_.ship.turn_time <= max_turn_ticks * input_.dt;
  }

  // Under time warp, the last of the way is flown by feedback: each tick's burn leaves the ship with the hold
  // point's velocity, plus enough to reach that point in a few ticks.
  [[nodiscard]] std::optional<Steering> trim() const override {
    // It takes over this far outside the shell: the more of these, in its widths and in ticks at the asked
    // speed.
    constexpr double max_widths = 3;
    constexpr double max_ticks = 5;
    constexpr double closing_ticks = 3;
    constexpr double speed_share = 0.4;  // Of the asked speed.

    const OrbitState offset = relative_ - station_;
    const double dt = input_.dt;
    const double range = goal_.distance + std::max(max_widths * shell_width_, max_ticks * dt * goal_.speed);
    if (!is_warped() || length(offset.position) > range || input_.ship.acceleration == 0) return {};
    const OrbitState station = propagate(station_, mu_, dt);
    const OrbitState ship = propagate(relative_, mu_, dt) - station;
    // The hold point turns with the orbit.
    const Vec3 spin = cross(station.position, station.velocity) / dot(station.position, station.position);
    const Vec3 circling = cross(spin, ship.position);
    const Vec3 stop_point = ship.position - (ship.velocity - circling) * (dt / 2);
    const Vec3 side = unit(station.velocity) * (dot(stop_point, station.velocity) > 0 ? 1 : -1);
    // A chord of this angle dips by an eighth of the shell's width.
    const double max_turn = can_collide() ? std::sqrt(shell_width_ / near_standoff()) : 0;
    const Vec3 outward = unit(stop_point, side);
    const Vec3 turn =
        pilot_detail::clamp_length(turn_between(outward, side, input_.ship.plane_normal), max_turn);
    const Vec3 way = rotate(rotation(turn), outward) * near_standoff() - stop_point;
    const Vec3 change = circling - ship.velocity +
                        pilot_detail::clamp_length(way / (closing_ticks * dt), speed_share * goal_.speed);
    return Steering{.phase = OrbitPhase::burning,
                    .facing = unit(change),
                    .throttle = std::min(length(change) / (input_.ship.acceleration * dt), 1.0),
                    .to_go = {length(change), closing_ticks * dt}};
  }

  [[nodiscard]] bool is_met(bool was_met) const override {
    // Margins on both sides of the shell, as fractions of its width, and on the speed.
    constexpr double entry_margin = 0.25;
    constexpr double holding_margin = 0.15;
    constexpr double max_speed_fraction = 0.85;
    // The ship must also still be in the shell after the time that a correction takes to plan and start.
    constexpr double look_ahead_turns = 2;
    constexpr double look_ahead_ticks = 20;

    const double margin = shell_width_ * (was_met ? holding_margin : entry_margin);
    const auto is_in_shell = [&](Vec3 offset) {
      return length(offset) <= goal_.distance - margin &&
             (!can_collide() || length(offset) >= contact_distance_ + margin);
    };
    const OrbitState offset = relative_ - station_;
    const double look_ahead =
        look_ahead_turns * input_.ship.turn_time + (is_warped() ? 0 : look_ahead_ticks * input_.dt);
    const auto is_in_shell_after = [&](double time) {
      return is_in_shell(propagate(relative_, mu_, time).position - propagate(station_, mu_, time).position);
    };
    return length(offset.velocity) <= max_speed_fraction * goal_.speed && is_in_shell(offset.position) &&
           is_in_shell_after(look_ahead) && (!is_warped() || is_in_shell_after(look_ahead / 2));
  }

  [[nodiscard]] bool is_impossible() const override {
    return length(station_.position) < rescue_radius(input_.planet(), input_.ship);
  }

  std::optional<double> prepare_search() override {
    state_.target = station_;
    return {};
  }

  [[nodiscard]] double patient_ticks() const override {
    constexpr double near_ticks = 10;  // Within the look-ahead of is_met().
    return starts_near() ? near_ticks : usual_patient_ticks;
  }

  [[nodiscard]] FamilySearches families() const override {
    constexpr FamilySearch near_transfer{
        .parameter_count = 2, .sample_count = 60, .trial_count = 400, .work_per_trial = 3};
    constexpr FamilySearch near_transfer_with_keep_out{
        .parameter_count = 2, .sample_count = 60, .trial_count = 400, .work_per_trial = 10};
    constexpr FamilySearch far_transfer{
        .parameter_count = 4, .sample_count = 1000, .trial_count = 2500, .work_per_trial = 3};
    constexpr FamilySearch two_burns{
        .parameter_count = 4, .sample_count = 500, .trial_count = 2500, .work_per_trial = 4};
    constexpr FamilySearch node_to_node{
        .parameter_count = 4, .sample_count = 200, .trial_count = 1000, .work_per_trial = 4};

    if (starts_near()) return {can_collide() ? near_transfer_with_keep_out : near_transfer};
    const Conic orbit = conic_of(state_.target, mu_);
    const bool can_phase = orbit.closed() && orbit.periapsis() > clear_radius();
    if (!can_phase) return {far_transfer};
    if (!planes_differ(conic_of(state_.start, mu_).normal, orbit.normal)) return {far_transfer, two_burns};
    return {far_transfer, two_burns, node_to_node};
  }

  /// The speed limit of a final approach that starts at a distance from the station, and has a width to stop
  /// in; 0 for none.
  [[nodiscard]] double max_approach_speed(double distance, double width) const {
    // Inside the asked distance, a correction stays well under the asked speed, so that `arrived` stays true.
    constexpr double holding_speed_fraction = 0.4;
    // Otherwise the limit is this fraction of sqrt(acceleration * width), which stops in 1/32 of the width.
    constexpr double braking_speed_fraction = 0.25;

    if (distance < goal_.distance) return holding_speed_fraction * goal_.speed;
    return can_collide() ? std::sqrt(input_.ship.acceleration * width) * braking_speed_fraction : 0;
  }

  [[nodiscard]] HoldPoint hold_point() const {
    // One hop closes the gap to the shell by this ratio, so that its error cannot end in a collision. From
    // within this many widths of the shell, it goes all the way.
    constexpr double hop_ratio = 10;
    constexpr double last_hop_widths = 10;

    if (!starts_near()) return {.station = state_.target, .standoff = -far_standoff()};
    const Vec3 offset = state_.start.position - state_.target.position;
    const double distance = length(offset);
    const bool is_ahead = dot(offset, state_.target.velocity) > 0;
    // A quarter of the way into the shell; or less for a ship that is already closer, so that it can get out.
    const double keep_out_radius =
        std::min(contact_distance_ + shell_width_ / 4, (contact_distance_ + distance) / 2);
    const double gap = distance - near_standoff();
    const double gap_after = can_collide() && gap > last_hop_widths * shell_width_ ? gap / hop_ratio : 0;
    const double standoff = near_standoff() + gap_after;
    return {.station = state_.target,
            .standoff = is_ahead ? standoff : -standoff,
            .keep_out_radius = can_collide() ? keep_out_radius + gap_after / 2 : 0,
            .max_speed = max_approach_speed(distance, shell_width_ + gap_after),
            .range = distance < goal_.distance ? HoldPoint::Range::inside : HoldPoint::Range::near};
  }

  /// time_cost() prices a lap as a fraction of the orbital speed. Low over a large planet, that is more than
  /// the whole rendezvous takes. So this scales it down to the size of the burns that are needed.
  [[nodiscard]] double time_cost_share() const {
    // From near, this makes a hop take about two radians. It counts a distance as at least a few asked ones.
    constexpr double near_factor = 300;
    constexpr double min_distances = 10;
    // From far, a lap is worth 3% of the burns. For the gap along the orbit, those are taken as this many
    // times the angle, up to a limit, as fractions of the orbital speed.
    constexpr double far_factor = 3;
    constexpr double per_radian = 3.5;
    constexpr double max_phasing = 0.01;

    const double radius = length(state_.target.position);
    const double distance = length(state_.start.position - state_.target.position);
    if (starts_near())
      return std::min(near_factor * std::max(distance, min_distances * goal_.distance) / radius, 1.0);
    const Conic own = conic_through(state_.start);
    const Conic station = conic_through(state_.target);
    const double burns = std::fabs(own.inverse_axis - station.inverse_axis) * radius / 2 +
                         length(own.eccentricity - station.eccentricity) / 2 +
                         length(own.normal - station.normal);
    return std::min(far_factor * std::max(burns, std::min(per_radian * distance / radius, max_phasing)), 1.0);
  }

  /// The longest that is worth waiting for the two to line up for a transfer.
  [[nodiscard]] double max_wait() const {
    constexpr double max_laps = 30;
    const double period = conic_of(state_.start, mu_).period();
    return std::min(synodic_period(period, conic_of(state_.target, mu_).period()), max_laps * period);
  }

  [[nodiscard]] double negligible_delta_v() const override {
    constexpr double shell_share = 0.02;  // Of its width: how far the ship drifts in a radian at this speed.
    return std::min(Navigator::negligible_delta_v(), shell_share * shell_width_ / time_scale_);
  }

  [[nodiscard]] SearchContext make_context() const {
    const HoldPoint hold = hold_point();
    const Conic orbit = conic_through(state_.target);
    const double goal_periapsis = orbit.periapsis() > clear_radius() ? orbit.periapsis() : max_double;
    const double radius = length(state_.target.position);
    ConicProblem problem = conic_problem(radius, goal_periapsis);
    problem.time_cost = time_cost(time_cost_share() * mu_ / radius / radius);
    if (hold.max_speed > 0) {
      // Crossing a distance d at a speed v costs about 2 v + time_cost d / v. This cap keeps the best v under
      // the limit, however great the hurry.
      const double distance = length(state_.start.position - state_.target.position);
      problem.time_cost = std::min(problem.time_cost, hold.max_speed * hold.max_speed / distance);
    }
    const HoldPoint opposite = hold.on_other_side();
    return {.problem = problem,
            .station_orbit = {orbit.normal, unit(orbit.eccentricity), orbit.semi_latus_rectum,
                              length(orbit.eccentricity)},
            .usual_side = {hold, hold.state_at(mu_, 0)},
            .other_side = {opposite, opposite.state_at(mu_, 0)},
            .max_wait = max_wait()};
  }

  [[nodiscard]] Route route_to(const SearchContext& context, const Destination& destination,
                               const Parameters& parameters) const {
    // Squaring the last parameter samples short waits more finely.
    const ConicProblem problem =
        after_waiting(context.problem, context.max_wait, parameters[3] * parameters[3]);
    if (state_.family == lambert) return lambert_route(problem, destination.hold, parameters);
    const Route onto_orbit = state_.family == two_burns_then_phasing
                                 ? two_burn_route(problem, context.station_orbit, parameters)
                                 : node_route(problem, context.station_orbit, parameters);
    return add_phasing_laps(problem, onto_orbit, destination.state);
  }

  Route try_route(const Parameters& parameters) override {
    if (!context_) context_ = make_context();
    const SearchContext& context = *context_;
    Route route = route_to(context, context.usual_side, parameters);
    // A ship that comes from ahead must stop ahead, or it would pass through the station on its way.
    if (can_collide() && context.usual_side.hold.range == HoldPoint::Range::far &&
        arrives_from_ahead(route)) {
      route = route_to(context, context.other_side, parameters);
      if (!arrives_from_ahead(route)) return no_route;
    }
    return score_route(context.problem, route);
  }

  /// The station may not be coasting as the plan expects: it may have an engine, or feel other planets.
  [[nodiscard]] bool is_off_route() const override {
    // How far it may stray. From far: a fraction of its radius. From near: half the shell, or a third of the
    // gap.
    constexpr double far_radius_fraction = 0.04;

    const double error = length(station_.position - propagate(state_.target, mu_, state_.clock).position);
    const double allowed =
        starts_near() ? std::max(shell_width_ / 2, length(relative_.position - station_.position) / 3)
                      : far_radius_fraction * length(station_.position);
    return !(error < allowed) || Navigator::is_off_route();
  }

  const StationGoal& goal_;
  OrbitState station_;                    ///< Now, relative to the planet.
  double contact_distance_;               ///< Between centres, when the hulls touch.
  double shell_width_;                    ///< From there out to the asked distance.
  std::optional<SearchContext> context_;  ///< Filled by the first trial of the tick.
};

}  // namespace

Steering steer_to_meet(const OrderInput& input, const StationGoal& station, NavigatorState& state) {
  take_order(input, {.kind = OrderKind::meet, .sizes = {station.distance, station.speed}}, state);
  StationGoal later = station;
  if (input.delay > 0) {
    const Vec3 pull =
        GravityField(input.planets)
            .acceleration({station.position + station.velocity * (input.delay / 2), station.velocity},
                          -input.delay / 2);
    later.position += (station.velocity + pull * (input.delay / 2)) * input.delay;
    later.velocity += pull * input.delay;
  }
  MeetingOrder order(input, later, state);
  Steering steering = order.steer();
  steering.arrived = order.is_within_limits();
  return steering;
}

}  // namespace skua::navigation_detail
