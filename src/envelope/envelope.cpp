// An envelope is a polyhedron with 26 vertices. With each axis scaled so that its limit is 1, they lie
// towards the 6 faces, 12 edges and 8 corners of a cube, at the distances that `together` gives. Its surface
// is 48 triangles, each joining a face, an edge and a corner vertex.
//
// Sort a vector's scaled parts so that a >= b >= c. That picks its triangle, and
//
//   (a, b, c) = (a - b) (1, 0, 0) + (b - c) (1, 1, 0) + c (1, 1, 1).
//
// The load is linear over the triangle and is 1 at each vertex, so
//
//   load = (a - b) + (b - c) / edge + c / corner,
//
// where `edge` and `corner` are the entries of `together` for those two vertices.
#include <algorithm>
#include <cassert>
#include <utility>

#include "envelope/fit.h"
#include "math/validate.h"
#include "skua/vector.h"

namespace skua {
namespace envelope_detail {
namespace {

// The entry of Envelope::together for the signs (x, y, z) is 13 + x + 3y + 9z.
constexpr int centre_entry = 13;
constexpr int x_stride = 1;
constexpr int y_stride = 3;
constexpr int z_stride = 9;

struct AxisLoad {
  double share = 0;  ///< Of the limit on this axis; 0 if the part is ignored.
  int offset = 0;    ///< In `together`: the axis's stride, with the part's sign.
};

AxisLoad axis_load(double wanted, double positive, double negative, int stride) {
  constexpr double max_wanted = max_input * max_input;  // Any more could overflow when divided by a limit.
  const double limit = wanted > 0 ? positive : negative;
  if (!all_positive(limit) || !(std::fabs(wanted) <= max_wanted)) return {};
  return {std::fabs(wanted) / limit, wanted > 0 ? stride : -stride};
}

/// An entry of `together` for 2 or 3 axes. A ship can give any weighted mean of its limits on single axes, so
/// the entry is at least 1 / axes. One that is not above 0 was not measured, and counts as 1.
double joint_share(const Envelope& envelope, int entry, int axes) {
  assert(entry >= 0 && entry <= 2 * centre_entry);
  const double share = envelope.together[entry];
  return share > 0 ? std::clamp(share, 1.0 / axes, 1.0) : 1;
}

double possible_part(double wanted, double positive, double negative) {
  return axis_load(wanted, positive, negative, 0).share > 0 ? wanted : 0;
}

}  // namespace
}  // namespace envelope_detail

double envelope_load(const Envelope& envelope, Vec3 wanted) {
  using namespace envelope_detail;
  AxisLoad a = axis_load(wanted.x, envelope.positive.x, envelope.negative.x, x_stride);
  AxisLoad b = axis_load(wanted.y, envelope.positive.y, envelope.negative.y, y_stride);
  AxisLoad c = axis_load(wanted.z, envelope.positive.z, envelope.negative.z, z_stride);
  if (a.share < b.share) std::swap(a, b);
  if (b.share < c.share) std::swap(b, c);
  if (a.share < b.share) std::swap(a, b);
  const int edge = centre_entry + a.offset + b.offset;
  const int corner = edge + c.offset;
  return a.share - b.share + (b.share - c.share) / joint_share(envelope, edge, 2) +
         c.share / joint_share(envelope, corner, 3);
}

Vec3 fit_to_envelope(const Envelope& envelope, Vec3 wanted) {
  using namespace envelope_detail;
  const Vec3 possible{possible_part(wanted.x, envelope.positive.x, envelope.negative.x),
                      possible_part(wanted.y, envelope.positive.y, envelope.negative.y),
                      possible_part(wanted.z, envelope.positive.z, envelope.negative.z)};
  return possible / std::max(1.0, envelope_load(envelope, possible));
}

}  // namespace skua
