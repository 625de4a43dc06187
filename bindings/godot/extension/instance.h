// The Godot object that stands for one of the library's structs.
#pragma once

#include <vector>

#include "engine.h"
#include "schema.h"

namespace skua::godot {

/// Numbers and vectors live in the C++ struct itself. A field that is an object or an array in Godot is
/// shared with the script, which may change it at any time, so it is held as a Variant and converted in each
/// call.
class Instance {
 public:
  /// Makes a new Godot object, which owns its instance.
  static Object* create(const Structure& structure, bool notify = true);
  /// Null unless the object is of that class.
  static Instance* of(Object* object, const Structure& structure);

  explicit Instance(const Structure& structure);
  Instance(const Instance&) = delete;
  Instance& operator=(const Instance&) = delete;
  ~Instance() { structure_.destroy(value()); }

  char* value() { return reinterpret_cast<char*>(words_.data()); }
  /// Replaces the whole struct with a copy of another.
  void assign(const void* from);
  /// Null for a field that no script has touched.
  const Variant* held(const Slot& field) const;

  void get(const Slot& field, void* native);
  void set(const Slot& field, const void* native);

 private:
  void hold(const Slot& field, const Variant& variant);

  const Structure& structure_;
  std::vector<uint64_t> words_;
  std::vector<Variant> held_;  ///< Empty, or one for each field.
};

}  // namespace skua::godot
