"""Infinite regular languages."""

from distlearn.catalogue.notation import (
    FINITE,
    FINITELY_MANY_PRIMES,
    REGULAR,
    SUBSTITUTABLE,
    kl_substitutable,
    local,
    local_context,
    matching,
)
from distlearn.catalogue.target import Target
from distlearn.languages.classes import Family

TARGETS = (
    Target(
        name="all-strings",
        description="{a, b}*",
        rules="S -> a S | b S | ε",
        predicate=matching("[ab]*"),
        inside=(local(0, 0, padded=True), local_context(0, 0)),
        outside=(FINITE, FINITELY_MANY_PRIMES),
    ),
    Target(
        name="a-plus",
        description="a⁺",
        rules="S -> a S | a",
        predicate=matching("a+"),
        inside=(FINITELY_MANY_PRIMES, local(0, 0, padded=True), local_context(0, 0)),
        outside=(FINITE,),
    ),
    Target(
        name="even-length",
        description="(aa)*",
        rules="S -> a a S | ε",
        predicate=matching("(aa)*"),
        inside=(REGULAR, SUBSTITUTABLE),
        outside=(FINITE, FINITELY_MANY_PRIMES, Family.LOCAL, Family.LOCAL_CONTEXT),
    ),
    Target(
        name="ab-plus",
        description="(ab)⁺",
        rules="S -> a b S | a b",
        predicate=matching("(ab)+"),
        inside=(FINITELY_MANY_PRIMES, local(1, 1, padded=True), local_context(1, 1)),
        outside=(FINITE, local(1, 0, padded=False), local_context(1, 0)),
    ),
    Target(
        name="one-b",
        description="a*ba*, where a is congruent to ε",
        rules="S -> A b A\nA -> a A | ε",
        predicate=matching("a*ba*"),
        inside=(REGULAR, FINITELY_MANY_PRIMES),
        outside=(FINITE, Family.LOCAL, Family.LOCAL_CONTEXT),
    ),
    Target(
        name="two-loops",
        description="ab*cd*e (Clark and Yoshinaka 2016)",
        rules="S -> a B c D e\nB -> b B | ε\nD -> d D | ε",
        predicate=matching("ab*cd*e"),
        inside=(FINITELY_MANY_PRIMES, local(1, 1, padded=True), local_context(1, 1)),
        outside=(FINITE,),
    ),
    Target(
        name="very-simple",
        description="bn ∪ anr*p (Clark and Eyraud 2007)",
        rules="S -> b N | a N P\nN -> n\nP -> r P | p",
        predicate=matching("bn|anr*p"),
        inside=(kl_substitutable(0, 1), local_context(1, 1)),
        outside=(FINITE, kl_substitutable(1, 0)),
    ),
    Target(
        name="matching-ends",
        description="ae*(c|d)f*a ∪ be*(c|d)f*b (Coste, Garet and Nicolas 2012)",
        rules="S -> a X a | b X b\nX -> e X | Y\nY -> Y f | c | d",
        predicate=matching("ae*[cd]f*a|be*[cd]f*b"),
        inside=(local(1, 1, padded=False),),
        outside=(FINITE, SUBSTITUTABLE),
    ),
    Target(
        name="distant-choice",
        description="ae*cf*a ∪ ae*df*a ∪ be*cf*b (Coste, Garet and Nicolas 2012)",
        rules="S -> a E c F a | a E d F a | b E c F b\nE -> e E | ε\nF -> f F | ε",
        predicate=matching("ae*cf*a|ae*df*a|be*cf*b"),
        inside=(REGULAR,),
        outside=(FINITE, Family.KL_SUBSTITUTABLE, Family.LOCAL),
    ),
)
