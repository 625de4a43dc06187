// What every orbit order shares: plan in slices, fly the burns, plan again until the order is met, and never
// let the ship hit the ground meanwhile.
#pragma once

#include "navigation/route.h"
#include "skua/navigation.h"

namespace skua::navigation_detail {

struct NavigatorState {
  static constexpr uint64_t current_tag = 0x6e61766967000002;
  enum class Stage : int64_t { fresh, planning, flying, holding, resting, rescuing };

  uint64_t tag = current_tag;
  double order_mark = 0;  ///< Tells one order from another, so that a new one starts afresh.
  Stage stage = Stage::fresh;
  int64_t mode = 0;    ///< The order's own.
  int64_t planet = 0;  ///< The one that conic routes go round.
  int64_t danger = 0;  ///< The planet that a rescue is from.
  double age = 0;      ///< Of the order.
  double clock = 0;    ///< Since planning began.
  double lead = 0;
  std::array<double, 3> premises{};  ///< Of the plan: see Navigator::premises().

  OrbitState start;   ///< Of the ship when planning began: about the planet, or in the world for a tour.
  OrbitState target;  ///< Likewise.
  int64_t family = 0;
  Search search;
  Genes sketch{};  ///< The best of one family, for the next to start from.
  Route route = no_route;

  int64_t next = 0;        ///< The burn to come.
  int64_t aimings = 0;     ///< How often it has been corrected.
  double burning_for = 0;  ///< Since it began.
  Vec3 left;               ///< Of its change of velocity.
  Vec3 aim_step;           ///< What is to be tried next on top of that.
  double aim_miss = 0;

  // For crossing open space to the planet.
  PilotMemory pilot;
  AloftMemory aloft;

  /// What is still to be made of a burn.
  [[nodiscard]] Vec3 change_of(int64_t index) const {
    return index == next && (aimings > 0 || burning_for > 0) ? left : route.at(index).change;
  }

  /// Whether its indices are in range; a memory may have been kept while the planets changed.
  [[nodiscard]] bool fits(int64_t planet_count) const {
    const auto below = [](int64_t index, int64_t count) { return index >= 0 && index < count; };
    return below(planet, planet_count) && below(danger, planet_count) && below(family, 5) &&
           below(route.count, std::ssize(route.burns) + 1) && below(next, route.count + 1);
  }
};

/// How one family of routes is searched.
struct Family {
  std::size_t gene_count = 0;  ///< 0 for one gene that is found by halving.
  int64_t spread_count = 0;
  int64_t trial_count = 0;  ///< 0 to leave the family out.
  int64_t work_each = 1;
};
using Families = std::array<Family, 4>;

/// One tick's arguments, checked.
struct Tick {
  Vessel vessel;
  std::span<const Planet> planets;
  int32_t planet_index = 0;
  double dt = 0;
  OrbitSettings settings;

  [[nodiscard]] const Planet& planet() const { return planets[static_cast<std::size_t>(planet_index)]; }
  [[nodiscard]] OrbitState about_planet(const OrbitState& state) const {
    return state - OrbitState{planet().position, planet().velocity};
  }
};

struct Steering {
  OrbitPhase phase = OrbitPhase::coasting;
  Vec3 facing;  ///< Zero to stop turning.
  double throttle = 0;
  double time_to_go = 0;
  bool arrived = false;
  bool reachable = true;
  bool doomed = false;  ///< No burn keeps it off the ground.
};

/// An order lives for one tick; all that lasts is in the state.
class Navigator {
 public:
  Navigator(const Tick& tick, NavigatorState& state);
  Navigator(const Navigator&) = delete;
  Navigator& operator=(const Navigator&) = delete;

  /// `order_mark` is any number that changes when the order does.
  Steering steer(double order_mark);

 protected:
  ~Navigator() = default;

  /// `holding` says that it was met a tick ago, so that the test can be looser.
  [[nodiscard]] virtual bool is_met(bool holding) const = 0;
  /// Whether no plan could meet it.
  [[nodiscard]] virtual bool is_hopeless() const { return false; }
  /// Notes what the plan starts from. False to coast for a while instead.
  virtual bool begin() { return true; }
  [[nodiscard]] virtual Families families() const = 0;
  /// For a family that is found by halving, `too_low` says where the answer lies.
  virtual Route route(const Genes& genes, bool& too_low) = 0;
  /// Whether the family being searched gives only a sketch.
  [[nodiscard]] virtual bool is_sketching() const { return false; }
  /// Looks the best route over. False to plan again.
  virtual bool accept() { return true; }
  /// Whether the world is no longer as the route expects.
  [[nodiscard]] virtual bool has_strayed() const;
  /// Whether to plan again after a burn that took some time, rather than fly the rest.
  [[nodiscard]] virtual bool rethinks_after(double duration) const;

  /// For routes about the planet whose business is at about a distance from it.
  [[nodiscard]] Setting setting(double distance, double lowest_goal) const;
  [[nodiscard]] double time_price(double gravity) const;
  /// The least distance from the planet's centre that is clear of its ground and air.
  [[nodiscard]] double open_space() const;
  /// The least error worth correcting, as a share. A game's stepping blurs an orbit by about a step, and
  /// other planets pull it out of true while it is being corrected.
  [[nodiscard]] double tolerance() const;

  const Tick& tick_;
  NavigatorState& state_;
  OrbitState here_;  ///< About the planet.
  double mu_;
  double pace_;  ///< The time of a radian, on a circle through the ship.

 private:
  using Stage = NavigatorState::Stage;

  /// What a plan's times rest on, other than the ship's place and motion.
  [[nodiscard]] std::array<double, 3> premises() const;
  [[nodiscard]] bool is_plan_outdated() const;
  Steering carry_on();
  Steering give_up();
  void start_planning();
  void plan();
  void keep_best_of_family();
  Steering fly();
  Steering fly_conic_burn(const Impulse& burn);
  Steering fly_aimed_burn(const Impulse& burn);
  double aim_burn(const Impulse& burn);
  Steering thrust_along(Vec3 gain, double slack);
  void end_burn(bool cut_short);
  [[nodiscard]] Vec3 velocity_to_gain(const Impulse& burn) const;
};

}  // namespace skua::navigation_detail
