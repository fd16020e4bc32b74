"""The manual's JavaScript runs the vectors against a learner that shares no code with ours."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from distlearn_properties.vectors import write_vectors

PAGE = Path(__file__).parents[3] / "docs/conformance.md"
LEARNER = """
const key = JSON.stringify;
function* spans(word) {
  for (let size = 1; size <= word.length; size++)
    for (let i = 0; i + size <= word.length; i++) yield [i, i + size];
}
export function learn(sample) {
  const parent = new Map(), holder = new Map(), rules = new Map();
  const find = (u) => (parent.has(u) ? find(parent.get(u)) : u);
  const name = (part) => find(key(part));
  for (const w of sample)
    for (const [i, j] of spans(w)) {
      const context = key([w.slice(0, i), w.slice(j)]), own = name(w.slice(i, j));
      if (!holder.has(context)) holder.set(context, own);
      if (find(holder.get(context)) !== own) parent.set(own, find(holder.get(context)));
    }
  for (const w of sample)
    for (const [i, j] of spans(w))
      for (let cut = i + 1; cut < j; cut++) {
        const rule = [w.slice(i, j), w.slice(i, cut), w.slice(cut, j)].map(name);
        rules.set(key(rule), rule);
      }
  return { name, rules: [...rules.values()], starts: sample.map(name) };
}
export function accepts({ name, rules, starts }, word) {
  const chart = word.map(() => []);
  for (const [i, j] of spans(word)) {
    chart[i][j] = new Set(j - i === 1 ? [name([word[i]])] : []);
    for (let cut = i + 1; cut < j; cut++)
      for (const [head, u, v] of rules)
        if (chart[i][cut].has(u) && chart[cut][j].has(v)) chart[i][j].add(head);
  }
  return starts.some((s) => (word.length ? chart[0][word.length].has(s) : s === key([])));
}
"""


@pytest.mark.skipif(shutil.which("node") is None, reason="needs Node.js")
@pytest.mark.parametrize(
    ("learner", "passes"),
    [(LEARNER, True), (LEARNER.replace("JSON.stringify", "(x) => x.flat().join('')"), False)],
    ids=["correct", "joins tokens"],
)
def test_the_manuals_script(vectors, tmp_path, learner, passes):
    [script] = re.findall(r"```js\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "run.mjs").write_text(script)
    (tmp_path / "learner.mjs").write_text(learner)
    (tmp_path / "vectors.json").write_text(write_vectors(vectors("substitutable")))
    done = subprocess.run(["node", "run.mjs"], cwd=tmp_path, capture_output=True, timeout=60)
    assert (done.returncode == 0, b"AssertionError" in done.stderr) == (passes, not passes)
