"""The witness that a grammar is not NTS."""

from dataclasses import dataclass
from itertools import pairwise

from distlearn import Context, Grammar, Nonterminal, Progress, Rule
from distlearn.context_free.inclusion import Form
from distlearn.context_free.rules import show_form
from distlearn_proofs.checks.grammars.nts.forms import claim, decode, encode, sentential_grammar
from distlearn_proofs.verdicts.forms import form_data
from distlearn_proofs.verdicts.verdict import ReplayError


@dataclass(frozen=True)
class FailedReduction:
    """root ⇒* αβγ and M → β, though not root ⇒* αMγ."""

    root: Nonterminal
    derivation: tuple[Form, ...]
    """From the root to αβγ, one rule at a time."""
    rule: Rule
    position: int
    """The length of α."""

    @property
    def reduced(self) -> Form:
        """αMγ."""
        form, end = self.derivation[-1], self.position + len(self.rule.body)
        return (*form[: self.position], self.rule.head, *form[end:])

    def refutes(self, grammar: Grammar, bound: int) -> bool:
        """Replay each step against the rules, and parse the reduced form."""
        form, rules = self.derivation[-1], set(grammar.rules)
        return (
            self.derivation[0] == (self.root,)
            and all(_is_step(rules, *step) for step in pairwise(self.derivation))
            and self.rule in rules
            and form[self.position : self.position + len(self.rule.body)] == self.rule.body
            and max(len(form), len(self.reduced)) <= bound
            and claim(self.root, self.reduced) not in sentential_grammar(grammar)
        )

    def to_data(self) -> dict[str, object]:
        """Forms as lists of symbols."""
        return {
            "root": self.root.name,
            "derivation": list(map(form_data, self.derivation)),
            "rule": {"head": self.rule.head.name, "body": form_data(self.rule.body)},
            "position": self.position,
            "reduced": form_data(self.reduced),
        }

    def __str__(self) -> str:
        steps = " ⇒ ".join(map(show_form, self.derivation))
        return (
            f"derived:      {steps}{'' if self.derivation[1:] else f' ⇒* {self.root}'}\n"
            f"derived:      {self.rule.head} ⇒ {show_form(self.rule.body)}\n"
            f"not derived:  {self.root} ⇒* {show_form(self.reduced)}"
        )


def _is_step(rules: set[Rule], before: Form, after: Form) -> bool:
    size = len(after) - len(before) + 1
    return any(
        Rule(head, after[at : at + size]) in rules
        and (before[:at], before[at + 1 :]) == (after[:at], after[at + size :])
        for at, head in enumerate(before)
        if isinstance(head, Nonterminal) and size >= 0
    )


def failed_reduction(
    forms: Grammar, rule: Rule, context: Context, progress: Progress
) -> FailedReduction:
    """Read the derivation off a parse of the rule's body in a context of the sentential grammar."""
    tree = forms.parse(context.wrap(encode(rule.body)), progress=progress)
    if tree is None:
        raise ReplayError(f"the parser does not find the body of {rule} in {context}")
    root = tree.rules[1].head
    derivation: list[Form] = [(root,)]
    at = 0
    for head, body in tree.rules[1:]:
        form = derivation[-1]
        at = form.index(head, at)
        if body == encode([head]):
            at += 1  # this nonterminal stays in the form
        else:
            own = (decode([each])[0] if isinstance(each, str) else each for each in body)
            derivation.append((*form[:at], *own, *form[at + 1 :]))
    return FailedReduction(root, tuple(derivation), rule, len(context.left) - 1)
