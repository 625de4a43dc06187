#include "homing/flat.h"

namespace skua {

Steer2D home_2d(const Chaser2D& chaser, const HomingTarget2D& target, HomingMemory& memory, double dt,
                const HomingSettings& settings) {
  using namespace homing_detail;
  return in_plane(home(in_space(chaser), in_space(target), memory, dt, kept_flat(settings)));
}

Steer2D steer_by_2d(const Chaser2D& chaser, double angular_velocity, double dt,
                    const HomingSettings& settings) {
  using namespace homing_detail;
  return in_plane(steer_by(in_space(chaser), {0, 0, angular_velocity}, dt, kept_flat(settings)));
}

}  // namespace skua
