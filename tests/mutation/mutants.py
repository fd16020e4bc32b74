"""Small changes to a function, of the kinds that make a checker look at less than it should."""

import ast
import re
from collections import Counter
from copy import copy
from typing import NamedTuple

FOR_A_READER = re.compile(r"_?(explain\w*|shown?(_\w*)?|to_data|__str__|__repr__)")
"""Functions that write a proof out. They take no part in judging one."""
COUNTING_WORK = re.compile(r"[\w.]*(spend|progress|keep_time)")
BOUNDARIES = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
OPPOSITES = {"any": "all", "all": "any", "min": "max", "max": "min"}


class Mutant(NamedTuple):
    name: str
    """The function and the change. It has no line number, so it outlasts other edits."""
    lines: range
    parent: ast.AST
    field: str
    value: object
    """What the parent's field becomes."""


def mutants(module):
    seen = Counter()
    for owner, function in _functions(module):
        for parent, field, index, node, statement in _places(function):
            for new, change in _changes(function, parent, field, node):
                value = new
                if index is not None:
                    value = list(getattr(parent, field))
                    value[index] = new
                name = f"{owner}: {_brief(node)} ⇒ {change or _brief(new)}"
                seen[name] += 1
                name += f" #{seen[name]}" * (seen[name] > 1)
                lines = range(statement.lineno, node.end_lineno + 1)
                yield Mutant(name, lines, parent, field, value)


def _functions(node, prefix=""):
    """The outermost ones, with their names."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef | ast.Lambda):
            if not FOR_A_READER.fullmatch(name := getattr(child, "name", "lambda")):
                yield prefix + name, child
        else:
            inner = f"{child.name}." if isinstance(child, ast.ClassDef) else ""
            yield from _functions(child, prefix + inner)


def _places(function):
    """Each node of the body, with where it hangs and the statement that holds it."""
    agenda = [(function, function)]
    for parent, statement in agenda:
        for field, value in ast.iter_fields(parent):
            if field in ("annotation", "returns", "decorator_list", "exc"):
                continue
            for index, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
                if isinstance(node, ast.AST) and not _is_aside(node):
                    own = node if isinstance(node, ast.stmt) else statement
                    agenda.append((node, own))
                    if isinstance(node, ast.stmt | ast.expr):
                        yield parent, field, index, node, own


def _is_aside(node):
    """Messages, signatures, docstrings and the count of work."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        return bool(COUNTING_WORK.fullmatch(ast.unparse(node.value.func)))
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or isinstance(node, ast.JoinedStr | ast.arguments | ast.Assert)


def _changes(function, parent, field, node):
    """Each replacement of the node, with words for it if its source would be unclear."""
    returns = ast.unparse(getattr(function, "returns", None) or ast.Constant(None))
    if field in ("test", "ifs") or (isinstance(parent, ast.Return) and returns == "bool"):
        if not isinstance(node, ast.Constant):
            yield ast.Constant(False), None
            if not _only_rejects(parent):
                yield ast.Constant(True), None
    elif isinstance(parent, ast.Return) and returns == "str | None" and isinstance(node, ast.Call):
        yield ast.Constant(None), None
    elif field == "iter":
        for bounds, change in (("1, None", "all but the first"), ("1", "only the first")):
            source = f"__import__('itertools').islice({ast.unparse(node)}, {bounds})"
            yield ast.parse(source, mode="eval").body, change
    match node:
        case ast.BoolOp(values=values):
            for index, dropped in enumerate(values):
                rest = values[:index] + values[index + 1 :]
                new = ast.BoolOp(node.op, rest) if len(rest) > 1 else rest[0]
                yield new, f"without {_brief(dropped)}"
        case ast.Compare(left=left, ops=ops, comparators=others):
            if len(ops) > 1:
                yield ast.Compare(left, ops[:-1], others[:-1]), None
                yield ast.Compare(others[0], ops[1:], others[1:]), None
            for index, op in enumerate(ops):
                if type(op) in BOUNDARIES:
                    moved = [*ops[:index], BOUNDARIES[type(op)](), *ops[index + 1 :]]
                    yield ast.Compare(left, moved, others), None
        case ast.BinOp(op=ast.BitOr() | ast.BitAnd()) if not _is_isinstance(parent):
            yield node.left, None
            yield node.right, None
        case ast.Call(func=ast.Name(id=name)) if name in OPPOSITES:
            new = copy(node)
            new.func = ast.Name(OPPOSITES[name], ast.Load())
            yield new, OPPOSITES[name]
        case ast.Constant(value=int(value)) if not isinstance(value, bool):
            yield ast.Constant(value + 1), f"{value + 1} in {_brief(parent)}"
        case ast.Expr() | ast.AugAssign() | ast.Assign(targets=[ast.Subscript()]):
            yield ast.Pass(), None


def _only_rejects(node):
    """Whether this is an `if` that gives a reason or raises. Taking it always accepts nothing."""
    if not isinstance(node, ast.If):
        return False
    match node.body[-1]:
        case ast.Raise() | ast.Return(value=ast.JoinedStr() | ast.Constant(value=str())):
            return True
    return False


def _is_isinstance(node):
    return isinstance(node, ast.Call) and ast.unparse(node.func) == "isinstance"


def _brief(node):
    text = " ".join(ast.unparse(node).split())
    return text if len(text) <= 60 else f"{text[:59]}…"
