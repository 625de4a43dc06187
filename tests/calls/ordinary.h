// What a game would usually pass, judged by a field's or a parameter's name.
#pragma once

#include <string_view>

namespace skua::test::calls {

struct Ordinary {
  std::string_view ending;  ///< Of "Struct.field", or of "function.parameter".
  double low = 0.1;         ///< Of a number, or of a vector's length.
  double high = 1;
  int length_power = 0;   ///< How it grows with the size of the world.
  bool ascends = false;   ///< From one item of an array to the next.
  double zero_share = 0;  ///< Beyond the zeros that its comment allows.
};

/// Null for a name that needs nothing special.
const Ordinary* ordinary_for(std::string_view name);

}  // namespace skua::test::calls
