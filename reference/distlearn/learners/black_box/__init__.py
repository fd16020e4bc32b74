"""A real parser's grammar, from a few of its inputs and from queries. The method is our own.

| Module | Job |
| --- | --- |
| `run` | Propose a grammar, compare it both ways, repair it; limits and the report |
| `learner` | The order of the work on seeds and on words near them |
| `cutting` | From a long example to a short one that shows one new construct |
| `sites`, `edits`, `growing` | Where one new rule would explain it, which is simplest, and adding it |
| `lexicon`, `spacing`, `table` | Generalising the rule: its tokens, its gaps, and where it fits |
| `testing`, `pruning` | Withdrawing what the oracle refutes, and what is not needed |
| `sketch`, `chart`, `derivations` | The grammar under construction, its parser and its words |
| `readable`, `separation`, `naming` | The same language as an ordinary grammar |
"""

from distlearn.languages.classes import Family
from distlearn.learners.black_box.run import OPTIONS, build, loop
from distlearn.learners.learner import Learner, Needs

BLACK_BOX = Learner(
    name="black-box",
    summary="A real parser's grammar over exact characters: which phrase fits which slot",
    source="Our own",
    spec="distlearn.spec.black_box",
    language_class=Family.UNKNOWN,
    needs=Needs.MEMBERSHIP,
    reads_characters=True,
    parameters=OPTIONS,
    build=build,
    loop=loop,
    determined=False,
    page="black-box",
    cost="About one query for each pair of a construct and a slot",
)
