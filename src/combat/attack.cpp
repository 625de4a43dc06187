// attack(): model-predictive control of a fighter. On each tick it updates its estimate of the enemy, now and
// then improves a plan for the next seconds, and flies the plan's first action with the autopilot's own turn.
// The trigger is separate: it asks only whether a shot along the gun, as it points now, would hit.
#include "combat/attack.h"

#include <utility>

#include "attitude/turning.h"
#include "combat/attack_character.h"
#include "combat/attack_plan.h"
#include "combat/attack_position.h"
#include "combat/attack_scene.h"
#include "combat/attack_tuning.h"
#include "math/human_error.h"
#include "math/memory.h"
#include "pilot/response.h"
#include "pilot/ship_model.h"

namespace skua {
namespace attack_detail {
namespace {

using pilot_detail::ShipModel;

struct AttackState {
  static constexpr uint64_t current_tag = 0x61747461636b0002;
  uint64_t tag = current_tag;
  EnemyEstimate enemy;
  DelayLine<EnemyMotion> seen;
  Plan plan;
  RaidState raid;
  double aim_error = 0;  ///< On the last tick, in about radians.
  double clock = 0;      ///< Seconds, for the drift of the aim.
  pilot_detail::Response response;
};

bool is_valid_attack(const AttackSettings& settings) {
  return all_fractions(settings.skill, settings.min_hit_chance, settings.health, settings.break_off_health) &&
         is_valid_enum(settings.style, CombatStyle::break_off) &&
         is_valid_direction(settings.gun_direction) && is_valid(settings.shot_gravity) &&
         all_non_negative(settings.range) && settings.target >= -1;
}

/// A radius above 0 to aim within. A point is taken to be as large as the ship, or else a small angle.
double size_of(const Opponent& opponent, const Craft& craft) {
  constexpr double point_angle = 0.01;  // Radians.
  if (opponent.radius > 0) return opponent.radius;
  if (craft.radius > 0) return craft.radius;
  return std::max(point_angle * length(opponent.position - craft.position), 1 / max_input);
}

/// One tick against a chosen target.
class AttackTick {
 public:
  AttackTick(const Craft& craft, const ShipModel& ship, const Shot& gun, const Opponent& target,
             const AttackSettings& settings, AttackState& state)
      : craft_(craft),
        ship_(ship),
        gun_(gun),
        settings_(settings),
        state_(state),
        flaws_(flaws_of(settings.skill)),
        size_(size_of(target, craft)),
        model_(model_of(gun, craft, size_)),
        horizon_(horizon_for(ship, model_)),
        delay_(pilot_detail::command_delay(state.response, craft)) {
    constexpr double typical_flight_share = 0.6;
    const double check_time = std::max(typical_flight_share * model_.max_flight_time(), ship.step);
    const double elapsed = observe_enemy(state.enemy, target, craft, check_time, horizon_, ship.step);
    advance_plan(state.plan, elapsed * max_plan_steps / horizon_);
    state.plan.next_review -= elapsed;
    state.clock = all_non_negative(state.clock) ? state.clock + std::min(elapsed, max_clock_step) : 0;
    enemy_ = with_its_lead(perceive());
    is_retreating_ = is_retreating(settings, state.raid);
  }

  Attack run(const Surroundings& around, int32_t target_index) {
    review_plan(around, target_index);
    const FiringSolution solution = solution_for(craft_, enemy_);
    Attack result{.retreating = is_retreating_};
    result.manoeuvre = steer(delay_ > 0 ? solution_for(ship_.craft, enemy_when_obeyed()) : solution);

    const Vec3 barrel = ShipModel(craft_, ship_.step).to_world(settings_.gun_direction);
    result.hit_chance = hit_chance(solution, barrel, size_, state_.enemy.doubt);
    const bool is_early = is_too_early(solution, barrel, result.hit_chance);
    const bool bears = result.hit_chance > 0 && result.hit_chance >= settings_.min_hit_chance && !is_early;
    result.blocked = bears && endangers_friend(craft_, gun_, barrel, shot_lifetime(), settings_.shot_gravity,
                                               around.friends, around.friend_count);
    result.fire = bears && !result.blocked;
    result.manoeuvre.arrived = bears;
    advance_raid(state_.raid, bears, length(enemy_.position - craft_.position) / model_.reach,
                 ship_.step / horizon_);
    return result;
  }

