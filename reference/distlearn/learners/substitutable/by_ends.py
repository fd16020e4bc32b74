"""The two learners whose key looks at the first k and the last l letters of a substring."""

from dataclasses import replace

from distlearn.context_free.characteristic import rule_witnesses
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.typed_form import typed_grammar
from distlearn.formalisms.string_keys import StringGrouping, kl_key, local_context_key
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner
from distlearn.learners.substitutable.variants import K, L, build_with, check_short_words
from distlearn.settings import Settings
from distlearn.words.word import Word


def typed_witnesses(grammar: Grammar, settings: Settings) -> tuple[Word, ...]:
    """χ of the typed grammar, in which the words of a nonterminal begin and end alike.

    >>> typed_witnesses(Grammar.from_text("S -> a S b | c"), Settings())
    (('c',), ('a', 'c', 'b'), ('a', 'a', 'c', 'b', 'b'))
    """
    check_short_words(grammar, settings)
    typed = typed_grammar(grammar, settings[K], settings[L], settings.max_rules)
    return rule_witnesses(typed, settings.max_length)


def _kl(settings: Settings) -> StringGrouping:
    return kl_key(settings[K], settings[L])


def _local_context(settings: Settings) -> StringGrouping:
    return local_context_key(settings[K], settings[L])


KL_SUBSTITUTABLE = Learner(
    name="kl-substitutable",
    summary="Substrings that share a context, their first k letters and their last l are joined",
    source="Yoshinaka 2008",
    spec="distlearn.spec.kl_substitutable",
    language_class=Family.KL_SUBSTITUTABLE,
    parameters=(K, L),
    build=build_with(_kl),
    characteristic_sample=typed_witnesses,
    grouping=_kl,
    page="variants",
    cost="O(nm²) cuts, O(nm³) rules",
    checks=("substitutable", "converges"),
)
LOCAL_CONTEXT = replace(
    KL_SUBSTITUTABLE,
    name="local-context",
    summary="Substrings with the same first k letters and last l are joined, wherever they occur",
    source="Coste, Garet and Nicolas 2012",
    spec="distlearn.spec.local",
    language_class=Family.LOCAL_CONTEXT,
    build=build_with(_local_context),
    grouping=_local_context,
)
