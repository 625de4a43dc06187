#include "tools/editing/editing.h"

#include <gmock/gmock.h>

#include "io/curves/curves.h"
#include "tests/support/scenes.h"

namespace skua::test {
namespace {

TEST(Rewrite, ChangesOnlyTheKeysThatDiffer) {
  const std::string text =
      "# mine\nduration = 5  # short\n\n[[target]]\nname = 'a#b'\nradius = 2\ntrack = [\n  [0, 1, 2],\n]\n";
  io::Value document = io::parse_toml(text, "");
  document.set("duration", 9);
  document.find("target")->items[0].erase("track");
  document.find("target")->items[0].set("health", 1);
  document.find("target")->push(io::Value::table({{"name", "c"}}));
  EXPECT_EQ(tools::rewrite(text, document),
            "# mine\nduration = 9  # short\n\n[[target]]\nname = 'a#b'\nradius = 2\nhealth = "
            "1\n\n[[target]]\nname = \"c\"\n");
}

TEST(Rewrite, KeepsTheCommentsOfATextThatHoldsANan) {
  const std::string text = "# mine\nduration = 5\nstep = nan\n";
  io::Value document = io::parse_toml(text, "");
  document.set("duration", 9);
  EXPECT_EQ(tools::rewrite(text, document), "# mine\nduration = 9\nstep = nan\n");
}

TEST(Rewrite, KeepsTheCommentsWhenSectionsGoOrNestedOnesChange) {
  const std::string text =
      "# mine\n[conditions]\ndelay = 2\n[[target]]\nname = 'a'\n[target.motion]\n# slow\nturn_rate = 1\n"
      "[[target]]\nname = 'b'\n";
  io::Value document = io::parse_toml(text, "");
  document.erase("conditions");
  document.find("target")->items.pop_back();
  document.find("target")->items[0].find("motion")->set("turn_rate", 2);
  EXPECT_EQ(tools::rewrite(text, document),
            "# mine\n[[target]]\nname = 'a'\nmotion = { turn_rate = 2 }\n# slow\n");
}

TEST(Rewrite, WritesAfreshWhatItCannotEditInPlace) {
  const std::string text = R"({"target": [{"name": "a"}, {"name": "b"}]})";
  io::Value document = io::parse_document(text, "");
  document.find("target")->items.pop_back();
  EXPECT_EQ(tools::rewrite(text, document), "\n[[target]]\nname = \"a\"\n");
}

TEST(TakeIn, AWeightedUnityCurveKeepsItsShape) {
  const std::string prefab =
      "%YAML 1.1\nMonoBehaviour:\n  turn:\n    serializedVersion: 2\n    m_Curve:\n"
      "    - serializedVersion: 3\n      time: 0\n      value: 0\n      inSlope: 0\n      outSlope: 3\n"
      "      weightedMode: 2\n      inWeight: 0\n      outWeight: 0.8\n"
      "    - serializedVersion: 3\n      time: 1\n      value: 1\n      inSlope: -1\n      outSlope: 0\n"
      "      weightedMode: 0\n      inWeight: 0\n      outWeight: 0\n    m_PreInfinity: 2\n    "
      "m_PostInfinity: 2\n";
  io::Value document = io::parse_toml("turning = 'art/a.prefab'", "");
  EXPECT_THAT(error_from([&] { tools::embed_files(document, "s.toml", {}); }),
              testing::HasSubstr("s.toml:1: needs the file"));
  tools::embed_files(document, "s.toml", {{"a.prefab", prefab}});
  io::Table keys(document, "s.toml");
  EXPECT_NEAR(evaluate_curve(io::read_curve(keys, "turning").view(), 0.4),
              evaluate_curve(io::parse_curve(prefab, "a.prefab").view(), 0.4), 1e-12);
}

}  // namespace
}  // namespace skua::test
