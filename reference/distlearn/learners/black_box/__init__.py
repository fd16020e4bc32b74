"""A real parser's grammar, from a few of its inputs and from queries. The method is our own.

| Module | Job |
| --- | --- |
| `run` | Propose a grammar, compare it both ways, repair it; limits and the report |
| `seeds` | What is refused at once |
| `learner`, `probing` | The order of the work on seeds and on words near them |
| `cutting`, `neighbours` | From a long example to a short one that shows one new construct |
| `sites`, `edits`, `growing` | Finding the simplest rule that explains it, and adding that |
| `phrasing`, `lexicon`, `spacing`, `table` | Its slots, tokens and gaps, and where it fits |
| `testing`, `blame`, `pruning` | Withdrawing what the oracle refutes, and what is not needed |
| `sketch`, `chart`, `derivations` | The grammar under construction, its parser and its words |
| `readable`, `separation`, `reserved`, `naming` | The same language as an ordinary grammar |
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
