// The 2D functions, as the 3D ones in the plane z = 0.
#include "math/validate.h"
#include "skua/formation.h"

namespace skua {

Formation2D arrange_formation_2d(Vec2 position, Vec2 velocity, double angle, Wingman* wingmen,
                                 int32_t wingman_count, double* scratch, int32_t scratch_count,
                                 FormationMemory& memory, double dt, const FormationSettings& settings) {
  if (!all_valid(angle, settings.world_up)) return {.status = Status::invalid};
  const FormationShape shape =
      settings.shape == FormationShape::sphere ? FormationShape::ring : settings.shape;
  const Formation formation =
      arrange_formation(vec3(position), vec3(velocity), vec3(direction_at(angle)), wingmen, wingman_count,
                        scratch, scratch_count, memory, dt, {.shape = shape, .spacing = settings.spacing});
  return {formation.status, angle_of(vec2(rotate(formation.frame, {1, 0, 0}))),
          formation.frame_angular_velocity.z, formation.pace};
}

}  // namespace skua
