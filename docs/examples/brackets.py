"""An oracle for balanced brackets, with a opening and b closing."""

import json
import sys
from itertools import accumulate


def balanced(word):
    depths = [0, *accumulate(1 if token == "a" else -1 for token in word)]
    return min(depths) == depths[-1] == 0


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(balanced(json.loads(line)["word"])), flush=True)
