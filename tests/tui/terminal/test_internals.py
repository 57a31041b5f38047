"""Textual's private members: each that we use exists, and one module alone uses them."""

import ast
import inspect
import re
import tomllib
from functools import cache
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from textual.app import App
from textual.screen import Screen

from tests.checkout import ROOT
from tui.app.terminal import driver, internals

INTERNALS = Path(internals.__file__)
USED = {
    App: {"_driver", "_handle_exception"},
    Screen: {
        "_compositor",
        "_compositor_refresh",
        "_extend_compose",
        "_repaint_required",
        "_screen_resized",
    },
    driver.Driver: {"_file"},
}


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name != "_"


def is_theirs(module):
    return module.partition(".")[0] in ("textual", "rich")


@cache
def private_members(kind):
    """Those that a class has from Textual: in their bodies, or set on `self`."""
    names = set()
    for base in kind.__mro__:
        if is_theirs(base.__module__):
            names |= {*vars(base), *set_on_self(base)}
    return set(filter(is_private, names))


@cache
def set_on_self(base):
    return re.findall(r"self\.(_\w+)(?::.*)? = ", inspect.getsource(base))


def names_in(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            yield node.attr
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            yield node.name


def trespasses(source, namespace):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            paths = [f"{getattr(node, 'module', '')}.{each.name}".strip(".") for each in node.names]
            yield from (p for p in paths if is_theirs(p) and any(map(is_private, p.split("."))))
        elif isinstance(node, ast.ClassDef) and inspect.isclass(kind := namespace.get(node.name)):
            yield from private_members(kind) & set(names_in(node))
        elif (
            isinstance(node, ast.Attribute)
            and ast.unparse(node.value) not in ("self", "cls")
            and any(node.attr in private_members(kind) for kind in USED)
            and f"self.{node.attr} " not in source
        ):
            yield node.attr


@pytest.mark.parametrize("kind", USED)
def test_each_member_still_exists(kind):
    assert USED[kind] <= private_members(kind)


def test_the_list_is_whole():
    found = set(trespasses(INTERNALS.read_text("utf-8"), vars(internals)))
    modules = {"textual._styles_cache.StylesCache", "textual._xterm_parser.XTermParser"}
    assert found == modules.union(*USED.values())


def test_no_other_file_uses_one():
    """A widget's own `_name` counts too if Textual has one, since it would overwrite that."""
    found = {}
    for path in (ROOT / "tui").rglob("*.py"):
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        if path != INTERNALS and (
            names := set(trespasses(path.read_text("utf-8"), vars(import_module(module))))
        ):
            found[module] = names
    assert found == {}


def test_textual_is_pinned_to_the_minor_version_that_is_tested():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    (pin,) = (each for each in map(Requirement, project["dependencies"]) if each.name == "textual")
    major, minor, *_ = map(int, version("textual").split("."))
    assert version("textual") in pin.specifier
    assert f"{major}.{minor + 1}.0" not in pin.specifier
    assert f"{major}.{minor - 1}.99" not in pin.specifier
