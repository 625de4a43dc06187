// Parses JSON into a Value through the SAX interface of nlohmann-json.
#include <algorithm>
#include <cmath>
#include <iterator>
#include <nlohmann/json.hpp>

#include "io/documents/value.h"
#include "io/text/error.h"
#include "io/text/limits.h"

namespace skua::io {
namespace {

/// Counts lines as the parser reads, since the parser does not report the line of a value.
struct LineCountingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  int* line;

  reference operator*() const { return *at; }
  LineCountingIterator& operator++() {
    *line += *at++ == '\n' ? 1 : 0;
    return *this;
  }
  bool operator==(const LineCountingIterator& other) const { return at == other.at; }
};

class JsonBuilder {
 public:
  explicit JsonBuilder(const std::string& file) : file_(file) {}

  Value parse(std::string_view text) {
    // A request is one line, which the caller numbers.
    line_ = file_.empty() ? 0 : 1;
    nlohmann::json::sax_parse(LineCountingIterator{text.data(), &line_},
                              LineCountingIterator{text.data() + text.size(), &line_}, this,
                              nlohmann::json::input_format_t::json, true, true);
    return std::move(root_);
  }

  bool null() { return add({}); }
  bool boolean(bool flag) { return add(flag); }
  bool number_integer(int64_t number) { return add_integer(number); }
  bool number_unsigned(uint64_t number) { return add_integer(number); }
  bool number_float(double number, const std::string& /*written*/) { return add(number); }
  bool string(std::string& text) { return add(std::move(text)); }
  static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Value::table()); }
  bool start_array(std::size_t /*size*/) { return open(Value::list()); }
  bool end_array() {
    Value done = std::move(open_.back());
    open_.pop_back();
    return attach(std::move(done));
  }
  bool end_object() {
    std::vector<std::string> keys = open_.back().keys;
    std::sort(keys.begin(), keys.end());
    const auto repeated = std::adjacent_find(keys.begin(), keys.end());
    if (repeated != keys.end()) throw Error({file_, open_.back().line, *repeated}, "the key is given twice");
    return end_array();
  }
  bool key(std::string& name) {
    open_.back().keys.push_back(std::move(name));
    key_line_ = line_;
    return true;
  }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const std::exception& error) {
    const std::string_view message = error.what();
    // The message starts with the parser's error code and position. Keep only the cause.
    const std::size_t dash = message.find(" - ");
    const std::size_t start = dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2;
    const bool has_key = !open_.empty() && !open_.back().keys.empty();
    throw Error({file_, line_, has_key ? open_.back().keys.back() : ""},
                "not valid JSON: " + std::string(message.substr(start, 200)));
  }

 private:
  [[nodiscard]] int line_of_next() const {
    return !open_.empty() && open_.back().kind == Value::Kind::table ? key_line_ : line_;
  }
  bool add(Value value) {
    value.line = line_of_next();
    return attach(std::move(value));
  }
  template <typename Integer>
  bool add_integer(Integer integer) {
    Value value = integer;
    if (std::fabs(value.number) >= max_exact_integer) value.text = std::to_string(integer);
    return add(std::move(value));
  }
  bool attach(Value value) {
    if (++count_ > limits::values) throw Error({file_, line_}, limits::over(limits::values, "values"));
    (open_.empty() ? root_ : open_.back().items.emplace_back()) = std::move(value);
    return true;
  }
  bool open(Value value) {
    if (open_.size() >= limits::nesting) {
      throw Error({file_, line_}, limits::too_deep());
    }
    value.line = line_of_next();
    open_.push_back(std::move(value));
    return true;
  }

  const std::string& file_;
  int line_ = 0;
  int key_line_ = 0;
  std::size_t count_ = 0;
  std::vector<Value> open_;  ///< The lists and tables that are not closed yet, outermost first.
  Value root_;
};

}  // namespace

Value parse_json(std::string_view text, const std::string& file) { return JsonBuilder(file).parse(text); }

}  // namespace skua::io
