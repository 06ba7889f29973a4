#!/usr/bin/env python3
"""Fills kcf.f90.in from kcf.h, so that the module cannot fall behind the header.

Usage: generate.py HEADER TEMPLATE OUTPUT
"""

import re
import sys
import textwrap
from pathlib import Path
from typing import NamedTuple

INT32, INT64, DOUBLE = "integer(c_int32_t)", "integer(c_int64_t)", "real(c_double)"
POINTER = "type(c_ptr)"
COPY = "type(c_texts), target :: {0}_"


class Argument(NamedTuple):
    """How a type of C's is passed. {0} stands for the argument's name."""

    in_c: str
    in_fortran: str
    passed: str = "{0}"
    copied_by: str = ""


def by_value(kind: str, in_fortran: str = "", passed: str = "{0}") -> Argument:
    return Argument(kind + ", value :: {0}", (in_fortran or kind) + ", intent(in) :: {0}", passed)


def array(kind: str, intent: str = "in") -> Argument:
    declaration = f"{kind}, intent({intent}), optional :: {{0}}(*)"
    return Argument(declaration, declaration)


def texts(shape: str, copied_by: str) -> Argument:
    declaration = "character(*), intent(in), optional :: {0}" + shape
    return Argument(POINTER + ", value :: {0}", declaration, "{0}_%address", copied_by)


ARGUMENTS = {
    "int32_t": by_value(INT32),
    "int64_t": by_value(INT64, INT32, "int({0}, c_int64_t)"),
    "double": by_value(DOUBLE),
    "void*": by_value(POINTER),
    "kcf_progress_fn": by_value("type(c_funptr)"),
    "kcf_trace_fn": by_value("type(c_funptr)"),
    "kcf_ctx*": by_value(POINTER, "type(kcf_ctx)", "{0}%address"),
    "const kcf_ctx*": by_value(POINTER, "type(kcf_ctx)", "{0}%address"),
    "kcf_result*": by_value(POINTER, "type(kcf_result)", "{0}%address"),
    "const kcf_result*": by_value(POINTER, "type(kcf_result)", "{0}%address"),
    "kcf_result**": Argument(
        POINTER + ", intent(out) :: {0}", "type(kcf_result), intent(out) :: {0}", "{0}%address"
    ),
    "int32_t*": array(INT32, "out"),
    "const int32_t*": array(INT32),
    "const double*": array(DOUBLE),
    "const double*const*": array(POINTER),
    "const char*const*const*": array(POINTER),
    "const char*": texts("", "point_to_one"),
    "const char*const*": texts("(:)", "point_to"),
}

# The type in C's terms, the type in Fortran's, and the statement that makes the call {0}.
RETURNS = {
    "void": ("", "", "call {0}"),
    "kcf_status": (INT32, INT32, "answer = {0}"),
    "int32_t": (INT32, INT32, "answer = {0}"),
    "int64_t": (INT64, INT64, "answer = {0}"),
    "double": (DOUBLE, DOUBLE, "answer = {0}"),
    "kcf_ctx*": (POINTER, "type(kcf_ctx)", "answer%address = {0}"),
    "const char*": (POINTER, "character(:), allocatable", "answer = kcf_text({0})"),
    "const double*": (POINTER, "", ""),
}


class Function(NamedTuple):
    name: str
    returns: str
    arguments: dict[str, Argument]


def type_and_name(declaration: str) -> tuple[str, str]:
    name = re.findall(r"\w+", declaration)[-1]
    return re.sub(r" ?\* ?", "*", " ".join(declaration.removesuffix(name).split())), name


def functions_in(header: str) -> list[Function]:
    functions = []
    for head, listed in re.findall(r"^KCF_API ([^(]+)\(([^)]*)\);", header, re.MULTILINE):
        returns, name = type_and_name(head)
        typed = [type_and_name(part) for part in listed.split(",") if part != "void"]
        functions.append(Function(name, returns, {name: ARGUMENTS[kind] for kind, name in typed}))
    return functions


def procedure(head: str, returns: str, suffix: str, body: list[str], indent: int) -> str:
    kind = "function" if returns else "subroutine"
    lines = [f"{kind} {head}{' result(answer)' if returns else ''}{suffix}"]
    lines += ["  " + line for line in body] + [f"end {kind}"]
    margin = " " * indent
    wrapper = textwrap.TextWrapper(98, initial_indent=margin, subsequent_indent=margin + "    ")
    return "\n".join(" &\n".join(wrapper.wrap(line)) for line in lines)


def interface(function: Function) -> str:
    returns = RETURNS[function.returns][0]
    body = ["import"] + [kind.in_c.format(name) for name, kind in function.arguments.items()]
    body += [f"{returns} :: answer"] if returns else []
    head = f"c_{function.name}({', '.join(function.arguments)})"
    return procedure(head, returns, f' bind(c, name="{function.name}")', body, 4)


def wrapper(function: Function) -> str:
    _, returns, statement = RETURNS[function.returns]
    arguments = function.arguments.items()
    copied = [(name, kind.copied_by) for name, kind in arguments if kind.copied_by]
    passed = ", ".join(kind.passed.format(name) for name, kind in arguments)
    body = [kind.in_fortran.format(name) for name, kind in arguments]
    body += [f"{returns} :: answer"] if returns else []
    body += [COPY.format(name) for name, _ in copied]
    body += [f"call {copy}({name}_, {name})" for name, copy in copied]
    body += [statement.format(f"c_{function.name}({passed})")]
    return procedure(f"{function.name}({', '.join(function.arguments)})", returns, "", body, 2)


def module(header: str, template: str) -> str:
    functions = functions_in(header)
    constants = re.findall(r"^#define (KCF_\w+) \(?(-?\d+)", header, re.MULTILINE)
    unwrapped = [each for each in functions if f"function {each.name}(" not in template]
    parts = {
        "@constants@": "\n".join(f"  {INT32}, parameter :: {k} = {v}" for k, v in constants),
        "@interfaces@": "\n\n".join(map(interface, functions)),
        "@wrappers@": "\n\n".join(map(wrapper, unwrapped)),
    }
    for place, text in parts.items():
        template = template.replace(place, text)
    return template


if __name__ == "__main__":
    header_file, template_file, output = map(Path, sys.argv[1:])
    output.write_text(module(header_file.read_text(), template_file.read_text()))
