#include <gmock/gmock.h>

#include "io/drawing/plot.h"
#include "io/drawing/text_table.h"
#include "io/text/csv.h"
#include "io/text/output_file.h"
#include "io/text/text_file.h"
#include "io/text/words.h"
#include "tests/support/expect.h"
#include "tests/support/scenes.h"

namespace skua::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::Not;

std::vector<double> cells_of(const std::string& text) {
  std::vector<double> cells;
  for (const io::CsvRow& row :
       io::parse_csv(io::decode_text(text, "a.csv"), "a.csv", {{{"t", "time"}}, {{"x"}}})) {
    cells.insert(cells.end(), row.numbers.begin(), row.numbers.end());
  }
  return cells;
}

TEST(Text, EveryEncodingReadsAlike) {
  for (const std::string& bytes :
       {"é€\n"s, "\xef\xbb\xbfé€\r\n"s, "\xe9\x80\r"s, "\xff\xfe\xe9\0\xac\x20\r\0\n\0"s,
        "\xfe\xff\0\xe9\x20\xac\0\n"s, "\xe9\0\xac\x20\n\0"s}) {
    EXPECT_EQ(io::decode_text(bytes, "a"), "é€\n");
  }
  EXPECT_EQ(io::decode_text("\xff\xfe\x3d\xd8\x80\xde", "a"), "🚀");
  EXPECT_EQ(io::decode_text("\xff\xfe\x3d\xd8z\0\x80\xde"s, "a"), "\ufffdz\ufffd");
  EXPECT_THAT(error_from([] { io::decode_text("ab\ncd\0"s, "a.png"); }),
              HasSubstr("a.png:2: this is not a text file"));
}

TEST(Csv, ReadsWhatSpreadsheetsSave) {
  for (const char* text :
       {"t,x\n0,1.5\n2,-3\n", "T;X\r\n0;1,5\r\n2;-3", "x\ttime (s)\n1.5\t0\n\n\u22123\t2\n",
        "sep=;\nRun 4\n;\nnote;t;x\n\"a;\nb\";0;1,5\n;2;-3\n;;\n",
        "\"t\",\"x\"\n\"0\",\"1,5\"\n 2 , -3e0 ,\n"}) {
    EXPECT_EQ(cells_of(text), (std::vector<double>{0, 1.5, 2, -3})) << text;
  }
}

TEST(Csv, NamesTheLineColumnAndCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"t,x\n0,1\n1,fast\n", "a.csv:3: x: \"fast\" is not a number"},
      {"t,x\n0,1,5\n", "a.csv:2: the row has more cells"},
      {"t;x\n0,5;1.5\n", "a.csv:2: x: \"1.5\" is ambiguous"},
      {"t,x\n0,\"1,234\"\n", "a.csv:2: x: \"1,234\" is ambiguous"},
      {"t,x\n0,\n", "a.csv:2: x: the cell is empty"},
      {"t,x,x\n", "a.csv:1: x: two columns"},
      {"t,x\n0,nan\n", "is not a number"},
      {"t,x\n0,\"1\n", "a.csv:2: a quote is opened"},
      {"t,x\n", "no rows"},
      {"0,1\n", "no header row with the columns t, x"}};
  for (const auto& each : cases)
    EXPECT_THAT(error_from([&] { cells_of(each.first); }), HasSubstr(each.second));
}

TEST(Text, ANameStaysTextEverywhere) {
  EXPECT_EQ(io::csv_cell("=1+\"2\""), "\"'=1+\"\"2\"\"\"");
  EXPECT_EQ(io::csv_cell("a;=1\n @b"), "\"a;'=1\n' @b\"");
  EXPECT_EQ(io::csv_cell("fish-2"), "fish-2");
  EXPECT_EQ(io::printable("\u009b\uffff\u00a0"), "\\xc2\\x9b\\xef\\xbf\\xbf\u00a0");
  EXPECT_EQ(io::csv_cell("a,b"), "\"a,b\"");
  EXPECT_EQ(io::text_table({{"\x1b[2J"}}), "\\x1b[2J\n");
  io::Plot plot("<script>&");
  plot.legend("<script>", {});
  EXPECT_THAT(io::to_svg({plot}), Not(HasSubstr("<script")));
  const io::Value name = io::Value::table({{"a \"key\"", "\"\\\n\x7f é"}});
  EXPECT_EQ(io::parse_json(io::to_json(name), "").items[0].text, name.items[0].text);
  EXPECT_EQ(io::parse_toml(io::to_toml(name), "").find("a \"key\"")->text, name.items[0].text);
}

TEST(Toml, QuotedTextAndCommentsAreNotTakenForKeys) {
  const std::string dots(100, '.');
  const io::Value read =
      io::parse_toml("# " + dots + "\na = '''\n" + dots + "'''\nb = \"\\\"" + dots + "\"", "");
  EXPECT_EQ(read.items.at(0).text, dots);
  std::string endless = "a = {b = '''\n''', c";
  for (int i = 0; i < 100'000; ++i) endless += ".c";
  EXPECT_THAT(error_from([&] { io::parse_toml(endless + " = 1}", "a.toml"); }),
              HasSubstr("a.toml:2: nested deeper"));
}

TEST(Toml, KeepsCharactersOutsideAscii) {
  const io::Value read = io::parse_toml("'é' = \"\"\"\\\n  ü日本\\u00e9\u3000🚀\"\"\" # ß", "");
  EXPECT_EQ(read.keys.at(0), "é");
  EXPECT_EQ(read.items.at(0).text, "ü日本é\u3000🚀");
  EXPECT_THAT(error_from([] { io::parse_toml("a = 1é", "a.toml"); }), HasSubstr("saw 'é'"));
  EXPECT_THAT(error_from([] { io::parse_toml("a =\u3000 1", "a.toml"); }),
              HasSubstr("expected space or tab"));
}

TEST(Json, IsOneLineWithWholeNumbersAsIntegers) {
  const io::Value value = io::Value::table({{"b", std::vector<double>{3, -0.0, 0.1, NAN}}, {"a", ",\n\xff"}});
  EXPECT_EQ(io::to_json(value), "{\"b\": [3, 0, 0.1, null], \"a\": \",\\n\ufffd\"}");
}

TEST(Text, NumbersReadBackExactly) {
  for_all(300, [](Draws& draws) {
    const double mantissa = draws.between(-1, 1);
    const double number = std::ldexp(mantissa, draws.below(600) - 300);
    const io::Value table = io::Value::table({{"n", number}});
    EXPECT_EQ(io::parse_json(io::to_json(table), "").items[0].number, number);
    EXPECT_EQ(io::parse_toml(io::to_toml(table), "").items[0].number, number);
  });
}

TEST(OutputFile, ReplacesTheOldFileOnlyOnCommit) {
  ScratchFolder folder;
  const std::string file = folder.write("out.csv", "old");
  io::OutputFile(file).write("half");
  EXPECT_EQ(io::read_text_file(file), "old");
  io::OutputFile whole(file);
  whole.write("new");
  whole.commit();
  EXPECT_EQ(io::read_text_file(file), "new");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
  EXPECT_THAT(error_from([&] { io::OutputFile(folder.path("no/such.csv")).commit(); }),
              HasSubstr("such.csv: cannot be written"));
}

}  // namespace
}  // namespace skua::test
