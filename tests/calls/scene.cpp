// How a scene calls its function, and what it asks of any answer.
#include "tests/calls/scene.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>

#include "tests/support/allocations.h"

namespace skua::test::calls {
namespace {

/// A request for more gets this, and must be refused.
constexpr int32_t most_scratch = 1 << 18;

/// Returns what is wrong with a result, if anything.
std::string inspect(const Type& type, std::byte* at, Outcome& outcome) {
  const Place place{{}, at, type.size};
  if (type.kind == Kind::real) {
    return std::isfinite(outcome.numbers.emplace_back(place.number())) ? "" : " is not finite";
  }
  if (type.kind == Kind::text) return place.get<const char*>() != nullptr ? "" : " is null";
  if (type.kind == Kind::flag) outcome.numbers.push_back(place.get<bool>());
  if (type.kind == Kind::whole || type.kind == Kind::choice) outcome.numbers.push_back(place.get<int32_t>());
  if (type.kind == Kind::choice) {
    const auto choice = place.get<int32_t>();
    if (type.name == "Status" && !std::exchange(outcome.has_status, true))
      outcome.is_invalid = choice == static_cast<int32_t>(Status::invalid);
    return choice >= 0 && choice < type.choice_count ? "" : " is none of its enum's values";
  }
  std::string first_fault;
  for (const Slot& field : type.fields) {
    for (std::size_t i = 0; i < std::max<std::size_t>(field.length, 1); ++i) {
      const std::string fault = inspect(*field.type, at + field.offset + i * field.type->size, outcome);
      if (first_fault.empty() && !fault.empty())
        first_fault = (type.is_vector() ? "" : "." + std::string(field.name)) + fault;
    }
  }
  return first_fault;
}

/// The first field of a result that is meant to be a unit vector and is not. Floats allow some error.
std::string_view misshapen_direction(const Function& function, std::byte* result) {
  // One that takes a result of its own kind may pass it on as it came.
  for (const Slot& parameter : function.parameters)
    if (parameter.type == function.result) return {};
  for (const Slot& field : function.result->fields) {
    const Place place{{}, result + field.offset, field.type->size};
    if (field.is_unit && std::fabs(length(place.vector()) - 1) > 1e-4) return field.name;
  }
  return {};
}

}  // namespace

void Place::set_number(double value) const {
  if (size == sizeof(float)) return set(static_cast<float>(value));
  set(value);
}

Vec3 Place::vector() const { return size == sizeof(Vec2) ? vec3(get<Vec2>()) : get<Vec3>(); }

void Place::set_vector(Vec3 value) const {
  if (size == sizeof(Vec2)) return set(vec2(value));
  set(value);
}

void Scene::lend_scratch(const Function& function, void* const* arguments) {
  if (function.scratch_counter == nullptr) return;
  std::vector<void*> given;
  for (const Slot& wanted : function.scratch_counter->parameters)
    for (std::size_t i = 0; i < function.parameters.size(); ++i)
      if (function.parameters[i].name == wanted.name) given.push_back(arguments[i]);
  int32_t count = 0;
  function.scratch_counter->call(given.data(), &count);
  const int32_t lent = std::max(std::min(count, most_scratch) - scratch_lack_, 0);
  scratch_ = scratches_.try_emplace(lent, lent, std::nan("")).first->second;
  std::byte* array = shared_.at("scratch double");
  Place{{}, array}.set(scratch_.data());
  Place{{}, array + sizeof(void*)}.set(lent);
}

void* const* Scene::prepare_arguments() {
  if (writer_ != nullptr && !is_writer_resting_) {
    std::vector<std::byte> unused(writer_->result->size);
    lend_scratch(*writer_, reinterpret_cast<void**>(writer_arguments_));
    writer_->call(reinterpret_cast<void**>(writer_arguments_), unused.data());
  }
  lend_scratch(function_, reinterpret_cast<void**>(arguments_));
  return reinterpret_cast<void**>(arguments_);
}

Outcome Scene::call() {
  void* const* arguments = prepare_arguments();
  std::vector<std::byte> result(function_.result->size);
  const std::size_t allocations = allocations_during([&] { function_.call(arguments, result.data()); });

  Outcome outcome;
  outcome.numbers.reserve(64 + places_.outputs.size());
  const std::string fault = inspect(*function_.result, result.data(), outcome);
  for (const Place& output : places_.outputs) {
    const bool is_finite = std::isfinite(outcome.numbers.emplace_back(output.number()));
    // Firings that went in spoilt cannot be put right by a call that was refused them.
    if (!is_finite && !(output.is_passed_over && outcome.is_invalid))
      outcome.broken_promise = output.path.substr(0, output.path.find('[')) + " is not finite";
  }
  // Damage may put a flat game's target out of its plane, and the direction to it with it.
  if (const auto field = misshapen_direction(function_, result.data());
      !field.empty() && !outcome.is_invalid && !was_damaged_)
    outcome.broken_promise = "result." + std::string(field) + " is not a unit vector";
  if (!fault.empty()) outcome.broken_promise = "result" + fault;
  if (allocations > 0) outcome.broken_promise = "it allocates";
  return outcome;
}

bool Scene::has_state() const {
  return std::any_of(blocks_.begin(), blocks_.end(), [](const Block& block) { return block.is_state; });
}

void Scene::keep() {
  for (Block& block : blocks_) block.kept = block.bytes;
}

void Scene::mend() {
  scratch_lack_ = 0;
  is_writer_resting_ = false;
  for (Block& block : blocks_)
    if (!block.is_state) std::copy(block.kept.begin(), block.kept.end(), block.bytes.begin());
}

void Scene::rewind() {
  mend();
  was_damaged_ = false;
  for (Block& block : blocks_)
    if (block.is_state) std::copy(block.kept.begin(), block.kept.end(), block.bytes.begin());
}

std::string Scene::arguments_text() const {
  std::string text;
  const auto add = [&](const Place& place, double value) {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "=%.17g ", value);
    if (value != 0) text += place.path + digits.data();
  };
  for (const Place& place : places_.numbers) add(place, place.number());
  for (const Place& place : places_.flags) add(place, place.get<bool>());
  for (const auto* list : {&places_.wholes, &places_.choices, &places_.counts})
    for (const Place& place : *list) add(place, place.get<int32_t>());
  return text;
}

}  // namespace skua::test::calls
