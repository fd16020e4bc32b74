"""For each learner: one huge example, very many, and inputs just under its default limits."""

import json
import random
from functools import partial
from pathlib import Path

from cases.running import COMMAND, aside, run

SECONDS = 180
"""The CPU time in which a learner must give a result or refuse."""
SHAPES = {
    "huge": "One huge example",
    "many": "Very many examples",
    "long": "A long example",
    "wide": "Many examples",
}

# Each sample is in its oracle's language.
BRACKETS = "S -> 'a' S 'b' S | 'c' S 'd' S | 'e'"
TERMS = "%tree-grammar\nS -> f(S, S) | g(S, S) | x | y"


def noise(rng, size):
    return "".join(rng.choices("abcd", k=size))


def labelled(rng, size):
    return f"{rng.randrange(2)} {size} {' '.join(rng.choices('0123', k=size))}"


def nested(rng, nodes, inner, leaves):
    """A random binary tree. `inner` has what may stand before, between and after two children."""
    text, stack = [], [nodes]
    while stack:
        if isinstance(top := stack.pop(), str):
            text.append(top)
        elif top == 0:
            text.append(rng.choice(leaves))
        else:
            (before, between, after), left = rng.choice(inner), rng.randrange(top)
            stack += after, top - 1 - left, between, left, before
    return "".join(text)


def brackets(rng, size):
    return nested(rng, size // 3, [("a", "b", ""), ("c", "d", "")], "e")


def term(rng, size):
    return nested(rng, size // 2, [("f(", ", ", ")"), ("g(", ", ", ")")], "xy")


def skeleton(rng, size):
    return nested(rng, size // 2, [("(", " ", ")")], [f"(t{n})" for n in range(50)])


def triangulation(rng, size):
    faces = [(0, 1, 2)]
    for new in range(3, size):
        at = rng.randrange(len(faces))
        a, b, c = faces[at]
        faces[at] = b, c, new
        faces += (c, a, new), (a, b, new)
    return json.dumps({"outer": [2, 1, 0], "faces": faces})


def shapes(draw, long, wide, *, huge=(1, 1_000_000), many=(100_000, 24), oracle=None):
    """Each is a number of examples and their size. `long` and `wide` pass the first limit."""
    sizes = {"huge": huge, "many": many, "long": (1, long), "wide": wide}
    return {name: (draw, *size, oracle) for name, size in sizes.items()}


asking = partial(shapes, brackets, oracle=BRACKETS)
of_trees = partial(shapes, term, huge=(1, 200_000), many=(50_000, 21))
_GROUPS = {
    "substitutable strong rewriting kl-substitutable": shapes(noise, 7000, (100_000, 21)),
    "local local-context reglis": shapes(noise, 530, (16_000, 21)),
    "congruential context-deterministic cbfg conjunctive": asking(19_000, (5000, 24)),
    "finite-kernel finite-context finite-distributional": asking(19_000, (5000, 24)),
    "black-box": asking(19_000, (5000, 24)),
    "mcfg-substitutable": shapes(noise, 26, (300, 10)),
    "mcfg-congruential mcfg-finite-kernel mcfg-finite-context pmcfg": asking(25, (300, 12)),
    "pac-nts pac-distributional": shapes(noise, 7000, (100_000, 21)),
    "pdfa reversible locally-testable very-simple": shapes(noise, 400_000, (20_000, 21)),
    "rpni": shapes(labelled, 400_000, (20_000, 21)),
    "lstar": shapes(noise, 19_000, (20_000, 21), oracle="S -> a S | b S | c S | d S | ε"),
    "skeletons": shapes(skeleton, 200_000, (20_000, 21), many=(50_000, 21)),
    "tree-substitutable": of_trees(200, (1000, 21)),
    "tree-finite-kernel tree-finite-context": of_trees(200, (1000, 21), oracle=TERMS),
    "plane-substitutable": shapes(triangulation, 16, (100, 9), huge=(1, 50_000), many=(20_000, 12)),
}
EXTREMES = {name: group for names, group in _GROUPS.items() for name in names.split()}


def _write(learner, shape, folder):
    draw, count, size, oracle = EXTREMES[learner][shape]
    rng = random.Random(0)
    lines = [f"{count} 4"] * (draw is labelled) + [draw(rng, size) for _ in range(count)]
    Path(folder, "sample").write_text("\n".join(lines), encoding="utf-8")
    Path(folder, "oracle").write_text(oracle or "", encoding="utf-8")
    return ["--oracle", "oracle"] * bool(oracle)


def attempt(learner, shape, folder, seconds=SECONDS):
    """`distlearn learn` with the default limits, in 2 GB."""
    oracle = aside(_write, learner, shape, folder)
    return run([*COMMAND, "learn", "sample", "--learner", learner, *oracle], folder, seconds)
