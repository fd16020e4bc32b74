"""From a proof that a language is substitutable to its exact primes and canonical grammar."""

from contextlib import suppress

from distlearn.cancellative.certifying import forms_of
from distlearn.certificates.canonical import Canonical, Prime, flaw
from distlearn.certificates.reduction_system import ReductionSystem
from distlearn.context_free.characteristic import least_contexts, least_yields
from distlearn.context_free.grammar import Grammar
from distlearn.errors import LimitError
from distlearn.primes.canonical import build_canonical
from distlearn.primes.congruence import Congruence
from distlearn.primes.factors import outsiders
from distlearn.primes.presented import PresentedCongruence
from distlearn.primes.spelling import START
from distlearn.settings import Settings


def exact_primes(grammar: Grammar, system: ReductionSystem, settings: Settings) -> Canonical | None:
    """The primes of a grammar's language, given a cancellative system that has that language.

    Where each letter has one symbol, every prime is a symbol. Those that seem to be products are
    dropped, and the result is checked. None says nothing, but is usual with infinitely many primes.
    """
    if any(len(image) > 1 for image in system.morphism.values()):
        return None
    return certified(grammar, PresentedCongruence(system, False, settings), settings)


def certified(grammar: Grammar, congruence: Congruence, settings: Settings) -> Canonical | None:
    """The canonical grammar of these classes, if it is that of a substitutable `grammar`."""
    proposed = build_canonical(congruence, settings).grammar
    rules, axioms, morphism = {}, [], {}
    for head, body in proposed.rules:
        form = tuple(map(str, body))
        if head == START:
            axioms += [form] if form else []
        elif len(body) == 1:
            morphism[form[0]] = (head.name,)
        else:
            rules[form] = head.name
    system = ReductionSystem(rules, tuple(axioms), morphism)
    yields = least_yields(proposed, settings.max_length)
    primes = {
        head.name: Prime(yields[head], context, outsiders(congruence, yields[head]))
        for head, context in least_contexts(proposed, yields, settings.max_length).items()
        if head != START
    }
    if (forms := forms_of(grammar, system, settings.progress)) is None:
        return None
    certificate = Canonical(system, forms, primes)
    with suppress(LimitError):
        if flaw(grammar, certificate, settings.progress) is None:
            return certificate
    return None