 private:
  /// A ship that turns at once still needs some ticks to plan over, and one that cannot turn needs a limit.
  static double horizon_for(const ShipModel& ship, const GunModel& gun) {
    constexpr double max_flip_time = 60;  // Seconds.
    const double flip = std::min(ship.flip_time, max_flip_time);
    const double flight = gun.max_flight_time();
    return std::max(horizon_flips * std::max(flip, flight) + horizon_flights * std::max(flight, flip / 3),
                    max_plan_steps * ship.step);
  }

  /// A poor shot, while the gun is still swinging on to its lead, would leave it reloading for the good one.
  bool is_too_early(const FiringSolution& solution, Vec3 barrel, double chance) {
    constexpr double closing_share = 0.98;  // Of the last tick's error.
    const double error = length(barrel - solution.direction);
    const bool is_closing = error < closing_share * std::exchange(state_.aim_error, error);
    return is_closing && chance > 0 &&
           chance < trigger_patience * hit_chance(solution, solution.direction, size_, state_.enemy.doubt);
  }

  /// Seconds for which a shot is a danger to friends. One with no limit is followed well past its use.
  [[nodiscard]] double shot_lifetime() const {
    constexpr double unlimited_flights = 3;
    if (gun_.lifetime > 0) return gun_.lifetime;
    const bool is_plain = gun_.range > 0 && gun_.speed > 0;
    return is_plain ? gun_.range / gun_.speed : unlimited_flights * model_.max_flight_time();
  }

  /// The enemy as the pilot believes it to be: as it was a reaction ago, and carried on from there.
  EnemyMotion perceive() {
    EnemyMotion enemy = state_.enemy.motion;
    if (flaws_.reaction_delay == 0) {
      state_.seen.sample_count = 0;
      return enemy;
    }
    state_.seen.record(enemy, ship_.step, flaws_.reaction_delay);
    const auto& sample = state_.seen.delayed(flaws_.reaction_delay);
    EnemyMotion believed = enemy_after(sample.target, state_.seen.clock - sample.time, horizon_);
    // Its eyes follow where the enemy is. What is late is its sense of where the enemy is going.
    believed.position = enemy.position;
    believed.thrust *= flaws_.swerve_share;
    believed.drift = believed.drift * flaws_.swerve_share;
    return all_valid(believed.velocity, believed.heading, believed.heading_rate, believed.drift,
                     believed.thrust, believed.max_speed)
               ? believed
               : enemy;
  }

  /// The enemy is taken to have a gun like the ship's.
  [[nodiscard]] EnemyMotion with_its_lead(EnemyMotion enemy) const {
    constexpr double max_lead_flights = 3;
    const Vec3 offset = craft_.position - enemy.position;
    const Vec3 velocity = craft_.velocity - enemy.velocity;
    const Vec3 lead = offset + velocity * flight_time(offset, velocity, model_.speed,
                                                      max_lead_flights * model_.max_flight_time());
    enemy.lead = unit(lead);
    enemy.lead_rate = across(velocity, enemy.lead) / std::max(length(lead), size_);
    return enemy;
  }

  [[nodiscard]] EnemyMotion enemy_when_obeyed() const {
    return delay_ > 0 ? enemy_after(enemy_, delay_, horizon_) : enemy_;
  }

  /// Where the pilot believes that the gun should point.
  [[nodiscard]] FiringSolution solution_for(const Craft& craft, const EnemyMotion& enemy) const {
    constexpr double drift_time = 0.8;  // Seconds for the error to wander to a new value.
    FiringSolution solution =
        solve_firing(craft, gun_, model_, enemy, size_, settings_.shot_gravity, horizon_);
    if (flaws_.aim_error == 0) return solution;
    const Vec2 error = smooth_noise(settings_.seed, state_.clock / drift_time) * flaws_.aim_error;
    const Vec3 side = any_across(solution.direction, ship_.plane_normal);
    const Vec3 lift = ship_.plane_normal == Vec3{} ? cross(solution.direction, side) : Vec3{};
    solution.direction = unit(solution.direction + side * error.x + lift * error.y, solution.direction);
    return solution;
  }

