// One wild number in one tick of a flight.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

namespace skua::test {

struct Glitch {
  int tick = 0;
  int index = 0;  ///< Among the doubles of a function's arguments.
  double value = 0;
  bool struck = false;  ///< The arguments have that many doubles.
  std::string place;

  /// At the glitch's tick, calls the function once with that number spoilt, and drops the answer as a game
  /// would. Only the caller's state keeps a trace of it. Every argument must be given, in its exact type.
  template <typename... Arguments>
  void strike(int now, std::string_view function, const Arguments&... arguments) {
    if (now == tick)
      call(function, {const_cast<Arguments*>(&arguments)...},
           {sizeof(std::conditional_t<std::is_pointer_v<Arguments>, void*, Arguments>)...});
  }

 private:
  void call(std::string_view name, std::initializer_list<void*> arguments,
            std::initializer_list<std::size_t> sizes);
};

/// Flies once for each number of the arguments, wild value and tick, or for one in `stride` of those. Each
/// flight must say that it ended well.
void expect_recovery(std::initializer_list<int> ticks, int stride,
                     const std::function<bool(Glitch&)>& flight);

}  // namespace skua::test
