#include "core/digest.hpp"

#include <gtest/gtest.h>

namespace eaglemine {
namespace {

Histogram two_bins() { return {.axes = {{.edges = {0, 1, 2}}}, .cells = {0, 1}, .counts = {5, 7}}; }

TEST(Digest, IsTheSha256OfTheDocumentedEncoding) {
  // Python: sha256(struct.pack("<14d", 1, 3,0,1,2, 2,0,1, 2,5,7, 2,0,-1))
  EXPECT_EQ(digest(two_bins(), {.labels = {0, -1}}),
            "017bb2022bf58904ce8c186c4bbad11578290b09b87deeb98e869fc6e76acb92");
}

TEST(Digest, FollowsTheRankingButNotTheScores) {
  const std::string ranked = digest(two_bins(), {.labels = {1, 2}});
  EXPECT_NE(digest(two_bins(), {.labels = {2, 1}}), ranked);
  EXPECT_EQ(digest(two_bins(), {.labels = {1, 2}, .scores = {3, 4}}), ranked);
}

TEST(Digest, IgnoresTheSignOfZero) {
  Histogram negative = two_bins();
  negative.axes[0].edges[0] = -0.0;
  EXPECT_EQ(digest(negative, {}), digest(two_bins(), {}));
}

}  // namespace
}  // namespace eaglemine
