"""What the voice is given, where the written form would be read badly."""

import re

import pytest

from audio_fixtures.dry_run import DryRun
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.reading.templates import fixed_phrases
from grammars.wording.say_back import say_back
from grammars.wording.slots import fill
from grammars.wording.spoken import spoken_name


@pytest.mark.parametrize(
    ("code", "written", "said"),
    [
        ("en", "Henry II", "Henry the second"),
        ("en", "Louis XIV", "Louis the fourteenth"),
        ("en", "Ben Jr.", "Ben Junior"),
        ("en", "Ben sr", "Ben Senior"),
        ("en", "Sam 🍺", "Sam"),
        ("en", "❤️Zoë👍🏽", "Zoë"),
        ("en", "big_mike", "big mike"),
        ("en", "Malcolm X", "Malcolm X"),
        ("en", "Mary-Jo O'Neil", "Mary-Jo O'Neil"),
        ("en", "🍺", "🍺"),
        ("es", "Felipe III", "Felipe tercero"),
        ("es", "Beto Jr.", "Beto Júnior"),
        ("es", "El Sr. Paz", "El Sr. Paz"),
        ("es", "Juan XXIII", "Juan vigésimo tercero"),
    ],
)
def test_a_name_is_said_as_a_person_would_say_it(code, written, said):
    assert spoken_name(written, load_language(code)) == said


class Listening(DryRun):
    def reply(self, view, events, lines):
        super().reply(view, events, lines)
        self.spoken = " ".join(line.spoken for line in lines)


def test_only_the_voice_gets_that_form_and_the_table_may_use_it_too():
    run = Listening("kings-cup", "Henry II,Ben Jr.,Sam 🍺")
    run.say("who's playing")
    assert "Henry II, Ben Jr. and Sam 🍺." in run.transcript[-1]
    assert "Henry the second, Ben Junior and Sam." in run.spoken
    run.say("no alcohol for Ben Junior")
    assert run.night.care.no_alcohol == ("Ben Jr.",)


@pytest.mark.parametrize(
    ("line", "amount", "said"),
    [
        ("{n:time}", 21 * 60 + 21, "veintiún minutos y veintiún segundos"),
        ("{n:time}", 22 * 60, "22 minutos"),
        ("{n:cards}", 41, "cuarenta y una cartas"),
        ("{n:games}", 21, "veintiuna partidas"),
        ("{n:sips}", 101, "ciento un sorbos"),
    ],
)
def test_a_spanish_number_agrees_with_what_it_counts(line, amount, said):
    assert fill(line, {"n": amount}, load_language("es")) == said


@pytest.mark.parametrize("code", CATALOGUE.languages)
@pytest.mark.parametrize("game", CATALOGUE.names)
def test_no_move_is_said_back_with_the_wrong_article(code, game):
    language = load_language(code)
    intents = (*language.intents_of(None), *language.intents_of(game))
    moves = {move for intent in intents for _, move in fixed_phrases(language, intent, game)}
    said = " / ".join(say_back(move, language, game) for move in moves)
    assert not re.findall(
        r"\b(?:one drinks|una bebidas|a ace|a eight|an [^aeiouh]\w*|un jota|un reina|una as)\b",
        said,
    )
