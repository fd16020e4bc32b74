"""The commonest labels of the Penn, Brown and Universal tag sets, which mark a corpus as one."""

import re
from collections.abc import Iterable

_COMMON = (
    "S SBAR SQ SINV FRAG ROOT TOP IP CP DP NP VP PP AP ADJP ADVP QP WHNP "
    "CC CD DT EX IN JJ JJR JJS MD NN NNS NNP NNPS POS PRP PRP$ RB RP TO UH "
    "VB VBD VBG VBN VBP VBZ WDT WP WRB AT BEZ BEDZ CS PPS PPSS "
    "ADJ ADP ADV AUX CCONJ CONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ VERB D N P V"
)


def well_known(labels: Iterable[str]) -> list[str]:
    """Those labels that are common ones, ignoring case and suffixes such as -SBJ."""
    common = set(_COMMON.split())
    stems = (re.split("[-=+]", label, maxsplit=1)[0].upper() for label in labels)
    return [stem for stem in stems if stem in common]


def has_small_letter(text: str) -> bool:
    """Whether some letter is no capital. Words usually have one, and tags do not."""
    return any(each.isalpha() and not each.isupper() for each in text)
