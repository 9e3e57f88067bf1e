"""Fit each language's classifier to its examples again, and save the weights beside them.

python -m grammars.reading.own_words [LANGUAGE ...]
"""

import argparse

from grammars.language import language_codes, load_language
from grammars.reading.own_words.weights import refit

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("languages", nargs="*", default=language_codes())
for code in parser.parse_args().languages:
    refit(load_language(code))
