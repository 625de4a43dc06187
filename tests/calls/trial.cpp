#include "tests/calls/trial.h"

#include "tests/calls/spoil.h"

namespace skua::test::calls {

Trial::Trial(const Function& function, uint64_t seed) {
  constexpr int most_scenes = 60;
  for (int drawn = 0; drawn < most_scenes; ++drawn) {
    scene_ = std::make_unique<Scene>(function, seed * most_scenes + drawn);
    if (!accepts_scene()) continue;
    for (uint64_t tick = 0; tick < seed % 3 * 2 && scene_->has_state(); ++tick) call();
    scene_->keep();
    scene_->rest_writer();
    usual_ = call();
    return;
  }
  scene_.reset();
}

Outcome Trial::call() {
  Outcome outcome = scene_->call();
  ++call_count_;
  accepted_count_ += outcome.is_invalid ? 0 : 1;
  return outcome;
}

/// A function with no status accepts arguments if it answers them otherwise than it does NaNs.
bool Trial::accepts_scene() {
  scene_->keep();
  const Outcome outcome = call();
  scene_->rewind();
  // The numbers of the call that filled a memory do not count, as a function that only reads one may ignore
  // them.
  const bool has_only_a_memory = scene_->function().parameters.size() == 1 && !places().memories.empty();
  if (outcome.has_status || places().numbers.empty() || has_only_a_memory) return !outcome.is_invalid;
  for (const Place& place : places().numbers) place.set_number(std::nan(""));
  const Outcome with_nans = call();
  scene_->rewind();
  return outcome.numbers != with_nans.numbers;
}

Fault Trial::fault(const std::string& promise) const {
  return {promise, story_ + "\n    " + scene_->arguments_text()};
}

std::optional<Fault> Trial::recover() {
  if (!scene_->has_state()) return {};
  scene_->mend();
  story_ += "ordinary again; ";
  int with_nanss = 0;
  for (int tick = 0; tick < 2; ++tick) {
    const Outcome outcome = call();
    if (!outcome.broken_promise.empty()) return fault("afterwards, " + outcome.broken_promise);
    with_nanss += outcome.is_invalid ? 1 : 0;
  }
  // Damage to a memory may cost the call that finds it out, and a function that only reads it cannot mend it.
  const int excused = !scene_->was_damaged() ? 0 : scene_->function().writers.empty() ? 1 : 2;
  if (with_nanss > excused) return fault("afterwards, ordinary arguments are refused");
  return {};
}

std::optional<Fault> Trial::with_number(const Place& place, double value) {
  scene_->rewind();
  scene_->rest_writer();
  place.set_number(value);
  story_ = place.path + " = " + std::to_string(value) + "; ";
  const Outcome outcome = call();
  if (!outcome.broken_promise.empty()) return fault(outcome.broken_promise);
  const bool is_shot_speed =
      place.path == "shot.speed" || place.path == "gun.speed" ||
      (scene_->function().name == "aim_batch" && place.path.starts_with("inputs.speed"));
  const bool is_beam = is_shot_speed && value > 0;
  if (outcome.has_status && !outcome.is_invalid && !place.is_passed_over && !is_beam &&
      outcome.numbers != usual_.numbers)
    return fault("it uses a number of " + place.path.substr(0, place.path.find_first_of(".[")) +
                 " that is not finite");
  return recover();
}

std::optional<Fault> Trial::with_spoils(Dice& dice) {
  scene_->rewind();
  story_.clear();
  if (!usual_.broken_promise.empty()) return fault(usual_.broken_promise);
  for (int round = 0; round < 4 && !dice.spent(); ++round) {
    if (round > 0 && dice.byte() % 2 == 0) {
      scene_->mend();
      story_ += "mended; ";
    }
    for (std::size_t left = dice.one_of(std::array{1, 1, 1, 2, 2, 3, 6}); left > 0 && !dice.spent(); --left)
      if (const std::string how = spoil(*scene_, dice); !how.empty()) story_ += how + "; ";
    for (int tick = 0; tick < (scene_->has_state() ? 2 : 1); ++tick) {
      story_ += "call; ";
      const Outcome outcome = call();
      if (!outcome.broken_promise.empty()) return fault(outcome.broken_promise);
    }
  }
  return recover();
}

}  // namespace skua::test::calls
