// The manual's way to use Skua beside Xlib, whose Status macro would otherwise break the headers. Only
// compiled.
// clang-format off
#include <X11/Xlib.h>
#undef Status
typedef int Status;
#include <X11/Xutil.h>

#include <skua.h>
#include <skua/evade.h>
#include <skua/navigation.h>
#include <skua/salvo.h>
#include <skua/seeker.h>
#include <skua/spatial.h>
#include <skua/torpedo.h>
#include <skua/aim.h>
#include <skua/vector.h>
// clang-format on

static_assert(skua::Steer{}.status == skua::Status::ok);
