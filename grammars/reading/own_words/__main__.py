"""Fit each language's classifier to its examples again, and save the weights beside them.

python -m grammars.reading.own_words [LANGUAGE ...]
"""

import sys

from grammars.language import language_codes, load_language
from grammars.reading.own_words.weights import refit

for code in sys.argv[1:] or language_codes():
    refit(load_language(code))