  void review_plan(const Surroundings& around, int32_t target_index) {
    constexpr int tries = 12;
    constexpr double min_planned_steps = 2;
    Plan& plan = state_.plan;
    const double interval = flaws_.review_time * horizon_;
    if (plan.next_review > 0 && plan.next_review <= interval) return;
    plan.next_review = std::clamp(plan.next_review + interval, 0.0, interval);

    Fight fight{.craft = ship_.craft,
                .gun = model_,
                .gun_axes = gun_axes(),
                .target_size = size_,
                .doubt = state_.enemy.doubt,
                .awareness = flaws_.awareness,
                .horizon = horizon_,
                .first_step = (1 - plan.phase) * horizon_ / max_plan_steps,
                .current = plan.actions[0]};
    // A fraction of a step is planned on that fraction of the reviews, so that skill has no steps of its own.
    const double steps = std::max(flaws_.foresight * max_plan_steps, min_planned_steps);
    fight.step_count = std::min(static_cast<std::size_t>(steps + random_share(plan.random)), max_plan_steps);
    fight.craft.heading = ship_.heading;
    fight.craft.plane_normal = ship_.plane_normal;
    fight.craft.turn_rate = std::min(ship_.turn_rate, 1 / fight.step());
    fight.priorities = priorities_of(settings_, is_retreating_, ship_, enemy_, fight);
    forecast_enemies(fight, enemy_when_obeyed(), around.opponents, target_index);
    gather_shots(fight, around.shots, around.shot_count, delay_, flaws_.foresight * horizon_);
    improve_plan(plan, fight, tries);
  }

  [[nodiscard]] Vec3 gun_axes() const {
    const Vec3 barrel = ship_.to_world(settings_.gun_direction);
    const double along = dot(barrel, ship_.heading);
    if (along > 1 - 1e-12) return {1, 0, 0};
    if (ship_.plane_normal == Vec3{}) return {along, length(across(barrel, ship_.heading)), 0};
    return vec3(unit(Vec2{along, dot(barrel, cross(ship_.plane_normal, ship_.heading))}, {1, 0}));
  }

  /// The autopilot turns to a fixed facing, at a rate w for an error of w wait + w^2 / (2 braking). To follow
  /// a lead that moves at w, it is given a facing that is ahead by that much.
  [[nodiscard]] Vec3 facing_ahead(const FiringSolution& solution, Vec3 thrust) const {
    constexpr double max_lead = 0.5;  // Radians.
    const Craft& craft = ship_.craft;
    const Vec3 acceleration =
        (pilot_detail::velocity_after(craft, thrust, ship_.step) - craft.velocity) / ship_.step;
    const Vec3 rate =
        solution.rate - across(acceleration, solution.direction) * (model_.inherit_share / model_.speed);
    double time = ship_.step;
    if (craft.turn_acceleration > 0) {
      time = ship_.step / 2 + ship_.dt +
             (angle_response_per_delay - spin_response_per_delay) * craft.command_delay +
             length(rate) / (2 * turn_braking_share * craft.turn_acceleration);
    }
    return unit(solution.direction + pilot_detail::clamp_length(rate * time, max_lead), solution.direction);
  }

  [[nodiscard]] Manoeuvre steer(const FiringSolution& solution) const {
    const Craft& craft = ship_.craft;
    const Action& action = state_.plan.actions[0];
    const Vec3 thrust = thrust_of(action, craft, ship_.heading);
    const pilot_detail::Pose pose =
        action.aims != 0
            ? ship_.pose_for(settings_.gun_direction, facing_ahead(solution, thrust))
            : pilot_detail::Pose{unit(across(action.direction, ship_.plane_normal), ship_.heading)};
    Manoeuvre result = ship_.turn_to(pose);
    result.thrust = thrust_of(action, craft, result.heading);
    result.throttle =
        dot(result.thrust, result.heading) == 0 || craft.acceleration == 0 ? 0 : action.throttle;
    result.phase = result.throttle != 0 ? PilotPhase::boosting : PilotPhase::coasting;
    result.first_burn = planned_burn(pose.facing);
    return result;
  }

  /// The first action, for as long as the plan keeps to it.
  [[nodiscard]] Burn planned_burn(Vec3 facing) const {
    const Plan& plan = state_.plan;
    std::size_t count = 1;
    while (count < max_plan_steps && plan.actions[count] == plan.actions[0]) ++count;
    const double duration = (static_cast<double>(count) - plan.phase) * horizon_ / max_plan_steps;
    const Vec3 thrust = thrust_of(plan.actions[0], ship_.craft, unit(facing + ship_.heading, facing));
    if (thrust == Vec3{}) return {};
    return {0, duration, pilot_detail::velocity_after(ship_.craft, thrust, duration) - ship_.craft.velocity};
  }

