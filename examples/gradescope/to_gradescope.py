"""Turns the JSON of `tictactoe check` into Gradescope's: a point for each function and check."""

import json
import sys

NOT_FOUND = '[{"error": "The file was not found.", "functions": {}, "game": null}]'

(row,) = json.loads(sys.stdin.read() or NOT_FOUND)
game = row["game"] or {"result": None, "checks": {}}
tests = []
for name, found in (row["functions"] | game["checks"]).items():
    # A right game must not lose a point because, say, its wording could not be judged.
    is_excused = name in game["checks"] and game["result"] == "ok"
    score = int(found["result"] == "ok" or is_excused)
    output = found["detail"] or found["result"]
    tests.append({"name": name, "score": score, "max_score": 1, "output": output})
total = sum(test["score"] for test in tests)
json.dump({"score": total, "output": row["error"] or "", "tests": tests}, sys.stdout)
