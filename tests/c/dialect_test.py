"""The generator must refuse a header that it cannot mirror, and never skip a part of one.

Usage: PYTHONPATH=bindings/generate python3 tests/c/dialect_test.py
"""

import math
import tempfile
import unittest
from pathlib import Path

from model import Api
from clang_ast import DialectError
from parse import read_api

PRELUDE = "// A topic.\n#include <stdint.h>\nconstexpr double pi = 3.141592653589793;\ndouble sqrt(double);\n"


def read(declarations: str) -> Api:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "topic.h").write_text(f"{PRELUDE}namespace skua {{\n{declarations}\n}}\n")
        return read_api(Path(folder))


class Dialect(unittest.TestCase):
    def test_reads_defaults_and_comments_across_lines(self) -> None:
        api = read("struct A {\n/// Above,\n/// if a < b.\ndouble b =\n-pi / 2;\nbool c[2] = {true};  ///< Beside.\n};")
        found = [(slot.name, slot.default, slot.doc) for slot in api.fields()]
        self.assertEqual(found, [("b", -math.pi / 2, "Above, if a < b."), ("c", [True, False], "Beside.")])

    def test_refuses_what_c_cannot_say(self) -> None:
        for declarations, cause in [
            ("struct A {\n  float b = 0;\n};", "no binding can say: float b"),
            ("struct A {\n  double b;\n};", "has no default"),
            ("struct A {\n  double b = sqrt(2);\n};", "cannot work out"),
            ("double f(const double* items);", "not followed by its count"),
            ("double f(double a);\ndouble f(bool a);", "overloaded"),
            ("enum class E : int32_t {\n  a = 4,\n};", "must count from 0"),
            ("struct A {\n  double b = 0;  ///< B.\n  double c =\n 0;  ///< C.\n};", "c needs a /// comment"),
            ("struct A {\n  double b = 0;\n  double twice() const;\n};", "no binding can say"),
            ("float f(double a);", "no binding can say: float f"),
            ("using Real = double;", "no binding can say"),
        ]:
            with self.subTest(declarations), self.assertRaisesRegex(DialectError, f"topic.h: .*{cause}"):
                read(declarations)


unittest.main()
