#include "io/documents/value.h"

#include <algorithm>

#include "io/text/error.h"
#include "io/text/limits.h"
#include "io/text/text_file.h"
#include "io/text/words.h"

namespace skua::io {

Value Value::table(std::initializer_list<std::pair<std::string, Value>> entries) {
  Value result;
  result.kind = Kind::table;
  for (const auto& [key, item] : entries) result.set(key, item);
  return result;
}

const Value* Value::find(std::string_view key) const {
  const auto found = std::find(keys.begin(), keys.end(), key);
  return found == keys.end() ? nullptr : &items[static_cast<std::size_t>(found - keys.begin())];
}

Value* Value::find(std::string_view key) { return const_cast<Value*>(std::as_const(*this).find(key)); }

Value& Value::set(std::string_view key, Value item) {
  if (Value* existing = find(key)) return *existing = std::move(item);
  keys.emplace_back(key);
  return items.emplace_back(std::move(item));
}

void Value::erase(std::string_view key) {
  const auto found = std::find(keys.begin(), keys.end(), key);
  if (found == keys.end()) return;
  items.erase(items.begin() + (found - keys.begin()));
  keys.erase(found);
}

Value parse_document(std::string_view text, const std::string& file) {
  if (text.size() > limits::document_bytes)
    throw Error({file}, "the file is " + limits::over_bytes(limits::document_bytes));
  const bool is_json = trimmed(text).starts_with('{') || trimmed(text).starts_with('/');
  return is_json ? parse_json(text, file) : parse_toml(text, file);
}

Value read_document(const std::string& file) { return parse_document(read_text_file(file), file); }

}  // namespace skua::io
