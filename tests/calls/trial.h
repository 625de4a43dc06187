// Puts a function on trial, starting from arguments that it accepts.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "tests/calls/dice.h"
#include "tests/calls/scene.h"

namespace skua::test::calls {

struct Fault {
  std::string promise;  ///< That was broken.
  std::string story;    ///< What was spoilt, and the arguments.
};

class Trial {
 public:
  /// Draws scenes from the seed until the function accepts one. Some are then played for a few ticks.
  Trial(const Function& function, uint64_t seed);

  /// False if the function refused every scene drawn: `ordinary_for` must then learn what it needs.
  [[nodiscard]] bool is_ready() const { return scene_ != nullptr; }

  [[nodiscard]] const Places& places() const { return scene_->places(); }
  [[nodiscard]] const Outcome& usual() const { return usual_; }
  [[nodiscard]] int64_t call_count() const { return call_count_; }
  [[nodiscard]] int64_t accepted_count() const { return accepted_count_; }
  [[nodiscard]] const std::string& story() const { return story_; }

  /// One number that is NaN or infinite must be refused, unless it makes no difference or is passed over.
  std::optional<Fault> with_number(const Place& place, double value);

  /// Spoils the arguments and calls, for as long as the dice last; then the ordinary call must work again.
  std::optional<Fault> with_spoils(Dice& dice);

 private:
  Outcome call();
  bool accepts_scene();
  std::optional<Fault> recover();
  [[nodiscard]] Fault fault(const std::string& promise) const;

  std::unique_ptr<Scene> scene_;
  Outcome usual_;
  std::string story_;
  int64_t call_count_ = 0;
  int64_t accepted_count_ = 0;
};

}  // namespace skua::test::calls
