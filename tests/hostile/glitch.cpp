#include "tests/hostile/glitch.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "tests/calls/api.h"

namespace skua::test {
namespace {

using Numbers = std::vector<std::pair<std::string, double*>>;

/// Of an array, only the first item is taken.
void find_numbers(const calls::Slot& slot, void* at, const std::string& path, Numbers& numbers) {
  if (slot.passing == calls::Passing::array) at = *static_cast<void**>(at);
  if (at == nullptr || (slot.passing == calls::Passing::array && slot.name == "scratch")) return;
  if (slot.type->kind == calls::Kind::real) numbers.emplace_back(path, static_cast<double*>(at));
  for (const calls::Slot& field : slot.type->fields)
    find_numbers(field, static_cast<char*>(at) + field.offset, path + "." + std::string(field.name), numbers);
}

}  // namespace

void Glitch::call(std::string_view name, std::initializer_list<void*> arguments,
                  std::initializer_list<std::size_t> sizes) {
  const auto all = calls::cpp_functions();
  const auto found =
      std::find_if(all.begin(), all.end(), [&](const auto* each) { return each->name == name; });
  ASSERT_NE(found, all.end()) << name;
  const calls::Function& function = **found;
  ASSERT_EQ(arguments.size(), function.parameters.size());
  Numbers numbers;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const calls::Slot& slot = function.parameters[i];
    ASSERT_EQ(sizes.begin()[i], slot.passing == calls::Passing::array ? sizeof(void*) : slot.type->size);
    find_numbers(slot, arguments.begin()[i], std::string(slot.name), numbers);
  }
  struck = index < std::ssize(numbers);
  if (!struck) return;
  place = numbers[index].first;
  const double usual = std::exchange(*numbers[index].second, value);
  std::vector<std::byte> answer(function.result->size);
  function.call(arguments.begin(), answer.data());
  *numbers[index].second = usual;
}

void expect_recovery(std::initializer_list<int> ticks, int stride,
                     const std::function<bool(Glitch&)>& flight) {
  Glitch none;
  none.tick = -1;
  ASSERT_TRUE(flight(none)) << "with no glitch";
  int turn = 0;
  for (int index = 0;; ++index) {
    for (const int tick : ticks) {
      for (const double value : {std::nan(""), 0.0, 1e-30, 1e-9, 1e8, -1e15, 1e99}) {
        if (turn++ % stride != 0) continue;
        Glitch glitch{tick, index, value};
        const bool ended_well = flight(glitch);
        if (!glitch.struck) {
          EXPECT_GT(index, 0) << "no glitch struck";
          return;
        }
        EXPECT_TRUE(ended_well) << "after " << glitch.place << " was " << value << " in tick " << tick;
      }
    }
  }
}

}  // namespace skua::test
