"""Re-checking a certificate of inclusion, by rewriting lists. It shares no code with the search."""

from collections import defaultdict
from itertools import chain, product

from distlearn.context_free.inclusion import Derivation, Form, Inclusion
from distlearn.context_free.rules import Rules, Symbol, show_form
from distlearn.languages.nonterminal import Nonterminal
from distlearn.progress import Progress, counting, silent


def flaw(inclusion: Inclusion, progress: Progress = silent) -> str | None:
    """Why the certificate does not show the inclusion, or None if it does."""
    smaller, larger, images = inclusion.smaller, inclusion.larger, inclusion.images
    sources: defaultdict[Form, set[Form]] = defaultdict(set)
    for number, derivation in enumerate(counting(inclusion.derivations, "re-checking", progress)):
        if (result := _result(derivation, larger.rules)) is None:
            return f"derivation {number} applies a rule where it does not fit"
        sources[result].add(derivation.source)

    def is_derived(form: Form, allowed: set[Form]) -> bool:
        return form in allowed or not allowed.isdisjoint(sources.get(form, ()))

    def images_of(symbol: Symbol) -> tuple[Form, ...] | None:
        return images.get(symbol) if isinstance(symbol, Nonterminal) else ((symbol,),)

    for start in smaller.starts:
        if start not in images:
            return f"the start symbol {start} is not mapped"
        for image in images[start]:
            if not is_derived(image, {(each,) for each in larger.starts}):
                return f"no start symbol is shown to derive {show_form(image)}"
    for rule in smaller.rules:
        choices = list(map(images_of, rule.body))
        if rule.head not in images or () in choices:
            continue  # nothing is claimed of the head, or the body derives no word
        if None in choices:
            return f"a nonterminal in {rule} is not mapped"
        allowed = set(images[rule.head])
        for choice in counting(product(*filter(None, choices)), "re-checking", progress):
            if not is_derived(form := tuple(chain.from_iterable(choice)), allowed):
                return f"no image of {rule.head} is shown to derive {show_form(form)}, for {rule}"
    return None


def _result(derivation: Derivation, rules: Rules) -> Form | None:
    form = list(derivation.source)
    for position, index in derivation.steps:
        if not (0 <= position < len(form) and 0 <= index < len(rules)):
            return None
        if form[position] != rules[index].head:
            return None
        form[position : position + 1] = rules[index].body
    return tuple(form)
