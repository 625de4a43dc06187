// Generated from the C++ headers by ./dev bindings. Do not edit.
//
// All of Skua, in C99. Start each struct from its defaults function; a memory starts as zeros. Settings may
// be NULL for the defaults. Any other NULL, but for an empty array, gives the status SKUA_STATUS_INVALID.
#ifndef SKUA_H
#define SKUA_H

#include <skua/c/aim.h>
#include <skua/c/assign.h>
#include <skua/c/attitude.h>
#include <skua/c/avoid.h>
#include <skua/c/batch.h>
#include <skua/c/combat.h>
#include <skua/c/curve.h>
#include <skua/c/envelope.h>
#include <skua/c/evade.h>
#include <skua/c/formation.h>
#include <skua/c/homing.h>
#include <skua/c/landing.h>
#include <skua/c/math.h>
#include <skua/c/navigation.h>
#include <skua/c/orbit.h>
#include <skua/c/pilot.h>
#include <skua/c/powered.h>
#include <skua/c/salvo.h>
#include <skua/c/seeker.h>
#include <skua/c/shape.h>
#include <skua/c/spatial.h>
#include <skua/c/steering.h>
#include <skua/c/thrust.h>
#include <skua/c/torpedo.h>
#include <skua/c/track.h>

#endif
