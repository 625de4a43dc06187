// A prepared layout: a header, a copy of the thrusters, room for a 2D call's firings in 3D, and the
// allocator's scratch, in which its columns are kept from call to call. It holds no pointer, so a game may
// move it.
#include <new>

#include "thrust/allocate.h"
#include "thrust/convert_2d.h"

namespace skua {
namespace thrust_detail {
namespace {

struct PreparedHeader {
  static constexpr uint64_t current_tag = 0x7072657061720001;
  uint64_t tag = current_tag;
  Vec3 centre;
  int32_t thruster_count = 0;
  KeptColumns kept;
};

constexpr int32_t header_doubles = 20;
static_assert(sizeof(PreparedHeader) <= header_doubles * sizeof(double));

struct PreparedParts {
  PreparedHeader* header = nullptr;  ///< Null if the buffer is too small, or was never prepared.
  Thruster* thrusters = nullptr;
  Firing* firings = nullptr;
  double* scratch = nullptr;
  int32_t scratch_count = 0;

  [[nodiscard]] Layout layout() const { return {thrusters, header->thruster_count, header->centre}; }
};

inline PreparedParts parts_of(double* prepared, int32_t prepared_count) {
  if (prepared == nullptr || prepared_count < header_doubles) return {};
  auto* header = reinterpret_cast<PreparedHeader*>(prepared);
  const int32_t count = header->thruster_count;
  if (header->tag != PreparedHeader::current_tag || !is_valid_thruster_list(header, count)) return {};
  const int32_t used = header_doubles + count * copy_doubles;
  if (prepared_count < used) return {};
  auto* thrusters = reinterpret_cast<Thruster*>(prepared + header_doubles);
  return {header, thrusters, reinterpret_cast<Firing*>(thrusters + count), prepared + used,
          prepared_count - used};
}

int32_t with_header(int64_t count) {
  return static_cast<int32_t>(std::min<int64_t>(count + header_doubles, INT32_MAX));
}

/// `thruster_at` gives each thruster in 3D.
template <typename Source>
Status prepare(int32_t count, Vec3 centre, const Source& thruster_at, double* prepared,
               int32_t prepared_count) {
  if (prepared == nullptr || prepared_count < header_doubles) return Status::invalid;
  auto* header = new (prepared) PreparedHeader{.centre = centre, .thruster_count = count};
  if (const PreparedParts parts = parts_of(prepared, prepared_count); parts.header != nullptr) {
    for (int32_t i = 0; i < count; ++i) new (parts.thrusters + i) Thruster(thruster_at(i));
    new (parts.firings) Firing[static_cast<std::size_t>(count)];
    const Allocator allocator(parts.layout(), nullptr, 0, Sharing::least_fuel, parts.scratch,
                              parts.scratch_count, &header->kept);
    if (allocator.has_valid_input()) return Status::ok;
  }
  header->tag = 0;
  return Status::invalid;
}

/// A count that no buffer takes, if the list is invalid.
template <typename AnyLayout>
int32_t checked_count(const AnyLayout& layout) {
  return is_valid_thruster_list(layout.thrusters, layout.thruster_count) ? layout.thruster_count : -1;
}

}  // namespace
}  // namespace thrust_detail

int32_t prepared_layout_count(const Layout& layout) {
  using namespace thrust_detail;
  if (checked_count(layout) < 0) return 0;
  return with_header(int64_t{thrust_scratch_count(layout)} + int64_t{layout.thruster_count} * copy_doubles);
}

// A 2D layout's scratch has room for its copy already.
int32_t prepared_layout_count_2d(const Layout2D& layout) {
  using namespace thrust_detail;
  return checked_count(layout) < 0 ? 0 : with_header(thrust_scratch_count_2d(layout));
}

Status prepare_layout(const Layout& layout, double* prepared, int32_t prepared_count) {
  using namespace thrust_detail;
  const auto thruster_at = [&](int32_t i) { return layout.thrusters[i]; };
  return prepare(checked_count(layout), layout.centre, thruster_at, prepared, prepared_count);
}

Status prepare_layout_2d(const Layout2D& layout, double* prepared, int32_t prepared_count) {
  using namespace thrust_detail;
  const auto thruster_at = [&](int32_t i) { return to_3d(layout.thrusters[i]); };
  return prepare(checked_count(layout), vec3(layout.centre), thruster_at, prepared, prepared_count);
}

Allocation allocate_prepared(double* prepared, int32_t prepared_count, Vec3 force, Vec3 torque,
                             Firing* firings, int32_t firing_count, AllocationMemory& memory, double dt,
                             const AllocationSettings& settings) {
  using namespace thrust_detail;
  const Request request{force, torque, firings, firing_count, memory, dt, settings};
  const PreparedParts parts = parts_of(prepared, prepared_count);
  if (parts.header == nullptr || !request.is_valid_for(parts.layout())) return request.refuse();
  Allocator allocator(parts.layout(), firings, dt, settings.sharing, parts.scratch, parts.scratch_count,
                      &parts.header->kept);
  if (settings.mode == AllocationMode::pinv) parts.header->kept = {};
  const Allocation result = answer(request, parts.layout(), allocator, parts.scratch);
  // Kept columns are not checked again, so any damage to them shows only here.
  const double sum =
      dot(result.force, {1, 1, 1}) + dot(result.torque, {1, 1, 1}) + result.scale + result.fuel;
  return std::isfinite(sum) ? result : request.refuse();
}

Allocation2D allocate_prepared_2d(double* prepared, int32_t prepared_count, Vec2 force, double torque,
                                  Firing2D* firings, int32_t firing_count, AllocationMemory& memory,
                                  double dt, const AllocationSettings& settings) {
  using namespace thrust_detail;
  const PreparedParts parts = parts_of(prepared, prepared_count);
  const int32_t room = parts.header != nullptr ? parts.header->thruster_count : 0;
  return allocate_in_3d(firings, firing_count, parts.firings, room, [&](int32_t count) {
    return allocate_prepared(prepared, prepared_count, vec3(force), {0, 0, torque}, parts.firings, count,
                             memory, dt, settings);
  });
}

}  // namespace skua
