// Stops MSVC from fusing a multiply and an add, which versions before 2022 do even under /fp:precise. MSVC
// has no flag for that alone, so cmake/targets.cmake force-includes this file.
#pragma once

#if defined(_MSC_VER) && !defined(__clang__)
#pragma fp_contract(off)
#endif
