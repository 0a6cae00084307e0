"""Jinja with short cuts through its commonest steps, since drawing frames is most of what a server does.

Each gives what Jinja would, and leaves any other case to it. A test draws every game both ways.
"""

import re
from functools import cache, partial
from types import BuiltinFunctionType, FunctionType, MethodType
from typing import Any

from jinja2 import Environment, Undefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, Macro
from jinja2.utils import missing
from markupsafe import Markup, escape

DICT_ATTRIBUTES = frozenset(dir(dict))
FUNCTIONS = frozenset({FunctionType, MethodType, BuiltinFunctionType, type(cache(len))})
needs_escaping = re.compile("[&<>'\"]").search
as_markup = partial(str.__new__, Markup)


def output(value: Any) -> str:
    """Like `escape`, without making `Markup` of what is only going to be joined."""
    kind = type(value)
    if kind is Markup or (kind is str and not needs_escaping(value)):
        return value  # type: ignore[no-any-return]
    if kind is int or kind is float:
        return str(value)
    return "" if kind is Undefined else escape(value)


class QuickContext(Context):
    def call(self, callee: Any, /, *args: Any, **kwargs: Any) -> Any:
        kind = type(callee)
        if kwargs and (len(kwargs) > 1 or "_loop_vars" not in kwargs):
            return super().call(callee, *args, **kwargs)
        if kind is Macro:
            left_out = len(callee.arguments) - len(args)
            takes_more = callee.caller or callee.catch_kwargs or callee.catch_varargs
            if left_out >= 0 and not takes_more and self.eval_ctx.autoescape:
                return as_markup(callee._func(*args, *(missing,) * left_out))
        elif kind in FUNCTIONS and not hasattr(callee, "jinja_pass_arg"):
            return callee(*args)
        return super().call(callee, *args, **kwargs)


class QuickCode(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import output as escape")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        """A view is made of dicts, in which Jinja would first look for an attribute, and fail."""
        if node.attr in DICT_ATTRIBUTES:
            super().visit_Getattr(node, frame)
            return
        key = repr(node.attr)
        self.write(f"(found[{key}] if type(found := ")
        self.visit(node.node, frame)
        self.write(f") is dict and {key} in found else environment.getattr(found, {key}))")


class QuickEnvironment(Environment):
    context_class = QuickContext
    code_generator_class = QuickCode
