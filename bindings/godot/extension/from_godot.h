// Converts Godot's values to the library's.
#pragma once

#include <skua/batch.h>
#include <skua/curve.h>

#include <forward_list>
#include <limits>
#include <string>
#include <vector>

#include "engine.h"
#include "schema.h"

namespace skua::godot {

/// Reads the arguments of one call. It owns the copies that it makes, and keeps the first error.
class Reader {
 public:
  Argument read_argument(const Slot& parameter, const void* native);
  /// Writes a field into the struct that starts at `value`.
  void read_field(const Slot& field, const void* native, char* value);
  /// Fails if a column that has been read has fewer items than this.
  void require_rows(int32_t count, const char* noun);

  /// Zeroed memory that lasts as long as the reader.
  void* allocate(std::size_t size);

  bool failed() const { return !error_.empty(); }
  const std::string& error() const { return error_; }

 private:
  void fail(const Slot& slot, const std::string& cause);
  void read_value(const Slot& slot, const void* native, void* to);
  void read_structure(const Slot& slot, Object* object, void* to);
  Argument read_list(const Slot& slot, const void* array);
  Curve read_curve(const Slot& slot, Object* object);
  Column read_column(const Slot& slot, const Variant& variant);

  std::forward_list<std::vector<uint64_t>> blocks_;
  std::string error_;
  const Slot* shortest_column_ = nullptr;
  int64_t fewest_rows_ = std::numeric_limits<int64_t>::max();
};

}  // namespace skua::godot
