"""The Python that other people's programs may use: `python surface.py FOLDER` prints a tree's."""

import ast
import dataclasses
import enum
import inspect
import json
import sys
import types
import typing
from importlib import import_module

MODULES = (
    "core.catalogue",
    "core.flow",
    "core.game",
    "core.pandemic.events",
    "core.payday.events",
    "core.referee",
    "core.simulate",
    "net.audit",
    "net.listing",
    "net.notices",
    "net.session",
    "net.shelf",
)
MADE_BY_CLASS_METHODS = ("Session",)
"""Their constructors take parts that were never public."""


def surface(*, imported=False):
    """Each public name and what is known of it. A name that is only imported is no promise."""
    described = {}
    for module in map(import_module, MODULES):
        names = vars(module) if imported else _defined_in(module)
        for name in _public(names):
            described |= _describe(f"{module.__name__}.{name}", getattr(module, name))
    return json.loads(json.dumps(described))


def breaches(then, now):
    """Whatever would break a program that was written against `then`."""
    for name, old in then.items():
        if name not in now:
            yield f"{name} is gone"
            continue
        for fact, was in old.items():
            if fact not in now[name] or not _STILL_HOLDS[fact](was, now[name][fact]):
                yield f"{name}: {fact} was {was}, and is {now[name].get(fact)}"


def _takes_the_same_calls(old, new):
    def in_order(parameters):
        return [parameter for parameter in parameters if parameter["kind"] != "KEYWORD_ONLY"]

    added = [parameter for parameter in new if parameter not in old]
    return (
        all(parameter in new for parameter in old)
        and _begins_with(in_order(old), in_order(new))
        and all("default" in parameter or "VAR" in parameter["kind"] for parameter in added)
    )


def _begins_with(old, new):
    return new[: len(old)] == old


_STILL_HOLDS = {
    "parameters": _takes_the_same_calls,
    "fields": _begins_with,
    "includes": lambda old, new: set(old) <= set(new),
    "abstract": lambda old, new: set(new) <= set(old),
    "value": lambda old, new: old == new,
    "awaited": lambda old, new: old == new,
}


def _public(names):
    return sorted(name for name in names if not name.startswith("_"))


def _defined_in(module):
    for statement in ast.parse(inspect.getsource(module)).body:
        match statement:
            case (
                ast.ClassDef(name=name)
                | ast.FunctionDef(name=name)
                | ast.AsyncFunctionDef(name=name)
                | ast.AnnAssign(target=ast.Name(id=name))
                | ast.Assign(targets=[ast.Name(id=name)])
            ):
                yield name


def _describe(name, thing):
    if isinstance(thing, enum.Enum):
        return {name: {"value": thing.value}}
    if typing.get_origin(thing) in (types.UnionType, typing.Union):
        return {name: {"includes": [member.__name__ for member in typing.get_args(thing)]}}
    if isinstance(thing, dict):
        return {name: {"includes": list(map(str, thing))}}
    if inspect.isclass(thing) and not typing.get_origin(thing):
        return _describe_class(name, thing) if _is_ours(thing) else {name: {}}
    if isinstance(thing, types.FunctionType | types.MethodType) or hasattr(thing, "__wrapped__"):
        awaited = inspect.iscoroutinefunction(thing)
        return {name: {"parameters": _parameters(thing), "awaited": awaited}}
    if isinstance(thing, str | int | float) or dataclasses.is_dataclass(thing):
        return {name: {"value": repr(thing)}}
    return {name: {}}


def _is_ours(thing):
    return thing.__module__.split(".")[0] in ("core", "net")


def _describe_class(name, kind):
    lineage = list(filter(_is_ours, kind.__mro__))
    facts = {
        "includes": [base.__name__ for base in lineage],
        "fields": getattr(kind, "__match_args__", ()),
        "abstract": sorted(getattr(kind, "__abstractmethods__", ())),
    }
    if not issubclass(kind, enum.Enum) and kind.__name__ not in MADE_BY_CLASS_METHODS:
        facts["parameters"] = _parameters(kind)
    described = {name: facts}
    for base in lineage:
        for attribute in _public(_attributes(base)):
            described[f"{name}.{attribute}"] = {}
    members = kind.__members__ if issubclass(kind, enum.Enum) else {}
    for member in _public({*members, *(key for base in lineage for key in vars(base))}):
        described |= _describe(f"{name}.{member}", getattr(kind, member, None))
    return described


def _attributes(kind):
    """Those that only an instance has: declared in the class, or set on `self`."""
    yield from inspect.get_annotations(kind)
    for node in ast.walk(ast.parse(inspect.getsource(kind))):
        match node:
            case ast.Attribute(value=ast.Name(id="self"), attr=name, ctx=ast.Store()):
                yield name


def _parameters(function):
    return [
        {"name": parameter.name, "kind": parameter.kind.name}
        | ({} if parameter.default is parameter.empty else {"default": repr(parameter.default)})
        for parameter in inspect.signature(function).parameters.values()
    ]


if __name__ == "__main__":
    sys.path[0] = sys.argv[1]
    assert import_module("core").__file__.startswith(sys.argv[1])
    print(json.dumps(surface()))
