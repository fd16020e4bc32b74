"""The enumeration engine: list the sentential forms, and reduce each in every way."""

from collections.abc import Sequence

from distlearn import Context, Grammar, Progress, Rule
from distlearn.words.alphabet import Alphabet
from distlearn.words.word import context_order
from distlearn_proofs.certificates.sentential_forms import encode
from distlearn_proofs.checks.grammars.nts.witness import FailedReduction, failed_reduction
from distlearn_proofs.running.window import window_words


def enumerate_for_failure(
    forms: Grammar, rules: Sequence[Rule], bound: int, progress: Progress
) -> FailedReduction | None:
    """The first rule that fails to reduce a form of at most `bound` symbols, and least context."""
    alphabet = Alphabet(forms.alphabet)
    claims = {alphabet.pack(word) for word in window_words(forms, bound + 1, progress)}
    for rule in rules:
        head, body = alphabet.pack(encode([rule.head])), alphabet.pack(encode(rule.body))
        failures = []
        for word in claims:
            progress("reducing forms", bound, None)
            start = 0  # the first token names the root
            while len(word) - len(body) <= bound and (start := word.find(body, start + 1)) >= 0:
                left, right = word[:start], word[start + len(body) :]
                if left + head + right not in claims:
                    failures.append(Context(alphabet.unpack(left), alphabet.unpack(right)))
        if failures:
            return failed_reduction(forms, rule, min(failures, key=context_order), progress)
    return None
