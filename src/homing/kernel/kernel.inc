// The homing kernel: every law, written once on wide floats (see lanes/scalar.h). It is included in the
// scalar namespace for single calls, and again in each SIMD width's namespace for batches, so both give the
// same bits.
//
// One tick runs through the files in this order:
//
//   chase.inc      validates the inputs and scales them by the chaser's speed
//   automatic.inc  the default law, which uses
//     response.inc   to learn how late and how fully the game obeys it
//     timing.inc     for the age of its inputs
//     estimator.inc  to filter the target's turn and acceleration
//     forecast.inc   to predict its position
//     dubins.inc     for the shortest path to a predicted position
//     search.inc     for the first time at which that path is short enough
//     fallback.inc   to decide whether a plain lead course is safer
//     steering.inc   to turn towards the aim point
//   classic.inc    or one of the classic laws instead
//   limits.inc     applies the projectile's limits to the law's command, and works out the step's motion
//
// A lane's result must not depend on the other lanes: `if (any(mask))` may only skip work whose result the
// mask would discard.
namespace tuning = homing_detail::tuning;
using homing_detail::Params;
using homing_detail::to_float;

// clang-format off
#include "lanes/geometry.inc"
#include "homing/kernel/chase.inc"
#include "homing/kernel/state.inc"
#include "homing/kernel/limits.inc"
#include "homing/kernel/response.inc"
#include "homing/kernel/timing.inc"
#include "homing/kernel/estimator.inc"
#include "homing/kernel/forecast.inc"
#include "homing/kernel/dubins.inc"
#include "homing/kernel/search.inc"
#include "homing/kernel/fallback.inc"
#include "homing/kernel/steering.inc"
#include "homing/kernel/automatic.inc"
#include "homing/kernel/classic.inc"
// clang-format on
