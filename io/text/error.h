#pragma once

#include <stdexcept>
#include <string>

namespace skua::io {

/// A location in the user's input. Any part may be empty or 0.
struct Place {
  std::string file;
  int line = 0;
  std::string key;
};

/// Bad input, or a failed read or write. The message is "file:line: key: cause".
class Error : public std::runtime_error {
 public:
  Error(Place place, const std::string& cause);
  [[nodiscard]] const Place& place() const { return place_; }

 private:
  Place place_;
};

}  // namespace skua::io
