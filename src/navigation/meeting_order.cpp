// Rendezvous with something that coasts. From afar the ship matches planes and orbits and waits out the
// phase, or goes straight there if that is better; the last stretch, and any drift afterwards, take two small
// burns.
#include "navigation/orders.h"
#include "navigation/rescue.h"

namespace skua::navigation_detail {
namespace {

class MeetingOrder final : public Navigator {
 public:
  MeetingOrder(const Tick& tick, const StationGoal& station, NavigatorState& state)
      : Navigator(tick, state),
        station_(station),
        there_(tick.about_planet({station.position, station.velocity})),
        contact_(station.radius + tick.vessel.radius),
        room_(station.distance - contact_) {}

  [[nodiscard]] bool is_within_limits() const {
    // A ship that coasts beside a station goes round it once a lap, which may be faster than was asked.
    const double circling = standoff() / dynamical_time(mu_, length(there_.position));
    return length(here_.position - there_.position) <= station_.distance &&
           length(here_.velocity - there_.velocity) <= std::max(station_.speed, 1.25 * circling);
  }

 private:
  [[nodiscard]] double standoff() const { return contact_ > 0 ? contact_ + room_ / 2 : 0; }

  /// Where the way from afar ends: clear of the target by more than long burns stray.
  [[nodiscard]] double far_standoff() const {
    return contact_ > 0 ? std::max(3 * standoff(), 0.015 * length(state_.target.position)) : 0;
  }

  [[nodiscard]] bool starts_near() const {
    const double radius = length(state_.target.position);
    const OrbitState gap = state_.start - state_.target;
    return length(gap.position) + length(gap.velocity) * dynamical_time(mu_, radius) / 2 <
           std::max(0.08 * radius, 2 * far_standoff());
  }

  // It looks far enough ahead for a correction to come in time.
  [[nodiscard]] bool is_met(bool holding) const override {
    const OrbitState gap = here_ - there_;
    const double margin = room_ * (holding ? 0.15 : 0.25);
    const auto is_inside = [&](Vec3 offset) {
      return length(offset) <= station_.distance - margin &&
             (contact_ == 0 || length(offset) >= contact_ + margin);
    };
    const double ahead = 2 * tick_.vessel.turn_time + 20 * tick_.dt;
    return length(gap.velocity) <= 0.85 * station_.speed && is_inside(gap.position) &&
           is_inside(propagate(here_, mu_, ahead).position - propagate(there_, mu_, ahead).position);
  }

  [[nodiscard]] bool is_hopeless() const override {
    return length(there_.position) < guard_floor(tick_.planet(), tick_.vessel);
  }

  bool begin() override {
    state_.target = there_;
    return true;
  }

  [[nodiscard]] Families families() const override {
    if (starts_near()) return {Family{2, 60, 400, contact_ > 0 ? 10 : 3}};
    const Conic orbit = conic_of(state_.target, mu_);
    const bool can_phase = orbit.closed() && orbit.periapsis() > open_space();
    const bool tilted = length(cross(conic_of(state_.start, mu_).normal, orbit.normal)) > 1e-6;
    return {Family{3, 800, 2000, 3}, Family{3, 400, can_phase ? 1600 : 0, 4},
            Family{3, 100, can_phase && tilted ? 600 : 0, 4}};
  }

  /// Slow enough to stay met; or, beside a hull, to stop within a small part of the room.
  [[nodiscard]] double closing_limit(double distance) const {
    if (distance < station_.distance) return 0.4 * station_.speed;
    return contact_ > 0 ? std::sqrt(tick_.vessel.acceleration * room_) / 4 : 0;
  }

  struct Terms {
    Setting setting;
    Berth berth;
    std::array<OrbitState, 2>
        ghosts;  ///< The berth now, and its twin on the other side, as things that coast.
    Shape shape;
  };

  [[nodiscard]] Terms terms() const {
    const OrbitState gap = state_.start - state_.target;
    const bool near = starts_near();
    const double side = near && dot(gap.position, state_.target.velocity) > 0 ? 1 : -1;
    const double distance = length(gap.position);
    const Berth berth{state_.target,
                      side * (near ? standoff() : far_standoff()),
                      near && contact_ > 0 ? std::min(contact_ + room_ / 4, (contact_ + distance) / 2) : 0,
                      near ? closing_limit(distance) : 0,
                      near,
                      near && distance < station_.distance};
    const Conic orbit = conic_of(state_.target, mu_, tick_.vessel.plane);
    const double lowest = orbit.periapsis() > open_space() ? orbit.periapsis() : max_double;
    Setting terms = setting(length(state_.target.position), lowest);
    // However it hurries, a limit on speed must count for more than time.
    if (berth.speed_limit > 0)
      terms.time_price = std::min(terms.time_price, berth.speed_limit * berth.speed_limit / distance);
    return {terms,
            berth,
            {berth.at(mu_, 0), berth.other_side().at(mu_, 0)},
            {orbit.normal, unit(orbit.eccentricity), orbit.semi_latus_rectum, length(orbit.eccentricity)}};
  }

  [[nodiscard]] Route route_to(bool other_side, const Genes& genes) const {
    const auto& [setting, berth, ghosts, shape] = terms_;
    if (state_.family == 0) return meeting_route(setting, other_side ? berth.other_side() : berth, genes);
    const Route onto_orbit = (state_.family == 1 ? two_burn_route : node_route)(setting, shape, genes);
    return with_phasing(setting, onto_orbit, ghosts[other_side ? 1 : 0]);
  }

  Route route(const Genes& genes, bool& /*too_low*/) override {
    if (terms_.setting.mu == 0) terms_ = terms();
    // A ship that must speed up at the end has been dropping back from ahead, so it must stop ahead, or it
    // would pass through the target on its way.
    const auto comes_from_ahead = [](const Route& tried) {
      return tried.count > 0 &&
             dot(tried.at(tried.count - 1).change, tried.at(tried.count - 1).after.velocity) > 0;
    };
    Route tried = route_to(false, genes);
    if (contact_ > 0 && !terms_.berth.near && comes_from_ahead(tried)) {
      tried = route_to(true, genes);
      if (!comes_from_ahead(tried)) return no_route;
    }
    return judged(terms_.setting, tried);
  }

  [[nodiscard]] bool has_strayed() const override {
    const double strayed = length(there_.position - propagate(state_.target, mu_, state_.clock).position);
    const double allowed = starts_near() ? std::max(room_ / 2, length(here_.position - there_.position) / 3)
                                         : 0.04 * length(there_.position);
    return !(strayed < allowed) || Navigator::has_strayed();
  }

  const StationGoal& station_;
  OrbitState there_;  ///< The target, about the planet.
  double contact_;
  double room_;
  Terms terms_{};  ///< Worked out by the first trial of the tick.
};

}  // namespace

Steering steer_to_meet(const Tick& tick, const StationGoal& station, NavigatorState& state) {
  MeetingOrder order(tick, station, state);
  Steering steering = order.steer(order_mark(tick, {4, station.distance, station.speed}));
  steering.arrived = order.is_within_limits();
  return steering;
}

}  // namespace skua::navigation_detail
