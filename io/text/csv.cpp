#include "io/text/csv.h"

#include <algorithm>
#include <optional>

#include "io/text/error.h"
#include "io/text/limits.h"
#include "io/text/words.h"

namespace skua::io {
namespace {

constexpr std::size_t no_cell = std::string::npos;

/// Reads one record at a time; a quoted cell may span lines.
struct CsvCursor {
  std::string_view rest;
  char separator = ',';
  int line = 1;
  bool open_quote = false;

  /// Stops at one cell more than the limit.
  std::vector<std::string> next_record() {
    std::vector<std::string> cells(1);
    bool blank = true;
    std::size_t i = 0;
    for (; i < rest.size() && (open_quote || rest[i] != '\n') && cells.size() <= limits::columns; ++i) {
      const char c = rest[i];
      line += c == '\n' ? 1 : 0;
      if (c == '"' && open_quote && rest.substr(i + 1).starts_with('"')) {
        cells.back() += rest[i++];
        blank = false;
      } else if (c == '"' && (open_quote || blank)) {
        open_quote = !open_quote;
      } else if (c == separator && !open_quote) {
        cells.emplace_back();
        blank = true;
      } else {
        cells.back() += c;
        blank = blank && (c == ' ' || c == '\t');
      }
    }
    rest.remove_prefix(std::min(i + 1, rest.size()));
    ++line;
    return cells;
  }
};

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = text.find(from); at != no_cell; at = text.find(from, done)) {
    result.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  if (done > 0) text = result.append(text, done);
}

/// Trims a cell, and replaces the no-break spaces and typographic minus signs that editors put in.
std::string normalised_cell(std::string cell) {
  replace_all(cell, "\u00a0", " ");
  replace_all(cell, "\u2212", "-");
  return std::string(trimmed(cell));
}

/// "Time (s)" and "# time" are both "time".
std::string column_name(const std::string& cell) {
  const std::string word = lower_case(normalised_cell(cell.substr(0, cell.find_first_of("(["))));
  return std::string(trimmed(std::string_view(word).substr(word.starts_with('#') ? 1 : 0)));
}

Error too_wide(const Place& place) {
  return {place, "the row is " + limits::over(limits::columns, "columns")};
}

struct CsvHeader {
  CsvCursor cursor;
  std::size_t width = 0;
  std::vector<std::size_t> cell_of_column;
};

/// Matches a record against the wanted columns. Returns nothing if a required column is missing.
std::optional<CsvHeader> match_header(std::vector<std::string> cells, const std::vector<CsvColumn>& columns,
                                      const Place& place) {
  if (cells.size() > limits::columns) throw too_wide(place);
  for (std::string& cell : cells) cell = column_name(cell);
  CsvHeader header{.width = cells.size(), .cell_of_column = std::vector(columns.size(), no_cell)};
  std::string repeated;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const auto& names = columns[column].names;
    for (const std::string& name : names) {
      const auto found = std::find(cells.begin(), cells.end(), name);
      if (found == cells.end()) continue;
      if (std::find(found + 1, cells.end(), name) != cells.end()) repeated = name;
      header.cell_of_column[column] = static_cast<std::size_t>(found - cells.begin());
      break;
    }
    if (columns[column].required && header.cell_of_column[column] == no_cell) return std::nullopt;
  }
  if (!repeated.empty()) throw Error({place.file, place.line, repeated}, "two columns have this header");
  return header;
}

/// Tries each separator in turn, and takes the first record that has all the required columns.
CsvHeader find_header(std::string_view text, const std::string& file, const std::vector<CsvColumn>& columns) {
  constexpr int max_title_lines = 100;
  for (const char separator : {',', ';', '\t', '|'}) {
    for (CsvCursor cursor{text, separator}; !cursor.rest.empty() && cursor.line <= max_title_lines;) {
      const Place place{file, cursor.line};
      if (auto header = match_header(cursor.next_record(), columns, place)) {
        header->cursor = cursor;
        return *header;
      }
    }
  }
  std::vector<std::string> wanted;
  for (const CsvColumn& column : columns) {
    if (column.required) wanted.push_back(column.names[0]);
  }
  throw Error({file, 1}, "found no header row with the columns " + joined(wanted));
}

