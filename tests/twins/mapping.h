// What each 2D value means in 3D, worked out from the fields' names and types alone. It shares no code with
// the library's own conversions, so it can judge them.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "tests/calls/api.h"

namespace skua::test::calls {

/// A value of a public type, somewhere in memory.
struct Typed {
  const Slot* slot = nullptr;
  void* at = nullptr;
  int32_t count = 0;  ///< Of an array that `at` points to.
};

/// The 3D field or parameter that stands for a 2D one; null if there is none.
const Slot* counterpart_of(const Slot& in_2d, std::span<const Slot> candidates);

/// Builds 3D values from 2D ones, and owns their memory.
class Lifter {
 public:
  void* allocate(std::size_t size) { return blocks_.emplace_back(size / sizeof(double) + 1).data(); }
  void lift(const Typed& in_2d, const Typed& in_3d);

 private:
  void lift_item(const Slot& in_2d, std::byte* from, const Slot& in_3d, std::byte* to);

  std::deque<std::vector<double>> blocks_;
};

/// The paths of the fields in which a 2D value differs from a 3D one, with both numbers.
std::string differences(const Typed& in_2d, const Typed& in_3d, const std::string& path);

}  // namespace skua::test::calls
