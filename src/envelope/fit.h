// Measuring a force or a torque against an Envelope, and scaling it to fit.
#pragma once

#include "skua/envelope.h"

namespace skua {

/// The fraction of the envelope that a vector uses: 1 on its surface, and more outside. It ignores any part
/// of the vector that is not a number, or that lies along an axis where the envelope's limit is 0.
double envelope_load(const Envelope& envelope, Vec3 wanted);

/// The vector without the parts that envelope_load() ignores, shortened if need be to fit.
Vec3 fit_to_envelope(const Envelope& envelope, Vec3 wanted);

}  // namespace skua
