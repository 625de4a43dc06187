// Planning a salvo, playing it out, and showing both.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/salvo/engagement.h"

namespace skua::tools {

struct Salvo {
  SalvoPlan plan;
  std::vector<SalvoShot> shots;
  std::vector<SalvoOdds> odds;  ///< By target.
};

/// The plan; or, if the engagement gives its own shots, their odds.
Salvo make_salvo(const io::Engagement& engagement);

/// The torpedoes that were already running, followed by one for each shot.
std::vector<RunningTorpedo> torpedoes_in_water(const io::Engagement& engagement, const Salvo& salvo);

/// Where a torpedo stops if it hits no ship.
Vec2 track_end(const io::Engagement& engagement, const RunningTorpedo& torpedo);

/// How the targets really behave in a trial.
struct TrialCaptain {
  std::optional<Captain> model;  ///< In place of the one that was planned for.
  bool expert = false;           ///< Steers by `comb_torpedoes` once a torpedo is in sight.
};
const io::Choices<TrialCaptain>& trial_captain_choices();

/// What happened to one target in one simulated battle.
struct Playout {
  std::vector<Warship> states;  ///< At the start and after each step.
  std::vector<Vec2> hits;
};

/// Simulates one voyage of each target, step by step, with the library's public hit test.
std::vector<Playout> play_out(const io::Engagement& engagement, std::vector<RunningTorpedo> torpedoes,
                              const TrialCaptain& captain, Random random);

/// Means over the trials.
struct TrialResult {
  std::string method;
  double torpedoes = 0;
  double stated_chance = 0;
  double hit_rate = 0;
  double hits = 0;
};

inline constexpr int32_t default_plan_count = 100;

/// Tests each method, and the engagement's own shots if it has any, on the same voyages. A method plans again
/// for each of the first `plan_count` trials, since the classic one draws its bearings at random.
std::vector<TrialResult> run_trials(const io::Engagement& engagement, int32_t count,
                                    const TrialCaptain& captain, int32_t plan_count = default_plan_count);

/// Throws an error at `place` if the trials would exceed the limit on work.
void check_trials(const io::Engagement& engagement, int32_t count, const io::Place& place);

io::Value salvo_report(const io::Engagement& engagement, const Salvo& salvo);
io::Value voyages_report(const io::Engagement& engagement, const Salvo& salvo, int32_t count);
/// The state at the start and after each step, with the first target steered by these helms and the others
/// holding course. A ship that meets an island stays aground.
io::Value steered_report(const io::Engagement& engagement, const Salvo& salvo,
                         const std::vector<Helm>& helms);
io::Value trials_report(const std::vector<TrialResult>& results);

std::string salvo_text(const io::Engagement& engagement, const Salvo& salvo);
std::string trials_text(const std::vector<TrialResult>& results, int32_t count);

std::string salvo_svg(const io::Engagement& engagement, const Salvo& salvo);

/// The names of Sector's values.
inline constexpr const char* sector_names[] = {"steady", "turning", "accelerating", "decelerating", ""};

}  // namespace skua::tools
