// The substitution graph learner (Clark and Eyraud 2007), for `distlearn conform`.
const key = JSON.stringify; // joining tokens would confuse "ab", "c" with "a", "bc"

function learn(sample) {
  const parent = new Map();
  const find = (node) => {
    while (parent.has(node)) node = parent.get(node);
    return node;
  };

  // Substrings that share a context fall into one component.
  const substrings = new Map();
  const firstIn = new Map();
  for (const word of sample) {
    for (let start = 0; start < word.length; start++) {
      for (let end = start + 1; end <= word.length; end++) {
        const part = word.slice(start, end);
        const context = key([word.slice(0, start), word.slice(end)]);
        substrings.set(key(part), part);
        if (!firstIn.has(context)) firstIn.set(context, key(part));
        const [own, other] = [find(key(part)), find(firstIn.get(context))];
        if (own !== other) parent.set(own, other);
      }
    }
  }

  // Each component is a nonterminal, and each cut of a substring is a rule.
  const name = (part) => find(key(part));
  const rules = [];
  for (const part of substrings.values()) {
    const head = name(part);
    if (part.length === 1) rules.push({ head, body: [{ t: part[0] }] });
    for (let cut = 1; cut < part.length; cut++) {
      rules.push({ head, body: [{ n: name(part.slice(0, cut)) }, { n: name(part.slice(cut)) }] });
    }
  }
  return { starts: sample.map(name), rules };
}

require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => console.log(JSON.stringify(learn(JSON.parse(line).sample))));
