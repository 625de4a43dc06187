#include "io/documents/names.h"

#include "io/text/words.h"

namespace skua::io {

std::string Names::read(Table& keys, std::string default_name) {
  keys.read("name", default_name);
  add(default_name, keys);
  return default_name;
}

void Names::add(const std::string& name, const Table& keys) {
  if (name.empty()) keys.fail("name", "cannot be empty");
  if (name.size() > limits::name_bytes) keys.fail("name", "is " + limits::over(limits::name_bytes, "bytes"));
  const auto [earlier, is_new] = indices_.emplace(name, in_order_.size());
  if (!is_new) {
    const int line = lines_[earlier->second];
    keys.fail("name", in_quotes(name) + " is also the name " +
                          (line > 0 ? "on line " + std::to_string(line) : "of another " + kind_));
  }
  in_order_.push_back(name);
  lines_.push_back(keys.place("name").line);
}

std::size_t Names::index_of(const std::string& name, const Table& keys, std::string_view key) const {
  const auto found = indices_.find(name);
  if (found == indices_.end())
    keys.fail(key, "no " + kind_ + " is named " + in_quotes(name) + suggestion(name, in_order_));
  return found->second;
}

}  // namespace skua::io
