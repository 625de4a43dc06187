"""The surface check tells a break from an addition, on edited copies of the public headers."""

import re
import shutil
import tempfile
import unittest
from pathlib import Path

from nodes import ADDON, describe_script
from parse import read_api
from surface import breaks, describe

HEADERS = Path("include/skua")
RELEASED = dict(describe(read_api(HEADERS)))


def breaks_after(header: str, old: str, new: str) -> str:
    """If `old` names a struct or an enum, `new` is added at its end."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copytree(HEADERS, Path(folder) / "skua"))
        text = (copy / header).read_text("utf-8")
        assert old in text
        if re.fullmatch(r"(struct|enum class) \w+ .", old):
            start = text.index(old)
            old = text[start : text.index("\n};", start)]
            new = f"{old}\n  {new}  ///< New."
        (copy / header).write_text(text.replace(old, new, 1), "utf-8")
        return "\n".join(breaks(read_api(copy), RELEASED))


class Surface(unittest.TestCase):
    def test_breaks(self) -> None:
        for header, old, new, said in [
            ("homing.h", "double gain = 5", "double strength = 5", "HomingSettings.gain is gone"),
            ("homing.h", "double gain = 5", "double gain = 4", "= 4.0"),
            ("homing.h", "  pursuit,", "  wander,\n  pursuit,", "HomingLaw::pursuit was 1, and is 2"),
            ("homing.h", "opaque[24]", "opaque[25]", "HomingMemory was 192 bytes"),
            ("curve.h", "curve, double at)", "curve, double input)", "curve/evaluate_curve was"),
            ("evade.h", "struct Evader {", "double mass = 0;", "Evader was 64 bytes"),
            ("navigation.h", "struct OrbitSettings {", "int32_t tries = 3;", "default must be zero"),
        ]:
            with self.subTest(new):
                self.assertIn(said, breaks_after(header, old, new))

    def test_additions(self) -> None:
        for header, old, new in [
            ("evade.h", "struct DodgeSettings {", "double nerve = 2;"),
            ("navigation.h", "struct OrbitSettings {", "int32_t tries = 0;"),
            ("pilot.h", "struct ApproachSettings {", "double dawdle = 0;"),
            ("homing.h", "enum class HomingLaw :", "wander,"),
            ("curve.h", "double at);", "double at);\ndouble curve_slope(const Curve& curve, double at);"),
        ]:
            with self.subTest(new):
                self.assertEqual(breaks_after(header, old, new), "")

    def test_a_change_to_a_node_shows(self) -> None:
        text = (ADDON / "pilot.gd").read_text("utf-8")
        released = dict(describe_script(text))
        for old, new, name in [
            ("var loop: bool = false", "var loop: bool = true", "SkuaPilot/loop"),
            ("var acceleration:", "var thrust:", "SkuaPilot/acceleration"),
            ("signal arrived", "signal arrived(time: float)", "SkuaPilot/arrived"),
            ("\tHOLD,", "\tWAIT,\n\tHOLD,", "SkuaPilot/Order::ARRIVE"),
        ]:
            with self.subTest(new):
                self.assertNotEqual(dict(describe_script(text.replace(old, new))).get(name), released[name])


unittest.main()
