// The library's public surface as data, so that a test can call every function without naming any.
// write_calls.py fills it in from the public headers.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace skua::test::calls {

enum class Kind { real, flag, whole, wide, choice, record, text, untyped };
enum class Passing { value, reference, array };

struct Type;

/// A field or a parameter. An array's count is the next slot.
struct Slot {
  std::string_view name;
  const Type* type = nullptr;
  Passing passing = Passing::value;
  bool is_const = false;
  bool may_be_zero = false;  ///< As its comment says.
  bool is_unit = false;      ///< Likewise.
  std::size_t offset = 0;
  std::size_t length = 0;  ///< Of a fixed array.
};

struct Type {
  std::string_view name;
  Kind kind = Kind::untyped;
  std::size_t size = 0;
  int choice_count = 0;
  std::span<const Slot> fields;
  void (*set_defaults)(void* value) = nullptr;

  [[nodiscard]] bool is_memory() const { return !fields.empty() && fields[0].name == "opaque"; }
  [[nodiscard]] bool is_vector() const { return name == "Vec2" || name == "Vec3" || name == "Quat"; }
};

struct Function {
  std::string_view name;
  const Type* result = nullptr;
  std::span<const Slot> parameters;
  /// Takes the address of each argument; in C, that of a reference may be null.
  void (*call)(void* const* arguments, void* result) = nullptr;
  const Function* scratch_counter = nullptr;
  /// The functions that can write what this one only reads: a memory or a grid.
  std::span<const Function* const> writers;
  bool is_c = false;
};

std::span<const Function* const> cpp_functions();
std::span<const Function* const> c_functions();

}  // namespace skua::test::calls
