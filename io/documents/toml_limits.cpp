// toml++ has no limit on the number of values or on the parts of a dotted key, and returns only a finished
// tree. A file within the size limit could take gigabytes, or overflow the stack with "a.a.a...". So these
// two limits are checked before parsing, by counting punctuation outside strings and comments.
#include "io/documents/toml_limits.h"

#include <algorithm>

#include "io/text/error.h"
#include "io/text/limits.h"

namespace skua::io {
namespace {

/// The index just past the string or comment that opens at `start`.
std::size_t skip_string_or_comment(std::string_view text, std::size_t start) {
  const char quote = text[start];
  if (quote == '#') return std::min(text.find('\n', start), text.size());
  const std::string triple(3, quote);
  const bool is_multiline = text.substr(start).starts_with(triple);
  for (std::size_t i = start + (is_multiline ? 3 : 1); i < text.size(); ++i) {
    if (text[i] == '\\' && quote == '"') {
      ++i;
    } else if (is_multiline && text.substr(i).starts_with(triple)) {
      return std::min(text.find_first_not_of(quote, i), text.size());
    } else if (!is_multiline && (text[i] == quote || text[i] == '\n')) {
      return i + 1;
    }
  }
  return text.size();
}

struct TomlCounts {
  std::size_t values = 0;
  int dots = 0;  ///< In the current key or value.
  std::string open_brackets;
  bool in_value = false;  ///< To the right of a line's first '='.

  void add(char c) {
    const bool ends_header = c == ']' && !in_value && open_brackets.size() == 1;
    if (c == '=' || ends_header) values += 1 + static_cast<std::size_t>(dots);
    if (in_value && (c == '[' || (c == ',' && open_brackets.ends_with('[')))) ++values;
    if (c == '[' || c == '{') open_brackets += c;
    if ((c == ']' || c == '}') && !open_brackets.empty()) open_brackets.pop_back();
    if (c == '.') ++dots;
    if (c == '\n' || c == ',' || c == '=') dots = 0;
    in_value = c == '=' || (in_value && (c != '\n' || !open_brackets.empty()));
  }
};

}  // namespace

void check_toml_limits(std::string_view text, const std::string& file) {
  TomlCounts counts;
  for (std::size_t i = 0; i < text.size(); ++i) {
    counts.add(text[i]);
    const auto line = [&] { return 1 + static_cast<int>(std::count(text.begin(), text.begin() + i, '\n')); };
    if (counts.dots > limits::nesting) throw Error({file, line()}, limits::too_deep());
    if (counts.values > limits::values) throw Error({file, line()}, limits::over(limits::values, "values"));
    if (text[i] == '"' || text[i] == '\'' || text[i] == '#') i = skip_string_or_comment(text, i) - 1;
  }
}

}  // namespace skua::io
