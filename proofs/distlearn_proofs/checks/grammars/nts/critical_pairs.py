"""The search for a proof of NTS: reduce both sides of each critical pair, and compare."""

from collections import defaultdict
from collections.abc import Iterator

from distlearn import Grammar, Nonterminal, Progress, Symbol
from distlearn.context_free.factors import factor_grammar
from distlearn.context_free.inclusion import Form
from distlearn.context_free.normal_forms import nullable
from distlearn_proofs.certificates.nts import Join, NtsCertificate
from distlearn_proofs.checks.grammars.nts.forms import encode, sentential_grammar


class Reductions:
    """A trim grammar's rules read backwards, with nullable symbols erased and cycles merged."""

    def __init__(self, grammar: Grammar) -> None:
        erased, cycle_of = nullable(grammar), grammar.acyclic_form.symbol_of
        least: dict[int, Nonterminal] = {}
        self.images: dict[Nonterminal, Form] = {}
        for each in sorted(grammar.nonterminals):
            cycle = cycle_of.get(grammar.binary_form.numbers[each], -1)
            self.images[each] = () if each in erased else (least.setdefault(cycle, each),)
        rules = {(self._image(body), self.images[head]) for head, body in grammar.rules}
        self.rules = sorted((r for r in rules if r[0] != r[1]), key=lambda r: list(map(encode, r)))
        self._starting: defaultdict[Symbol, list[tuple[Form, Form]]] = defaultdict(list)
        for body, head in self.rules:
            self._starting[body[0]].append((body, head))

    def terminate(self) -> bool:
        """Whether no body is a lone nonterminal. Where one is, the grammar is not NTS."""
        return all(len(body) > 1 or isinstance(body[0], str) for body, _ in self.rules)

    def chain(self, form: Form, progress: Progress) -> tuple[Form, ...]:
        """The form and its leftmost reductions, down to an irreducible one."""
        forms = [form]
        while (reduced := next(self._reduced(forms[-1]), None)) is not None:
            progress("reducing", len(forms), None)
            forms.append(reduced)
        return tuple(forms)

    def critical_pairs(self, progress: Progress) -> Iterator[tuple[Form, Form, Form]]:
        """Each overlap or inclusion of two bodies, and its two reductions."""
        for body, head in self.rules:
            for at, symbol in enumerate(body):
                for second, second_head in self._starting[symbol]:
                    progress("finding critical pairs", 0, None)
                    shared = min(len(second), len(body) - at)
                    if body[at : at + shared] == second[:shared]:
                        one = head + second[shared:]
                        other = body[:at] + second_head + body[at + shared :]
                        if one != other:
                            yield body + second[shared:], one, other

    def _reduced(self, form: Form) -> Iterator[Form]:
        for at, symbol in enumerate(form):
            for body, head in self._starting[symbol]:
                if form[at : at + len(body)] == body:
                    yield form[:at] + head + form[at + len(body) :]

    def _image(self, form: Form) -> Form:
        return tuple(t for s in form for t in ((s,) if isinstance(s, str) else self.images[s]))


def certify_nts(grammar: Grammar, progress: Progress) -> NtsCertificate | None:
    """A checked certificate for a trim grammar. None does not show that it is not NTS."""
    reductions = Reductions(grammar)
    if not reductions.terminate():
        return None
    pairs = list(dict.fromkeys(reductions.critical_pairs(progress)))
    factors = factor_grammar(sentential_grammar(grammar, reductions.images))
    occurring = factors.accepts([encode(form) for form, _, _ in pairs], progress=progress)
    joins = []
    for (form, *sides), occurs in zip(pairs, occurring, strict=True):
        if occurs:
            one, other = ((form, *reductions.chain(side, progress)) for side in sides)
            if one[-1] != other[-1]:
                return None
            joins.append(Join(one, other))
    certificate = NtsCertificate(tuple(reductions.images.items()), tuple(joins))
    # The certificate can still fail: only its checker tests that nullable symbols can stand
    # anywhere.
    return certificate if certificate.proves(grammar, progress) else None
