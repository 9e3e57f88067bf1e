"""Fit each language's classifier to its examples again, and save the weights beside them.

python -m grammars.reading.own_words [LANGUAGE ...]
"""

import argparse

from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.reading.own_words.weights import refit

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("languages", nargs="*", default=CATALOGUE.languages)
for code in parser.parse_args().languages:
    refit(load_language(code))
