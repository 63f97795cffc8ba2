"""Turns the JSON of `tictactoe check` into Gradescope's: a point for each function and check."""

import json
import sys

(row,) = json.load(sys.stdin)
note = " ".join(sys.argv[1:])
results = row["functions"]
game = row["game"]
if game:
    # A game that offers no second one has no such check, and loses nothing by that.
    has_started = game["checks"]["start"]["result"] == "ok"
    no_second_game = {"result": "ok", "detail": ""}
    if not has_started:
        no_second_game = {"result": "unchecked", "detail": "The game did not start."}
    results = results | game["checks"] | {"again": game["checks"].get("again", no_second_game)}

tests = []
for name, found in results.items():
    # A right game must not lose a point because, say, its wording could not be judged.
    is_excused = name not in row["functions"] and game["result"] == "ok"
    score = int(found["result"] == "ok" or is_excused)
    output = note or found["detail"] or found["result"]
    tests.append({"name": name, "score": score, "max_score": 1, "output": output})

summary = {"score": sum(test["score"] for test in tests), "output": note or row["error"] or ""}
as_text = {"output_format": "text", "test_output_format": "text"}  # A student's text is no HTML.
json.dump(summary | as_text | {"tests": tests}, sys.stdout)
