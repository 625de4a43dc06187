#include "tools/salvo/salvo.h"

#include "tools/solve.h"

namespace skua::tools {
namespace {

void check_reply_size(const io::Table& request, const io::Engagement& engagement, int32_t voyages,
                      std::size_t turns) {
  const std::string cause = "the reply would be " + io::limits::over(io::limits::reply_points, "points");
  const auto points_per_target = static_cast<std::size_t>(voyages) *
                                 static_cast<std::size_t>(salvo_clock(engagement.battle()).step_count);
  if (points_per_target * engagement.targets.size() > io::limits::reply_points)
    request.fail("show_voyages", cause);
  std::size_t moving = engagement.targets.size() + engagement.running.size();
  for (const Launcher& launcher : engagement.launchers)
    moving += static_cast<std::size_t>(launcher.torpedoes);
  if (turns * moving > io::limits::reply_points) request.fail("helms", cause);
}

io::Value solve_salvo(io::Table& request) {
  const io::Engagement engagement = io::read_engagement(request);
  int32_t shown = 0;
  int32_t trials = 0;
  TrialCaptain captain;
  request.read("show_voyages", shown, {0, 500});
  request.read("trials", trials, {0, 10000});
  request.read("trial_captain", captain, trial_captain_choices());
  std::vector<Helm> helms;
  if (request.has("helms")) {
    for (const auto& row : request.rows("helms", 2, 2)) {
      if (std::abs(row[0]) > 1 || std::abs(row[1]) > 1)
        request.fail("helms", "rudder and throttle must be from -1 to 1");
      if (helms.size() == 1000) request.fail("helms", "is over the limit of 1000 turns");
      helms.push_back({.rudder = -row[0], .throttle = row[1]});
    }
  }
  request.finish();
  check_trials(engagement, trials, request.place("trials"));
  check_reply_size(request, engagement, shown, helms.size());

  const Salvo salvo = make_salvo(engagement);
  io::Value reply = salvo_report(engagement, salvo);
  if (shown > 0) reply.set("voyages", voyages_report(engagement, salvo, shown));
  if (request.has("helms")) reply.set("turns", steered_report(engagement, salvo, helms));
  if (trials > 0) reply.set("trials", trials_report(run_trials(engagement, trials, captain)));
  return reply;
}

io::Value solve_comb(io::Table& request) {
  io::Table table = request.table("ship");
  const Warship ship = io::read_warship(table);
  io::Engagement engagement;
  io::read_surroundings(request, engagement);
  CombSettings settings{engagement.turn_order};
  request.read("doubt", settings.doubt, io::not_negative);
  const Battle battle = engagement.battle();
  const CombResult result = comb_torpedoes(ship, battle.running, battle.running_count, battle.islands,
                                           battle.island_count, settings);
  return io::Value::table({{"status", result.status},
                           {"rudder", 0 - result.helm.rudder},
                           {"throttle", result.helm.throttle},
                           {"hold_time", result.hold_time},
                           {"survival", result.survival},
                           {"hits", result.hits}});
}

const bool salvo_added = add_operation("salvo", solve_salvo);
const bool comb_added = add_operation("comb", solve_comb);

}  // namespace
}  // namespace skua::tools
