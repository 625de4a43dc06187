// Every _2d function against its 3D function, on generated arguments: each field of the result, each array
// that it writes and each memory must agree. A new function or field is covered without being listed.
#include <gtest/gtest.h>

#include <algorithm>

#include "tests/calls/scene.h"
#include "tests/twins/mapping.h"

namespace skua::test::calls {
namespace {

constexpr uint64_t scene_count = 40;
constexpr int ticks_per_scene = 3;

const Function* find_function(std::string_view name) {
  for (const Function* function : cpp_functions())
    if (function->name == name) return function;
  return nullptr;
}

Typed argument_of(const Function& function, const Slot& parameter, void* const* arguments) {
  const auto index = &parameter - function.parameters.data();
  return {&parameter, arguments[index],
          parameter.passing == Passing::array ? *static_cast<int32_t*>(arguments[index + 1]) : 0};
}

/// Calls both functions once, from the 2D function's arguments, and says how they differ.
std::string compare_call(const Function& in_2d, const Function& in_3d, void* const* arguments_2d) {
  Lifter lifter;
  std::vector<void*> arguments;
  for (const Slot& parameter : in_3d.parameters) {
    arguments.push_back(lifter.allocate(std::max(parameter.type->size, sizeof(void*))));
    if (parameter.name == "settings") {
      // volley_heading has settings and its twin has none; lifting their defaults puts them in the plane.
      void* defaults = lifter.allocate(parameter.type->size);
      parameter.type->set_defaults(defaults);
      lifter.lift({&parameter, defaults}, {&parameter, arguments.back()});
    }
  }
  std::vector<std::pair<Typed, Typed>> written;
  for (const Slot& parameter : in_2d.parameters) {
    const Slot* other = counterpart_of(parameter, in_3d.parameters);
    if (other == nullptr) return std::string(parameter.name) + " has no 3D counterpart";
    const Typed from = argument_of(in_2d, parameter, arguments_2d);
    const Typed to{other, arguments[other - in_3d.parameters.data()], from.count};
    lifter.lift(from, to);
    if (parameter.passing != Passing::value && !parameter.is_const && parameter.name != "scratch" &&
        parameter.name != "prepared")
      written.emplace_back(from, to);
  }

  const Slot result_2d{in_2d.name, in_2d.result};
  const Slot result_3d{in_3d.name, in_3d.result};
  const Typed a{&result_2d, lifter.allocate(in_2d.result->size)};
  const Typed b{&result_3d, lifter.allocate(in_3d.result->size)};
  in_2d.call(arguments_2d, a.at);
  in_3d.call(arguments.data(), b.at);
  // A function's name is its result's name, so drop the "_2d" for an angle to be known as one.
  const Slot named_result{in_2d.name.substr(0, in_2d.name.size() - 3), in_2d.result};
  std::string found = differences({&named_result, a.at}, b, "result");
  for (const auto& [from, to] : written) found += differences(from, to, std::string(from.slot->name));
  return found;
}

void compare_twins(const Function& in_2d, const Function& in_3d) {
  uint64_t accepted = 0;
  for (uint64_t seed = 0; seed < scene_count; ++seed) {
    Scene scene(in_2d, seed);
    scene.keep();
    if (scene.call().is_invalid) continue;
    ++accepted;
    scene.rewind();
    for (int tick = 0; tick < ticks_per_scene; ++tick) {
      const std::string found = compare_call(in_2d, in_3d, scene.prepare_arguments());
      ASSERT_EQ(found, "") << in_2d.name << ", seed " << seed << ":\n" << scene.arguments_text();
    }
  }
  EXPECT_GE(accepted, 3U) << in_2d.name << " accepted too few scenes to judge";
}

TEST(Twins, Every2DFunctionAgreesWithIts3DOne) {
  int compared = 0;
  for (const Function* in_2d : cpp_functions()) {
    // The 2D count is larger on purpose: its scratch also holds the layout in 3D.
    if (!in_2d->name.ends_with("_2d") || in_2d->name == "thrust_scratch_count_2d") continue;
    const std::string_view name = in_2d->name.substr(0, in_2d->name.size() - 3);
    const Function* in_3d = find_function(name == "volley_angle" ? "volley_heading" : name);
    ASSERT_NE(in_3d, nullptr) << in_2d->name;
    compare_twins(*in_2d, *in_3d);
    ++compared;
  }
  EXPECT_GE(compared, 55);
}

}  // namespace
}  // namespace skua::test::calls
