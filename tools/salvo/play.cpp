#include <algorithm>

#include "skua/spatial.h"
#include "skua/vector.h"
#include "tools/salvo/salvo.h"

namespace skua::tools {
namespace {

template <typename Item>
int32_t size32(const std::vector<Item>& items) {
  return static_cast<int32_t>(items.size());
}

/// The `expert` captain. It follows its sampled voyage until it first sees a torpedo, and from then on steers
/// by comb_torpedoes().
class ExpertCaptain {
 public:
  explicit ExpertCaptain(const SalvoTarget& target)
      : sight_(target.sight > 0 ? target.sight : default_sight_in_lengths * target.ship.length) {}

  /// Overwrites the ship's state after `step`, if it has seen a torpedo.
  void steer(const io::Engagement& engagement, const std::vector<RunningTorpedo>& torpedoes, std::size_t step,
             double dt, Playout& playout) {
    const Warship& ship = playout.states[step];
    std::vector<RunningTorpedo> seen;
    for (const RunningTorpedo& torpedo : torpedoes) {
      if (torpedo.range > 0 && length(torpedo.position - ship.position) < sight_) seen.push_back(torpedo);
    }
    has_seen_torpedo_ = has_seen_torpedo_ || !seen.empty();
    if (!has_seen_torpedo_) return;
    // Torpedoes that move first have already run when the captain decides, so the ship moves next.
    const TurnOrder next =
        engagement.turn_order == TurnOrder::real_time ? TurnOrder::real_time : TurnOrder::ship_first;
    const CombResult advice = comb_torpedoes(ship, seen.data(), std::min(size32(seen), max_torpedoes),
                                             engagement.islands.data(), size32(engagement.islands), {next});
    playout.states[step + 1] = sail_warship(ship, advice.helm, engagement.turn_order, dt);
  }

 private:
  // As in the library.
  static constexpr double default_sight_in_lengths = 8;
  static constexpr int32_t max_torpedoes = 1024;

