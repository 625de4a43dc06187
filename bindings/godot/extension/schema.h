// Tables that describe the library's enums, structs and functions. bindings/generate writes them from the
// headers, and the rest of the extension only reads them, so it names none of the library's functions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <vector>

namespace skua::godot {

struct Structure;

struct Enumeration {
  const char* name;
  std::span<const char* const> constants;  ///< In order of value.
};

enum class Kind {
  none,
  boolean,
  byte,  ///< Only in lists.
  int32,
  uint32,
  uint64,
  float32,  ///< Only in lists.
  float64,
  enumerator,
  axes,  ///< bool[3] in C++, and three flags of an int in Godot.
  vec2,
  vec3,
  quat,
  text,
  structure,
  curve,
  column,
};

/// A field, a parameter or a result.
struct Slot {
  const char* name = "";
  Kind kind = Kind::none;
  const Structure* structure = nullptr;
  const Enumeration* enumeration = nullptr;
  bool is_list = false;
  bool is_output = false;        ///< The library writes to it.
  bool is_optional = false;      ///< A parameter that may be null, or a column that may be left out.
  bool holds_vectors = false;    ///< Of a column.
  std::size_t offset = 0;        ///< Of a field.
  std::size_t count_offset = 0;  ///< Of the count that goes with a pointer field.
  int32_t length = 0;            ///< Of a field that is a fixed array.
  const char* hint = "";         ///< The inspector's range for a number, or its names for an enumerator.
};

/// A C++ value, or a list of them, on its way into a function.
struct Argument {
  void* data = nullptr;
  int32_t count = 0;

  template <typename Item>
  Item* items() const {
    return static_cast<Item*>(data);
  }
  template <typename Value>
  Value& as() const {
    return *items<Value>();
  }
};

struct Function {
  const char* name;
  Slot result;
  std::span<const Slot> parameters;
  /// `self` is the C++ object of a method, and null for a function of the class Skua.
  void (*call)(void* self, const Argument* arguments, void* result);
};

struct Structure {
  const char* name;
  bool is_resource;  ///< It is edited in the inspector and saved. Others are RefCounted.
  std::size_t size;
  void (*construct)(void* at);
  void (*destroy)(void* at);
  std::span<const Slot> fields;
  std::span<const Function> methods;
};

template <typename Value>
void construct(void* at) {
  new (at) Value{};
}

template <typename Value>
void destroy(void* at) {
  static_cast<Value*>(at)->~Value();
}

/// The one method of every memory.
template <typename Memory>
inline constexpr Function memory_methods[] = {
    {"reset", {}, {}, [](void* self, const Argument*, void*) { construct<Memory>(self); }}};

/// Scratch for one call, which is lent to a function unasked.
inline double* scratch_of(int32_t count) {
  thread_local std::vector<double> scratch;
  if (scratch.size() < static_cast<std::size_t>(count)) scratch.resize(static_cast<std::size_t>(count));
  return scratch.data();
}

namespace schema {

extern const std::span<const Enumeration* const> enumerations;
extern const std::span<const Structure* const> structures;
extern const std::span<const Function> functions;
/// One XML document for each class, for the editor's help.
extern const std::span<const char* const> help_pages;

extern const Structure chaser_class;
extern const Structure homing_target_class;
extern const Structure homing_settings_class;
extern const Structure missile_batch_class;

}  // namespace schema
}  // namespace skua::godot
