#include "tests/calls/trial.h"
#include "tests/fuzz/targets.h"

namespace skua::test {
namespace {

/// An input picks a C function and arguments that it accepts, and then how to spoil them.
void fuzz_c(std::string_view bytes) {
  calls::Dice dice(bytes);
  const calls::Function& function = *calls::c_functions()[dice.below(calls::c_functions().size())];
  calls::Trial trial(function, dice.byte());
  if (!trial.is_ready()) return;
  if (const auto fault = trial.with_spoils(dice))
    insist(false, std::string(function.name) + ": " + fault->promise + ", after: " + fault->story);
}

const bool c_added = add_fuzz_target("c", fuzz_c);

}  // namespace
}  // namespace skua::test