  double sight_;
  bool has_seen_torpedo_ = false;
};

/// Runs a torpedo for one step; it stops at the first ship that it meets.
void advance_torpedo(const io::Engagement& engagement, std::size_t step, double dt, RunningTorpedo& torpedo,
                     std::vector<Playout>& playouts) {
  TorpedoTurn first;
  Playout* hit_target = nullptr;
  for (Playout& playout : playouts) {
    const TorpedoTurn turn =
        run_torpedo(torpedo, playout.states[step], playout.states[step + 1], engagement.islands.data(),
                    size32(engagement.islands), engagement.turn_order, dt);
    if (hit_target != nullptr && (!turn.hit || turn.distance >= first.distance)) continue;
    first = turn;
    hit_target = turn.hit ? &playout : nullptr;
  }
  torpedo = first.torpedo;
  if (hit_target != nullptr) hit_target->hits.push_back(torpedo.position);
}

/// Stops a ship, which has just sailed from a point, where her hull first met an island. False if it met
/// none.
bool stop_at_shore(const std::vector<Island>& islands, Vec2 from, Warship& ship) {
  const Vec2 passage = ship.position - from;
  const Capsule hull{
      .position = vec3(from),
      .velocity = vec3(passage),
      .radius = ship.beam / 2,
      .half_axis = vec3(direction_at(ship.angle)) * (std::max(ship.length - ship.beam, 0.0) / 2)};
  std::optional<double> share;  // Of the passage.
  for (const Island& island : islands) {
    const Touch touch = first_touch(hull, {vec3(island.position), {}, island.radius}, share.value_or(1));
    if (touch.status == Status::ok) share = touch.time;
  }
  if (!share) return false;
  ship.position = from + passage * *share;
  ship.speed = 0;
  return true;
}

TrialResult run_method_trials(io::Engagement engagement, const std::string& method, int32_t count,
                              const TrialCaptain& captain, int32_t plan_count) {
  const uint64_t seed = engagement.settings.seed;
  std::vector<Salvo> salvos;
  TrialResult result{method};
  constexpr uint64_t trial_stream = 0x747269616c73U;  // Arbitrary: it keeps trials independent of the plans.
  Random trial_seeds{seed ^ trial_stream};
  for (int32_t trial = 0; trial < count; ++trial) {
    engagement.settings.seed = seed + static_cast<uint64_t>(trial);
    if (trial < plan_count) salvos.push_back(make_salvo(engagement));
    const Salvo& salvo = salvos[static_cast<std::size_t>(trial % plan_count)];
    const Random random{static_cast<uint64_t>(random_share(trial_seeds) * 0x1p53)};
    double hits = 0;
    for (const Playout& playout :
         play_out(engagement, torpedoes_in_water(engagement, salvo), captain, random)) {
      hits += size32(playout.hits);
    }
    result.torpedoes += size32(salvo.shots);
    result.stated_chance += salvo.plan.chance;
    result.hit_rate += hits > 0 ? 1 : 0;
    result.hits += hits;
  }
  return {method, result.torpedoes / count, result.stated_chance / count, result.hit_rate / count,
          result.hits / count};
}

}  // namespace

Salvo make_salvo(const io::Engagement& engagement) {
  const Battle battle = engagement.battle();
  std::vector<double> scratch(static_cast<std::size_t>(salvo_scratch_count(battle, engagement.settings)));
  Salvo salvo{.odds = std::vector<SalvoOdds>(engagement.targets.size())};
  if (engagement.shots) {
    salvo.shots = *engagement.shots;
  } else {
    for (const Launcher& launcher : engagement.launchers) {
      salvo.shots.resize(salvo.shots.size() + static_cast<std::size_t>(launcher.torpedoes));
    }
    salvo.plan = plan_salvo(battle, salvo.shots.data(), size32(salvo.shots), scratch.data(), size32(scratch),
                            engagement.settings);
    salvo.shots.resize(static_cast<std::size_t>(salvo.plan.shot_count));
  }
  const SalvoOdds odds = salvo_odds(battle, salvo.shots.data(), size32(salvo.shots), salvo.odds.data(),
                                    size32(salvo.odds), scratch.data(), size32(scratch), engagement.settings);
  if (engagement.shots)
    salvo.plan = {odds.status, HoldReason::none, size32(salvo.shots), odds.chance, odds.expected_hits};
  return salvo;
}

std::vector<RunningTorpedo> torpedoes_in_water(const io::Engagement& engagement, const Salvo& salvo) {
  std::vector<RunningTorpedo> torpedoes = engagement.running;
  for (const SalvoShot& shot : salvo.shots) {
    const Launcher& launcher = engagement.launchers[static_cast<std::size_t>(shot.launcher)];
    torpedoes.push_back(
        {launcher.position, shot.angle, launcher.speed, launcher.range, launcher.arming_distance});
  }
  return torpedoes;
}

Vec2 track_end(const io::Engagement& engagement, const RunningTorpedo& torpedo) {
  // A torpedo that never arms passes through ships. At this speed, one turn is its whole run.
  const RunningTorpedo dud{torpedo.position, torpedo.angle, torpedo.range, torpedo.range,
                           io::limits::magnitude};
  const Warship& ship = engagement.targets[0].ship;
  const TorpedoTurn turn = run_torpedo(dud, ship, ship, engagement.islands.data(), size32(engagement.islands),
                                       engagement.turn_order, 1);
  return turn.status == Status::ok ? turn.torpedo.position : torpedo.position;
}

const io::Choices<TrialCaptain>& trial_captain_choices() {
  static const io::Choices<TrialCaptain> all = [] {
    io::Choices<TrialCaptain> choices{{"expert", {.expert = true}}};
    for (const auto& [name, model] : io::captain_choices()) choices.push_back({name, {model}});
    return choices;
  }();
  return all;
}

std::vector<Playout> play_out(const io::Engagement& engagement, std::vector<RunningTorpedo> torpedoes,
                              const TrialCaptain& captain, Random random) {
  Battle battle = engagement.battle();
  std::vector<SalvoTarget> targets = engagement.targets;
  if (captain.model) {
    for (SalvoTarget& target : targets) target.captain = *captain.model;
    battle.targets = targets.data();
    battle.voyage_count = 0;
  }
  const SalvoClock clock = salvo_clock(battle);
  const auto steps = static_cast<std::size_t>(clock.step_count);
  std::vector<Playout> playouts(targets.size(), {std::vector<Warship>(steps + 1)});
  for (int32_t target = 0; target < battle.target_count; ++target) {
    auto& states = playouts[static_cast<std::size_t>(target)].states;
    draw_voyage(battle, target, torpedoes.data(), size32(torpedoes), states.data(), size32(states), random);
  }

  std::vector<ExpertCaptain> experts;
  if (captain.expert) experts = std::vector<ExpertCaptain>(targets.begin(), targets.end());
  const auto steer = [&](std::size_t step) {
    for (std::size_t i = 0; i < experts.size(); ++i)
      experts[i].steer(engagement, torpedoes, step, clock.dt, playouts[i]);
  };
  const bool torpedoes_first = engagement.turn_order == TurnOrder::torpedoes_first;
  for (std::size_t step = 0; step < steps; ++step) {
    if (!torpedoes_first) steer(step);
    for (RunningTorpedo& torpedo : torpedoes) {
      if (torpedo.range > 0) advance_torpedo(engagement, step, clock.dt, torpedo, playouts);
    }
    if (torpedoes_first) steer(step);
  }
  return playouts;
}

io::Value steered_report(const io::Engagement& engagement, const Salvo& salvo,
                         const std::vector<Helm>& helms) {
  const double dt = salvo_clock(engagement.battle()).dt;
  std::vector<RunningTorpedo> torpedoes = torpedoes_in_water(engagement, salvo);
  std::vector<Playout> playouts;
  for (const SalvoTarget& target : engagement.targets) playouts.push_back({{target.ship}});
  std::vector<bool> aground(playouts.size());
  io::Value turns = io::Value::list();
  for (std::size_t step = 0; step <= helms.size(); ++step) {
    io::Value ships = io::Value::list();
    io::Value running = io::Value::list();
    std::vector<Vec2> hits;
    std::vector<std::size_t> hit_targets;
    std::vector<std::size_t> targets_aground;
    for (std::size_t target = 0; target < playouts.size(); ++target) {
      Playout& playout = playouts[target];
      const Warship ship = playout.states.back();
      ships.push(Vec3{ship.position.x, ship.position.y, io::to_compass(ship.angle)});
      hits.insert(hits.end(), playout.hits.begin(), playout.hits.end());
      hit_targets.resize(hits.size(), target);
      if (aground[target]) targets_aground.push_back(target);
      const Helm helm = target == 0 && step < helms.size() ? helms[step] : Helm{};
      Warship next = aground[target] ? ship : sail_warship(ship, helm, engagement.turn_order, dt);
      aground[target] = aground[target] || stop_at_shore(engagement.islands, ship.position, next);
      playout.states.push_back(next);
    }
    for (RunningTorpedo& torpedo : torpedoes) {
      if (torpedo.range <= 0) continue;
      running.push(Vec3{torpedo.position.x, torpedo.position.y, io::to_compass(torpedo.angle)});
      if (step < helms.size()) advance_torpedo(engagement, step, dt, torpedo, playouts);
    }
    turns.push(io::Value::table({{"ships", ships},
                                 {"torpedoes", running},
                                 {"hits", hits},
                                 {"hit_targets", hit_targets},
                                 {"aground", targets_aground}}));
  }
  return turns;
}

void check_trials(const io::Engagement& engagement, int32_t count, const io::Place& place) {
  io::check_playout_work(
      engagement, count + std::min(count, default_plan_count) * engagement.settings.sample_count, place);
}

std::vector<TrialResult> run_trials(const io::Engagement& engagement, int32_t count,
                                    const TrialCaptain& captain, int32_t plan_count) {
  std::vector<TrialResult> results;
  if (engagement.shots) results.push_back(run_method_trials(engagement, "yours", count, captain, plan_count));
  io::Engagement planned = engagement;
  planned.shots.reset();
  for (const auto& [name, method] : io::salvo_method_choices()) {
    planned.settings.method = method;
    results.push_back(run_method_trials(planned, name, count, captain, plan_count));
  }
  return results;
}

}  // namespace skua::tools
