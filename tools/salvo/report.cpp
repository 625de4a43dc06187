#include <algorithm>
#include <cmath>

#include "io/drawing/text_table.h"
#include "io/text/words.h"
#include "tools/salvo/salvo.h"

namespace skua::tools {
namespace {

io::Value sectors_report(const io::Engagement& engagement, std::size_t launcher, std::size_t target) {
  const SalvoSectors solution =
      salvo_sectors(engagement.launchers[launcher], engagement.targets[target].ship, engagement.turn_order);
  io::Value entry = io::Value::table({{"launcher", launcher},
                                      {"target", target},
                                      {"status", solution.status},
                                      {"triangle", io::to_compass(solution.triangle_angle)},
                                      {"time", solution.time},
                                      {"turn", solution.turn},
                                      {"point", solution.point}});
  if (solution.status != Status::ok) {
    entry.set("reason", hold_reason_name(solution.reason));
    return entry;
  }
  for (std::size_t i = 0; i < std::size(solution.sectors); ++i) {
    const double start = io::to_compass(solution.sectors[i].start + solution.sectors[i].width);
    entry.set(sector_names[i], Vec2{start, start + in_degrees(solution.sectors[i].width)});
  }
  return entry;
}

std::string hold_reason_text(const SalvoPlan& plan) {
  switch (plan.reason) {
    case HoldReason::no_torpedoes:
      return "there are no torpedoes to fire";
    case HoldReason::too_slow:
      return "the target outruns the torpedoes";
    case HoldReason::out_of_range:
      return "the target is out of range";
    case HoldReason::too_close:
      return "the torpedoes would not have armed";
    case HoldReason::island:
      return "land is in the way";
    case HoldReason::out_of_arc:
      return "the target is outside the arcs";
    case HoldReason::friend_in_line:
      return "a friend is in the line of fire";
    case HoldReason::poor_odds:
      return "what was asked is out of reach; firing anyway gives a chance of " +
             io::percent_text(plan.best_chance);
    case HoldReason::already_covered:
      return "the torpedoes in the water are enough";
    default:
      return "the battle is not valid";
  }
}

}  // namespace

io::Value salvo_report(const io::Engagement& engagement, const Salvo& salvo) {
  const std::vector<RunningTorpedo> torpedoes = torpedoes_in_water(engagement, salvo);
  io::Value shots = io::Value::list();
  for (const SalvoShot& shot : salvo.shots) {
    io::Value entry =
        io::Value::table({{"launcher", shot.launcher}, {"azimuth", io::to_compass(shot.angle)}});
    if (!engagement.shots) entry.set("target", shot.target);
    if (shot.sector != Sector::none) entry.set("sector", sector_names[static_cast<int>(shot.sector)]);
    entry.set("end", track_end(engagement, torpedoes[engagement.running.size() + shots.items.size()]));
    shots.push(std::move(entry));
  }
  io::Value targets = io::Value::list();
  io::Value sectors = io::Value::list();
  for (std::size_t target = 0; target < salvo.odds.size(); ++target) {
    const SalvoOdds& odds = salvo.odds[target];
    targets.push(io::Value::table({{"chance", odds.chance}, {"expected_hits", odds.expected_hits}}));
    for (std::size_t i = 0; i < engagement.launchers.size(); ++i)
      sectors.push(sectors_report(engagement, i, target));
  }

  const SalvoPlan& plan = salvo.plan;
  io::Value report = io::Value::table(
      {{"status", plan.status}, {"chance", plan.chance}, {"expected_hits", plan.expected_hits}});
  if (plan.reason != HoldReason::none) report.set("reason", hold_reason_name(plan.reason));
  if (plan.reason == HoldReason::poor_odds) report.set("best_chance", plan.best_chance);
  report.set("shots", std::move(shots));
  report.set("targets", std::move(targets));
  report.set("sectors", std::move(sectors));
  return report;
}

io::Value voyages_report(const io::Engagement& engagement, const Salvo& salvo, int32_t count) {
  io::Value voyages = io::Value::list();
  const std::vector<RunningTorpedo> torpedoes = torpedoes_in_water(engagement, salvo);
  for (int32_t i = 0; i < count; ++i) {
    const Random random{engagement.settings.seed + static_cast<uint64_t>(i)};
    int target = 0;
    for (const Playout& playout : play_out(engagement, torpedoes, {}, random)) {
      std::vector<Vec3> path;
      path.reserve(playout.states.size());
      for (const Warship& ship : playout.states) {
        path.push_back({ship.position.x, ship.position.y, io::to_compass(ship.angle)});
      }
      voyages.push(io::Value::table({{"target", target++}, {"path", path}, {"hits", playout.hits}}));
    }
  }
  return voyages;
}

io::Value trials_report(const std::vector<TrialResult>& results) {
  io::Value report = io::Value::list();
  for (const TrialResult& result : results) {
    report.push(io::Value::table({{"method", result.method},
                                  {"torpedoes", result.torpedoes},
                                  {"stated_chance", result.stated_chance},
                                  {"hit_rate", result.hit_rate},
                                  {"hits", result.hits}}));
  }
  return report;
}

std::string salvo_text(const io::Engagement& engagement, const Salvo& salvo) {
  std::string text = engagement.title.empty() ? "" : io::printable(engagement.title) + "\n\n";
  const bool by_sector = !engagement.shots && engagement.settings.method == SalvoMethod::sectors;
  io::TextRows shots{{"launcher", "azimuth", engagement.shots ? "" : "target", by_sector ? "sector" : ""}};
  for (const SalvoShot& shot : salvo.shots) {
    shots.push_back({engagement.launcher_names[static_cast<std::size_t>(shot.launcher)],
                     io::fixed_text(io::to_compass(shot.angle), 1),
                     engagement.shots ? "" : engagement.target_names[static_cast<std::size_t>(shot.target)],
                     sector_names[static_cast<int>(shot.sector)]});
  }
  std::stable_sort(shots.begin() + 1, shots.end(), [](const auto& a, const auto& b) { return a[0] < b[0]; });
  if (!salvo.shots.empty()) text += io::text_table(shots) + "\n";
  if (salvo.plan.reason != HoldReason::none) {
    text += (salvo.shots.empty() ? "Holding fire: " : "Holding some back: ") + hold_reason_text(salvo.plan) +
            ".\n\n";
  } else if (salvo.plan.status == Status::limited) {
    text += "A shot is outside its mount's arcs, or endangers a friend.\n\n";
  }
  io::TextRows odds{{"target", "chance of a hit", "expected hits"}};
  for (std::size_t i = 0; i < salvo.odds.size(); ++i) {
    odds.push_back({engagement.target_names[i], io::percent_text(salvo.odds[i].chance),
                    io::fixed_text(salvo.odds[i].expected_hits, 2)});
  }
  return text + io::text_table(odds);
}

std::string trials_text(const std::vector<TrialResult>& results, int32_t count) {
  io::TextRows rows{{"method", "torpedoes", "stated chance", "hit rate", "95% interval", "hits a trial"}};
  for (const TrialResult& result : results) {
    // The Wilson score interval, which stays valid for rates near 0 and 1.
    constexpr double z = 1.96;  // Standard deviations for 95%.
    const double z2 = z * z / count;
    const double middle = (result.hit_rate + z2 / 2) / (1 + z2);
    const double half = std::sqrt(z2 * (result.hit_rate * (1 - result.hit_rate) + z2 / 4)) / (1 + z2);
    rows.push_back({result.method, io::fixed_text(result.torpedoes, 1),
                    io::percent_text(result.stated_chance), io::percent_text(result.hit_rate),
                    io::percent_text(std::max(middle - half, 0.0)) + " to " + io::percent_text(middle + half),
                    io::fixed_text(result.hits, 2)});
  }
  return "\nPlayed out " + std::to_string(count) + " times:\n" + io::text_table(rows);
}

}  // namespace skua::tools
