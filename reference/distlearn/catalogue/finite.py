"""Finite languages."""

from distlearn.catalogue.notation import (
    FINITE,
    FINITELY_MANY_PRIMES,
    SUBSTITUTABLE,
    kl_substitutable,
    local,
    local_context,
    matching,
)
from distlearn.catalogue.target import Target

TARGETS = (
    Target(
        name="one-word",
        description="{ab}",
        rules="S -> a b",
        predicate=matching("ab"),
        inside=(FINITE, FINITELY_MANY_PRIMES, local(1, 1, padded=True), local_context(1, 1)),
        outside=(local(0, 0, padded=True), local_context(0, 0)),
    ),
    Target(
        name="a-or-aa",
        description="{a, aa} (Clark and Eyraud 2007)",
        rules="S -> a | a a",
        predicate=matching("a|aa"),
        inside=(FINITE, local_context(1, 1)),
        outside=(kl_substitutable(1, 0), kl_substitutable(0, 1)),
    ),
    Target(
        name="ab-or-bb",
        description="{ab, bb}, which is 0-reversible (Clark and Eyraud 2007)",
        rules="S -> a b | b b",
        predicate=matching("ab|bb"),
        inside=(FINITE, kl_substitutable(1, 0), kl_substitutable(0, 1)),
        outside=(SUBSTITUTABLE,),
    ),
    Target(
        name="two-decompositions",
        description="{abcd, apcd, bx}, where [abc] has two decompositions (Clark 2013)",
        rules="S -> a X c d | b x\nX -> b | p",
        predicate=matching("abcd|apcd|bx"),
        inside=(FINITE, kl_substitutable(1, 0), kl_substitutable(0, 1)),
        outside=(SUBSTITUTABLE,),
    ),
    Target(
        name="seventeen-primes",
        description="{syp, sefg, tpb, thij, mmypb, mmefgb, mmyhij}",
        rules="S -> s X | t Y | m m Z\nX -> y p | e f g\nY -> p b | h i j\nZ -> X b | y Y",
        predicate=matching("syp|sefg|tpb|thij|mmypb|mmefgb|mmyhij"),
        inside=(FINITE, FINITELY_MANY_PRIMES),
    ),
    Target(
        name="unclosed-hypothesis",
        description="{cc, cdd, ddc, dddd}, which is learned from {cc, ddc}",
        rules="S -> X X\nX -> c | d d",
        predicate=matching("cc|cdd|ddc|dddd"),
        inside=(FINITE,),
        outside=(SUBSTITUTABLE,),
    ),
    Target(
        name="four-words",
        description="{abcde, abfde, yzcji, vzmjk} (Coste, Garet and Nicolas 2012)",
        rules="S -> a b X d e | y z c j i | v z m j k\nX -> c | f",
        predicate=matching("abcde|abfde|yzcji|vzmjk"),
        inside=(FINITE, kl_substitutable(1, 1)),
        outside=(SUBSTITUTABLE, local(1, 1, padded=False), local_context(1, 1)),
    ),
    Target(
        name="three-slots",
        description="{ab, yz, vz}{c, f, m}{de, ji, jk}",
        rules="S -> X Y Z\nX -> a b | y z | v z\nY -> c | f | m\nZ -> d e | j i | j k",
        predicate=matching("(ab|yz|vz)[cfm](de|ji|jk)"),
        inside=(FINITE, FINITELY_MANY_PRIMES, local(1, 1, padded=True), local_context(1, 1)),
    ),
)
