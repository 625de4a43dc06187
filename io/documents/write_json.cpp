// Writes a Value as JSON with nlohmann-json.
#include <cmath>
#include <nlohmann/json.hpp>

#include "io/documents/value.h"

namespace skua::io {
namespace {

using Json = nlohmann::ordered_json;

Json json_number(const Value& value) {
  if (!value.text.empty()) return Json::parse(value.text);
  // A whole number is written as "3", not "3.0", so that typed languages can read counts as integers.
  const bool is_whole =
      value.number == std::floor(value.number) && std::fabs(value.number) <= max_exact_integer;
  return is_whole ? Json(static_cast<int64_t>(value.number)) : Json(value.number);
}

Json json_tree(const Value& value) {
  switch (value.kind) {
    case Value::Kind::null:
      break;
    case Value::Kind::boolean:
      return value.number != 0;
    case Value::Kind::number:
      return json_number(value);
    case Value::Kind::text:
      return value.text;
    case Value::Kind::list: {
      Json::array_t array;
      array.reserve(value.items.size());
      for (const Value& item : value.items) array.push_back(json_tree(item));
      return array;
    }
    case Value::Kind::table: {
      // The keys are unique, so they are appended without the linear search that operator[] makes.
      Json::object_t object;
      object.reserve(value.items.size());
      for (std::size_t i = 0; i < value.items.size(); ++i)
        object.emplace_back(value.keys[i], json_tree(value.items[i]));
      return object;
    }
  }
  return nullptr;
}

}  // namespace

std::string to_json(const Value& value) {
  // An indent of 0 puts a space after each colon and a line break after each comma. Those lines are joined.
  std::string text = json_tree(value).dump(0, ' ', false, Json::error_handler_t::replace);
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i] == '\n' && text[i - 1] == ',') text[i] = ' ';
  }
  std::erase(text, '\n');
  return text;
}

}  // namespace skua::io
