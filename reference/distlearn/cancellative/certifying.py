"""From a reduction system to a checked certificate that it has a grammar's language."""

from contextlib import suppress

from distlearn.certificates import cancellation, reduction
from distlearn.certificates.reduction import Forms, Reduction
from distlearn.certificates.reduction_system import Form, ReductionSystem, steps
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim
from distlearn.errors import LimitError
from distlearn.inclusion.proving import prove_inclusion
from distlearn.languages.nonterminal import Nonterminal
from distlearn.progress import Progress, silent


def certify(
    grammar: Grammar, system: ReductionSystem, progress: Progress = silent
) -> Reduction | None:
    """None proves nothing."""
    with suppress(LimitError):
        if (forms := forms_of(grammar, system, progress)) is None:
            return None
        smaller = system.grammar(budget=steps(progress))
        if (inclusion := prove_inclusion(smaller, grammar, progress=progress)) is None:
            return None
        certificate = Reduction(system, forms, inclusion)
        if reduction.flaw(grammar, certificate, system.k, system.l, progress=progress) is None:
            return certificate
    return None


def forms_of(
    grammar: Grammar, system: ReductionSystem, progress: Progress = silent
) -> Forms | None:
    """The normal forms of each nonterminal's words, or None if two of one type differ."""
    useful, budget = trim(grammar), steps(progress)
    # A nonterminal that derives no word has no form. Nothing is said of one that no word uses.
    barren = set(grammar.nonterminals) - set(
        trim(Grammar(grammar.nonterminals, grammar.rules)).starts
    )
    listed = barren.union(useful.nonterminals)
    forms: dict[Nonterminal, dict[Form, None]] = {
        n: {} for n in grammar.nonterminals if n in listed
    }
    if not set(useful.alphabet) <= system.morphism.keys():
        return None
    growing = True
    while growing:
        growing = False
        for head, body in useful.rules:
            choices = ([system.morphism[s]] if isinstance(s, str) else forms[s] for s in body)
            if new := reduction.products(system, choices, budget) - forms[head].keys():
                forms[head].update(dict.fromkeys(sorted(new)))
                types = [cancellation.type_of(system, form) for form in forms[head] if form]
                if len(set(types)) < len(types):
                    return None
                growing = True
    return {each: tuple(found) for each, found in forms.items()}
