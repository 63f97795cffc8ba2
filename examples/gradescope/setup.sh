#!/usr/bin/env bash
# Gradescope runs this once, to build its image. The wheel must be in the same zip archive.
set -euo pipefail
apt-get update
apt-get install -y python3 python3-venv
python3 -m venv /autograder/venv
# `check` needs no other package. Install those that your students may import, as in:
# /autograder/venv/bin/pip install numpy
/autograder/venv/bin/pip install --no-index --no-deps --find-links /autograder/source tictactoe-rs
