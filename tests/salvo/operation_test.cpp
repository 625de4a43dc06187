#include <gmock/gmock.h>

#include "tests/salvo/scene.h"
#include "tests/support/replies.h"
#include "tests/support/scenes.h"

namespace skua::test {
namespace {

using testing::HasSubstr;

/// A ship steaming east, and a launcher to the south with the given keys.
std::string salvo_request(const std::string& launcher, const std::string& more = "",
                          const std::string& target = "") {
  return R"({"op": "salvo", "target": {"position": [0, 0], "heading": 90, "speed": 300, "max_speed": 400,
      "acceleration": 40, "deceleration": 60, "turn_rate": 12, "length": 160, "beam": 20)" +
         target +
         R"(}, "launchers": [{"position": [600, -2000], "speed": 700, "range": 5600, "torpedoes": 4)" +
         launcher + "}]" + more + "}";
}

TEST(SalvoOperation, ArcsRunClockwiseAcrossNorthModulo360) {
  for (const std::string arc : {"[358, 2]", "[-2, 2]", "[718, 362]"}) {
    const io::Value reply = tools::solve(salvo_request(R"(, "arc": )" + arc));
    ASSERT_EQ(item_of(reply, "shots").items.size(), 4U);
    for (const io::Value& shot : item_of(reply, "shots").items) {
      const double azimuth = item_of(shot, "azimuth").number;
      EXPECT_TRUE((azimuth >= 0 && azimuth < 2.000001) || (azimuth > 357.999999 && azimuth < 360)) << azimuth;
    }
  }
  EXPECT_EQ(item_of(tools::solve(salvo_request(R"(, "arc": [60, 300])")), "reason").text, "out_of_arc");
  EXPECT_EQ(item_of(tools::solve(salvo_request(R"(, "arc": [180, 180])")), "reason").text, "out_of_arc");
  EXPECT_EQ(item_of(tools::solve(salvo_request(R"(, "arc": [180, 540])")), "status").text, "ok");
}

TEST(SalvoOperation, JudgesAPlayersShotsAgainstTheirOwnVoyages) {
  const io::Value reply = tools::solve(
      salvo_request("", R"(, "shots": [{"launcher": 0, "azimuth": 0}], "show_voyages": 20, "trials": 10)",
                    R"(, "voyages": [{"weight": 3}, {"throttle": -1, "rudder": 1}])"));
  EXPECT_EQ(item_of(reply, "chance").number, 0.75);
  EXPECT_TRUE(is_near(as_vec3(item_of(item_of(reply, "shots").items[0], "end")), {600, 3600, 0}, 1e-9));
  EXPECT_EQ(item_of(reply, "trials").items.size(), 3U);
  for (const io::Value& voyage : item_of(reply, "voyages").items) {
    const Vec3 first_move = as_vec3(item_of(voyage, "path").items[1]);
    EXPECT_NEAR(first_move.z, item_of(voyage, "hits").items.empty() ? 102 : 90, 1e-9);
  }
}

TEST(SalvoOperation, ReportsTheSectorsAndEachShotLiesInItsOwn) {
  const io::Value reply = tools::solve(salvo_request("", R"(, "method": "sectors")"));
  const io::Value& sectors = item_of(reply, "sectors").items.at(0);
  for (const io::Value& shot : item_of(reply, "shots").items) {
    const Vec3 span = as_vec3(item_of(sectors, item_of(shot, "sector").text));
    EXPECT_LE(std::fmod(item_of(shot, "azimuth").number - span.x + 360, 360), span.y - span.x);
  }
}

TEST(SalvoOperation, TheDefendersRudderIsPositiveToStarboard) {
  const io::Value reply = tools::solve(R"({"op": "comb",
      "ship": {"position": [0, 0], "heading": 0, "speed": 300, "turn_rate": 3, "length": 160, "beam": 20},
      "running": [{"position": [-8, 2000], "azimuth": 180, "speed": 700, "range": 5000}]})");
  EXPECT_GT(item_of(reply, "rudder").number, 0);
}

TEST(SalvoOperation, NamesTheKeyAtFault) {
  EXPECT_THAT(error_of(salvo_request(R"(, "arc": [1])")), HasSubstr(".arc: must be"));
  EXPECT_THAT(error_of(salvo_request("", R"(, "shots": [{"launcher": 1, "azimuth": 0}])")),
              HasSubstr(".launcher: must be"));
  EXPECT_THAT(error_of(salvo_request("", "", R"(, "voyages": [{"path": [[0, 1, 1, 0]]}])")),
              HasSubstr("path"));
  EXPECT_THAT(error_of(R"({"op": "salvo"})"), HasSubstr("launchers"));
}

TEST(SalvoOperation, ShippedBattlesFireAndAreDrawn) {
  for (const std::string name : {"convoy", "crossfire", "periscope"}) {
    io::Engagement scene = io::load_engagement(shipped("salvo/" + name + ".toml"));
    scene.target_names[0] = "<b>";
    const tools::Salvo salvo = tools::make_salvo(scene);
    EXPECT_EQ(salvo.plan.status, Status::ok) << name;
    EXPECT_GT(salvo.odds[0].chance, 0.8);
    EXPECT_NE(tools::salvo_svg(scene, salvo).find("&#60;b&#62;"), std::string::npos);
    EXPECT_THAT(tools::salvo_text(scene, salvo), HasSubstr(scene.launcher_names[0]));
  }
}

}  // namespace
}  // namespace skua::test
