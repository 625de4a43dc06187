// Using an envelope, for the topics that steer by one.
#pragma once

#include "skua/envelope.h"

namespace skua {

/// How much of the envelope a vector takes: 1 on its surface, more outside. Parts of the vector along axes
/// where the envelope has nothing are left out. 0 for arguments that are not numbers.
double envelope_load(const Envelope& envelope, Vec3 wanted);

/// The vector without the parts that the envelope lacks, shortened until it fits.
Vec3 fit_to_envelope(const Envelope& envelope, Vec3 wanted);

}  // namespace skua
