// What an engine's file says about a curve outside the curve's own keys.
#include <gmock/gmock.h>

#include "io/curves/curves.h"

namespace skua::test {
namespace {

/// A straight line from (0, start) to (1, start + 1), indented by `indent`.
std::string unity_line(const std::string& indent, int start) {
  std::string text = indent + "serializedVersion: 2\n" + indent + "m_Curve:\n";
  for (const int time : {0, 1}) {
    for (const std::string& line :
         {"- time: " + std::to_string(time), "  value: " + std::to_string(start + time),
          std::string("  inSlope: 1"), std::string("  outSlope: 1")}) {
      text.append(indent).append(line).append("\n");
    }
  }
  return text;
}

std::string min_max_curve(const std::string& name, const std::string& before, const std::string& after = "") {
  return "  " + name + ":\n" + before + "    maxCurve:\n" + unity_line("      ", 2) + "    minCurve:\n" +
         unity_line("      ", 1) + after;
}

double value_of(const std::string& text, const std::optional<std::string>& name, double at = 0.25) {
  return evaluate_curve(io::parse_curve(text, "file", name).view(), at);
}

TEST(UnityMinMaxCurve, FollowsItsModeAndItsMultiplier) {
  std::string file = "%YAML 1.1\nMonoBehaviour:\n";
  for (const std::string mode : {"0", "1", "2", "3"})
    file += min_max_curve("mode" + mode, "    minMaxState: " + mode + "\n    scalar: 10\n    minScalar: 4\n");
  EXPECT_DOUBLE_EQ(value_of(file, "mode0"), 10);
  EXPECT_DOUBLE_EQ(value_of(file, "mode1"), 22.5);
  EXPECT_DOUBLE_EQ(value_of(file, "mode2.max"), 22.5);
  EXPECT_DOUBLE_EQ(value_of(file, "mode2.min"), 12.5);
  EXPECT_DOUBLE_EQ(value_of(file, "mode3.max"), 10);
  EXPECT_DOUBLE_EQ(value_of(file, "mode3.min"), 4);
  EXPECT_DOUBLE_EQ(value_of(file, "maxCurve#2"), 22.5);
  EXPECT_THAT([&] { value_of(file, "mode2"); },
              testing::ThrowsMessage<io::Error>(testing::HasSubstr("\"mode2.max\"")));
}

TEST(UnityMinMaxCurve, AnOldFileKeepsItsConstantInItsFirstKey) {
  const std::string file =
      "%YAML 1.1\nMonoBehaviour:\n" + min_max_curve("speed", "    scalar: 10\n", "    minMaxState: 0\n");
  EXPECT_DOUBLE_EQ(value_of(file, {}), 20);
}

TEST(UnityAnimation, ACurveIsChosenByItsAttribute) {
  const auto item = [](int start, const std::string& attribute, const std::string& path) {
    return "  - curve:\n" + unity_line("      ", start) + "    attribute: " + attribute +
           "\n    path: " + path + "\n    classID: 114\n";
  };
  const std::string items = item(1, "turnRate", "") + item(2, "speed", "Left") + item(3, "speed", "Right") +
                            item(4, "m_Intensity", "Left/Lamp");
  const std::string file =
      "%YAML 1.1\nAnimationClip:\n  m_FloatCurves:\n" + items + "  m_EditorCurves:\n" + items;
  EXPECT_DOUBLE_EQ(value_of(file, "turnRate"), 1.25);
  EXPECT_DOUBLE_EQ(value_of(file, "Right:speed"), 3.25);
  EXPECT_DOUBLE_EQ(value_of(file, "m_Intensity"), 4.25);
  EXPECT_DOUBLE_EQ(value_of(file, "curve#6"), 2.25);
  EXPECT_THAT([&] { value_of(file, "speed"); },
              testing::ThrowsMessage<io::Error>(testing::HasSubstr("\"Left:speed\"")));
}

TEST(GodotCurve, AVerticalSegmentHasInfiniteTangents) {
  for (const std::string infinity : {"inf_neg", "-inf", "inf"}) {
    std::string file =
        "[gd_resource type=\"Curve\" format=3]\n[resource]\n_data = [Vector2(0, 1), 0.0, 0.0, 0, 1, ";
    file.append("Vector2(0.5, 1), 0.0, ")
        .append(infinity)
        .append(", 1, 1, Vector2(0.5, 0), ")
        .append(infinity);
    file += ", 2.0, 1, 1, Vector2(1, 1), 2.0, 0.0, 1, 0]\n";
    EXPECT_DOUBLE_EQ(value_of(file, {}, 0.25), 1);
    EXPECT_DOUBLE_EQ(value_of(file, {}, 0.75), 0.5);
  }
}

}  // namespace
}  // namespace skua::test
