#include "tools/progress.h"

#include <gtest/gtest.h>

namespace skua::test {
namespace {

TEST(Progress, APartThatEndsEarlyShortensTheJobAndOneThatOverrunsLengthensIt) {
  double share = 0;
  tools::Progress progress([&](double done) { share = done; }, 300);
  progress.begin_part(100);
  progress.add(50);
  EXPECT_DOUBLE_EQ(share, 50.0 / 300);
  progress.begin_part(200);
  progress.add(100);
  EXPECT_DOUBLE_EQ(share, 150.0 / 250);
  progress.add(150);
  EXPECT_LT(share, 0.9);
}

TEST(Countdown, AJobOfHoursSaysSoAtOnceAndThenAtEachTenth) {
  tools::Countdown countdown;
  EXPECT_EQ(countdown.notice(0.5, 1e-6, "ask for less"), std::nullopt);
  EXPECT_EQ(countdown.notice(1, 1e-4, "ask for less"),
            "This will take about 3 hours. Ctrl+C stops it; ask for less.");
  EXPECT_EQ(countdown.notice(500, 0.05, "ask for less"), std::nullopt);
  EXPECT_EQ(countdown.notice(7500, 0.75, "ask for less"), "75% done, about 42 minutes left");
}

TEST(Countdown, AShortJobLeavesNothingInALog) {
  EXPECT_EQ(tools::Countdown().notice(2, 0.1, ""), std::nullopt);
  EXPECT_EQ(tools::Countdown::time_left(2, 0.1), "about 18 seconds left");
  EXPECT_EQ(tools::Countdown::time_left(2, 0), std::nullopt);
}

}  // namespace
}  // namespace skua::test
