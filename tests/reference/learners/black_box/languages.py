"""Small parsers that share no code with the library, and seeds for them."""

import re

from lark import Lark, UnexpectedInput


def reducing(tokens, rules, goal, blank=""):
    """A parser that replaces tokens by letters, and rewrites those until nothing changes."""

    tokens = [(re.compile(pattern), kind) for pattern, kind in tokens]

    def accepts(text):
        form, at = "", 0
        while at < len(text):
            if text[at] in blank:
                at += 1
                continue
            found = ((m, kind) for pattern, kind in tokens if (m := pattern.match(text, at)))
            match, kind = next(found, (None, None))
            if match is None:
                return False
            form, at = form + (kind or match[0]), match.end()
        before = None
        while before != form:
            before = form
            for pattern, result in rules:
                form = re.sub(pattern, result, form)
        return re.fullmatch(goal, form) is not None

    return accepts


sums = reducing([("0|[1-9][0-9]*", "e"), ("[-+*()]", "")], [(r"e[-+*]e|\(e\)", "e")], "e")

statements = reducing(
    [(r"loop\b", "l"), (r"print\b", "p"), ("[a-z]+", "e"), ("[-+(){};]", "")],
    [(r"e[-+]e|\(e\)", "e"), (r"pe;|l\{s*\}", "s")],
    "s+",
    blank=" \n",
)

strings = reducing(
    [(r'"([^"\\\n]|\\["\\nt])*"', "v"), (r"/\*[^*]*\*/", " "), (r"[][,]", "")],
    [(" ", ""), (r"\[(v(,v)*)?\]", "v")],
    "v",
    blank=" ",
)

_PROGRAMS = Lark(
    """
    start: "{" statement* "}"
    statement: value? ";" | start | head statement
    head: "while" "(" value ")" | "for" "(" value? ";" value? ";" value? ")"
    value: NAME "=" value | term ("-" term)*
    term: NAME | /[0-9]+/ | "-" term | "(" value ")"
    NAME: /[a-z]+/
    """,
    parser="lalr",
    lexer="basic",
)


def programs(text):
    try:
        _PROGRAMS.parse(text)
    except UnexpectedInput:
        return False
    return True
