"""A witness in one sentence. Its words come from the check, so that the two cannot drift."""

import json
from collections.abc import Mapping
from string import Template

from distlearn import Word
from distlearn_proofs.claims.stating.given import spelt
from distlearn_proofs.conjectures.counterexample import Counterexample
from distlearn_proofs.verdicts.verdict import Evidence

VIOLATION = "$u and $v both fit $shared, and only $u fits $separating."
_SHOWN = 3  # words of a language


def glossed(gloss: str, witness: Evidence) -> str:
    """The gloss, with each `$key` replaced by what the witness has under that key."""
    template, fields = Template(gloss), _fields(witness)
    keys = fields.keys() & template.get_identifiers()
    return template.safe_substitute({key: _text(key, fields[key]) for key in keys})


def _fields(witness: Evidence) -> Mapping[str, object]:
    """A search's witness gives its languages, and the witness for its last predicate."""
    if not isinstance(witness, Counterexample):
        return witness.to_data()
    languages = {name: list(each.words(2 * _SHOWN)) for name, each in witness.languages.items()}
    shown = {
        name: _set(words[:_SHOWN], more=len(words) > _SHOWN) for name, words in languages.items()
    }
    last = witness.facts[-1].evidence
    return {**(last.to_data() if isinstance(last, Evidence) else {}), **shown}


def _text(key: str, value: object) -> str:
    if not isinstance(value, list):
        return value if isinstance(value, str) else json.dumps(value)
    if key in ("shared", "separating"):
        return "□".join(map("".join, value))
    if key == "decompositions":
        return " and ".join("".join(f"[{spelt([word])}]" for word in each) for each in value)
    return _set(value) if key == "sample" else spelt([tuple(value)])


def _set(words: list[Word], *, more: bool = False) -> str:
    return f"{{{', '.join([*spelt(words).split(), *'…' * more])}}}"