/// Parses the numbers of one file, which must all use the same decimal mark. A number like "1,234" could have
/// a thousands separator, so it is an error unless the column separator or another number settles the mark.
class CsvNumberParser {
 public:
  explicit CsvNumberParser(char separator) : separator_(separator) {}

  double read(std::string cell, const std::string& file, int line, const std::string& key) {
    const std::size_t mark = cell.find_first_of(".,");
    const auto fail = [&](const std::string& cause) { return Error({file, line, key}, cause); };
    if (cell.empty()) throw fail("the cell is empty");
    const std::string written = cell;
    std::replace(cell.begin(), cell.end(), ',', '.');
    const std::optional<double> number = parse_number(cell);
    if (!number)
      throw fail(in_quotes(written) + " is not a number; write it without units or thousands separators");
    if (std::abs(*number) > limits::magnitude) throw fail(in_quotes(written) + " is too large");
    if (mark == no_cell) return *number;
    if (decimal_mark_ != '\0' && decimal_mark_ != written[mark]) {
      throw fail(in_quotes(written) + " is ambiguous: the file has numbers with both points and commas");
    }
    decimal_mark_ = written[mark];
    const bool like_thousands =
        written.size() - mark == 4 && std::abs(*number) >= 1 && std::abs(*number) < 1000;
    mark_is_certain_ = mark_is_certain_ || !like_thousands || (decimal_mark_ == ',') == (separator_ == ';');
    if (!mark_is_certain_ && !ambiguity_) {
      ambiguity_ =
          fail(in_quotes(written) + " is ambiguous: it may have a thousands separator or a decimal mark");
    }
    return *number;
  }

  void finish() const {
    if (!mark_is_certain_ && ambiguity_) throw Error(*ambiguity_);
  }

 private:
  char separator_;
  char decimal_mark_ = '\0';
  bool mark_is_certain_ = false;
  std::optional<Error> ambiguity_;
};

}  // namespace

std::vector<CsvRow> parse_csv(std::string_view text, const std::string& file,
                              const std::vector<CsvColumn>& columns) {
  auto [cursor, width, cell_of_column] = find_header(text, file, columns);
  CsvNumberParser numbers(cursor.separator);
  std::vector<CsvRow> rows;
  while (!cursor.rest.empty()) {
    CsvRow row{cursor.line, std::vector(columns.size(), 0.0)};
    std::vector<std::string> cells = cursor.next_record();
    if (cells.size() > limits::columns) throw too_wide({file, row.line});
    if (cursor.open_quote) throw Error({file, row.line}, "a quote is opened and never closed");
    for (std::string& cell : cells) cell = normalised_cell(cell);
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    if (cells.empty() || (cells.size() == 1 && cells[0].starts_with('#'))) continue;
    if (cells.size() > width) {
      throw Error({file, row.line},
                  "the row has more cells than the header; a decimal comma needs quotes or "
                  "semicolons between the cells");
    }
    for (std::size_t column = 0; column < columns.size(); ++column) {
      const std::size_t cell = cell_of_column[column];
      if (cell == no_cell) continue;
      row.numbers[column] =
          numbers.read(cell < cells.size() ? cells[cell] : "", file, row.line, columns[column].names[0]);
    }
    if (rows.size() == limits::rows)
      throw Error({file, row.line}, "the file is " + limits::over(limits::rows, "rows"));
    rows.push_back(std::move(row));
  }
  numbers.finish();
  if (rows.empty()) throw Error({file, cursor.line - 1}, "there are no rows below the header");
  return rows;
}

std::string csv_cell(std::string_view text) {
  // A spreadsheet that splits at semicolons or tabs does not see our quotes, and starts a cell after each.
  std::string cell;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view piece =
        rest.substr(0, std::min(rest.find_first_of(";\t\r\n"), rest.size() - 1) + 1);
    const std::size_t start = piece.find_first_not_of(" \"");
    if (start != no_cell && piece.find_first_of("=+-@") == start) cell += '\'';
    cell += piece;
    rest.remove_prefix(piece.size());
  }
  if (cell.size() == text.size() && cell.find_first_of(",;\"\t\r\n# ") == no_cell) return cell;
  replace_all(cell, "\"", "\"\"");
  return '"' + cell + '"';
}

}  // namespace skua::io
