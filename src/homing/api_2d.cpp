// The 2D functions, as the 3D ones in the plane z = 0.
#include "homing/convert_2d.h"

namespace skua {

Steer2D home_2d(const Chaser2D& chaser, const HomingTarget2D& target, HomingMemory& memory, double dt,
                const HomingSettings& settings) {
  return to_2d(home(to_3d(chaser), to_3d(target), memory, dt, with_xy_plane(settings)));
}

Steer2D steer_by_2d(const Chaser2D& chaser, double angular_velocity, double dt,
                    const HomingSettings& settings) {
  return to_2d(steer_by(to_3d(chaser), {0, 0, angular_velocity}, dt, with_xy_plane(settings)));
}

}  // namespace skua
