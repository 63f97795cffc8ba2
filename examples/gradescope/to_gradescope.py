"""Turns the JSON of `tictactoe check` into Gradescope's, with one point for each right function."""

import json
import sys

(row,) = json.loads(sys.stdin.read() or '[{"error": "The file was not found.", "functions": {}}]')
tests = []
for name, found in row["functions"].items():
    score = int(found["result"] == "ok")
    output = found["detail"] or found["result"]
    tests.append({"name": name, "score": score, "max_score": 1, "output": output})
total = sum(test["score"] for test in tests)
json.dump({"score": total, "output": row["error"] or "", "tests": tests}, sys.stdout)
