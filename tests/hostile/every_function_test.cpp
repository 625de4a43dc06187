// Every public function, in C++ and in C, under hard arguments. With --gtest_repeat, each pass has new seeds.
#include <gtest/gtest.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <set>

#include "tests/calls/trial.h"

namespace skua::test::calls {
namespace {

constexpr int scenes_a_language = 2;
constexpr int spoilt_runs_a_scene = 30;
constexpr int numbers_a_scene = 30;
constexpr unsigned seconds_for_a_hang = 120;

const Trial* on_trial = nullptr;

void tell_story_and_stop(int signal) {
  std::fprintf(stderr, "%s after: %s\n", signal == SIGALRM ? "A hang" : "A crash",
               on_trial != nullptr ? on_trial->story().c_str() : "");
  std::_Exit(1);
}

struct Tally {
  int64_t calls = 0;
  int64_t accepted = 0;
  std::set<std::string> broken;

  void note(const std::string& name, const std::optional<Fault>& fault) {
    if (fault && broken.insert(name + fault->promise).second)
      ADD_FAILURE() << name << ": " << fault->promise << "\n  after: " << fault->story;
  }
};

void try_scene(const Function& function, uint64_t seed, Tally& tally) {
  const std::string name(function.name);
  Trial trial(function, seed);
  ASSERT_TRUE(trial.is_ready()) << name << " refuses ordinary arguments";
  on_trial = &trial;
  Draws draws(seed);

  // Scenes take turns, so that between them they meet every number of all but the largest arguments.
  const std::vector<Place>& numbers = trial.places().numbers;
  const std::size_t stride = std::max<std::size_t>(numbers.size() / numbers_a_scene, 2);
  for (std::size_t i = seed % stride; i < numbers.size(); i += stride)
    tally.note(name, trial.with_number(numbers[i], std::array{NAN, INFINITY, NAN, -INFINITY}[seed / 2 % 4]));

  for (int run = 0; run < spoilt_runs_a_scene; ++run) {
    std::string bytes(10 + draws.below(50), 0);
    for (char& byte : bytes) byte = static_cast<char>(draws.below(256));
    Dice dice(bytes);
    tally.note(name, trial.with_spoils(dice));
  }
  tally.calls += trial.call_count();
  tally.accepted += trial.accepted_count();
  on_trial = nullptr;
}

TEST(Hostile, EveryFunctionKeepsItsPromises) {
  static uint64_t seed = 0;
  static Tally tally;
  for (const int signal : {SIGALRM, SIGABRT}) std::signal(signal, tell_story_and_stop);
  for (std::size_t i = 0; i < cpp_functions().size(); ++i) {
    alarm(seconds_for_a_hang);
    for (int scene = 0; scene < 2 * scenes_a_language; ++scene)
      try_scene(*(scene < scenes_a_language ? cpp_functions() : c_functions())[i], seed + scene, tally);
  }
  alarm(0);
  for (const int signal : {SIGALRM, SIGABRT}) std::signal(signal, SIG_DFL);
  seed += uint64_t{2} * scenes_a_language;
  std::cout << cpp_functions().size() << " functions took " << tally.calls << " calls, and refused "
            << tally.calls - tally.accepted << " of them.\n";
}

}  // namespace
}  // namespace skua::test::calls
