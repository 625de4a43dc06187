// Reads columns of numbers from CSV, and escapes cells for writing it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace skua::io {

struct CsvColumn {
  std::vector<std::string> names;  ///< Accepted headers, in lower case; the first is used in errors.
  bool required = true;            ///< An optional column that is absent reads as zeros.
};

struct CsvRow {
  int line = 0;
  std::vector<double> numbers;  ///< In the order that the columns were asked for.
};

/// Reads decoded text that is split by commas, semicolons, tabs or bars, with decimal points or commas,
/// quotes, titles above the header, empty rows and other columns. There is at least one row.
std::vector<CsvRow> parse_csv(std::string_view text, const std::string& file,
                              const std::vector<CsvColumn>& columns);

/// Quotes text as one cell, with an apostrophe before anything that a spreadsheet would run as a formula.
std::string csv_cell(std::string_view text);

}  // namespace skua::io