  const Craft& craft_;     ///< As it is now.
  const ShipModel& ship_;  ///< As it will be when this tick's command acts.
  const Shot& gun_;
  const AttackSettings& settings_;
  AttackState& state_;
  Flaws flaws_;
  double size_;
  GunModel model_;
  double horizon_;
  double delay_;
  EnemyMotion enemy_;
  bool is_retreating_ = false;
};

/// The gun's reach against a target of the ship's own size, or of the first opponent's.
double typical_reach(const Craft& craft, const Shot& gun, const OpponentList& opponents) {
  for (int32_t i = 0; i < opponents.count; ++i) {
    if (is_valid_opponent(opponents[i])) return model_of(gun, craft, size_of(opponents[i], craft)).reach;
  }
  return 1;
}

Opponent read_opponent(const void* items, int32_t index) {
  return static_cast<const Opponent*>(items)[index];
}

}  // namespace

bool is_valid_opponent(const Opponent& opponent) {
  return all_valid(opponent.position, opponent.velocity, opponent.heading) &&
         all_non_negative(opponent.radius);
}

Attack invalid_attack(const Craft& craft) { return {Status::invalid, invalid_manoeuvre(craft)}; }

Attack fly_attack(const Craft& craft, const Shot& gun, const Surroundings& around, CombatMemory& memory,
                  double dt, const AttackSettings& settings) {
  const OpponentList& opponents = around.opponents;
  if (!is_valid_craft(craft, dt) || !is_valid_gun(gun) || !is_valid_attack(settings) ||
      !is_valid_array(opponents.items, opponents.count) ||
      !is_valid_array(around.friends, around.friend_count) ||
      !is_valid_array(around.shots, around.shot_count)) {
    return invalid_attack(craft);
  }
  auto state = load_state<AttackState>(memory);
  if (state.clock == 0) state.plan.random = {settings.seed};
  observe_response(state.response, craft, dt);
  const Craft predicted = predict_craft(state.response, craft);
  const ShipModel ship(predicted, dt, state.response.clock.long_step());

  const TargetChoice target =
      choose_target(craft, opponents, settings.target, state.enemy, typical_reach(craft, gun, opponents), dt);
  if (target.is_new || target.index < 0) {
    state.enemy.sightings = state.seen.sample_count = 0;
    state.plan.next_review = 0;
  }
  Attack result{Status::unreachable};
  if (target.index >= 0) {
    const Opponent opponent = near_copy(opponents[target.index], craft);
    result = AttackTick(craft, ship, gun, opponent, settings, state).run(around, target.index);
  } else {
    result.manoeuvre = ship.coast();
  }
  result.manoeuvre.status = result.status;
  result.manoeuvre.index = target.index;
  result.manoeuvre = sanitise_manoeuvre(craft, result.manoeuvre);
  if (result.manoeuvre.status == Status::invalid) return invalid_attack(craft);
  result.manoeuvre =
      sanitise_manoeuvre(craft, issue_command(state.response, craft, predicted, result.manoeuvre, dt));
  if (result.manoeuvre.status == Status::invalid) return invalid_attack(craft);
  store_state(state, memory);
  return result;
}

}  // namespace attack_detail

Attack attack(const Craft& craft, const Shot& gun, const Opponent& opponent, const Threat* shots,
              int32_t shot_count, CombatMemory& memory, double dt, const AttackSettings& settings) {
  if (!attack_detail::is_valid_opponent(opponent)) return attack_detail::invalid_attack(craft);
  return attack_among(craft, gun, &opponent, 1, nullptr, 0, shots, shot_count, memory, dt, settings);
}

Attack attack_among(const Craft& craft, const Shot& gun, const Opponent* opponents, int32_t opponent_count,
                    const Obstacle* friends, int32_t friend_count, const Threat* shots, int32_t shot_count,
                    CombatMemory& memory, double dt, const AttackSettings& settings) {
  using namespace attack_detail;
  const Surroundings around{
      {opponents, opponent_count, read_opponent}, friends, friend_count, shots, shot_count};
  return fly_attack(craft, gun, around, memory, dt, settings);
}

}  // namespace skua
