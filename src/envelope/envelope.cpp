#include "envelope/fit.h"

#include <algorithm>
#include <utility>

#include "math/validate.h"
#include "skua/vector.h"

namespace skua {
namespace envelope_detail {
namespace {

struct AxisLoad {
  double share = 0;
  int stride = 0;  ///< From the middle of `together` towards this axis's side.
};

AxisLoad axis_load(double wanted, double positive, double negative, int stride) {
  const double limit = wanted > 0 ? positive : negative;
  if (!all_positive(limit) || !(std::fabs(wanted) <= 1e200)) return {};
  return {std::fabs(wanted) / limit, wanted > 0 ? stride : -stride};
}

/// The set is convex, so it holds at least an equal share of each limit.
double joint_share(double given, double least) { return given > 0 ? std::clamp(given, least, 1.0) : 1; }

}  // namespace
}  // namespace envelope_detail

// The surface is 48 triangles, each from an axis to an edge to a corner of a cube. Sorting the shares finds
// the triangle, and their differences are the weights of its three points.
double envelope_load(const Envelope& envelope, Vec3 wanted) {
  using namespace envelope_detail;
  AxisLoad most = axis_load(wanted.x, envelope.positive.x, envelope.negative.x, 1);
  AxisLoad middle = axis_load(wanted.y, envelope.positive.y, envelope.negative.y, 3);
  AxisLoad least = axis_load(wanted.z, envelope.positive.z, envelope.negative.z, 9);
  if (most.share < middle.share) std::swap(most, middle);
  if (middle.share < least.share) std::swap(middle, least);
  if (most.share < middle.share) std::swap(most, middle);
  const int edge = 13 + most.stride + middle.stride;
  return most.share - middle.share +
         (middle.share - least.share) / joint_share(envelope.together[edge], 0.5) +
         least.share / joint_share(envelope.together[edge + least.stride], 1.0 / 3);
}

Vec3 fit_to_envelope(const Envelope& envelope, Vec3 wanted) {
  const auto kept = [](double part, double positive, double negative) {
    return envelope_detail::axis_load(part, positive, negative, 1).share > 0 ? part : 0;
  };
  const Vec3 possible{kept(wanted.x, envelope.positive.x, envelope.negative.x),
                      kept(wanted.y, envelope.positive.y, envelope.negative.y),
                      kept(wanted.z, envelope.positive.z, envelope.negative.z)};
  return possible / std::max(1.0, envelope_load(envelope, possible));
}

}  // namespace skua
