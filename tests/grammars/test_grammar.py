import pytest

from audio_fixtures.moments import grammar_for
from engine.intents import Answer, Call
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.meaning import Meaning
from grammars.reading.first_question import first_grammar
from grammars.reading.guide import Guide
from grammars.reading.reading import Ambiguous, Chatter, NotNow, Understood
from tests.table import dealt

HOL = "higher-or-lower"
# The intent, its game, and how it is said in English and in Spanish.
TABLE_TALK = [
    ("higher", HOL, "higher, high, up, I'll go higher, uh higher", "más, más alta, mayor, arriba"),
    ("lower", HOL, "lower, low, down, under", "menos, más baja, menor, abajo, mas baja"),
    (
        "rank",
        "stacks",
        "queen, a seven, is it a jack, ace, one, 7",
        "reina, dama, un siete, jota, as, uno, rey",
    ),
    (
        "card",
        "same-color",
        "five of hearts, ace of spades",
        "dos de tréboles, as de picas, rey de espadas",
    ),
    (
        "take_chance",
        "stacks",
        "take the chance, go for it, yes, yeah",
        "me arriesgo, me la juego, dale, sí",
    ),
    (
        "decline_chance",
        "stacks",
        "no chance, no, nah, I'll drink",
        "me planto, mejor bebo, mejor tomo, no",
    ),
    ("got_it", "stacks", "got it", "acertaste"),
    ("draw", "same-color", "draw, hit me, next", "saca, dame, otra"),
    ("same_color", "same-color", "same color, same colour", "mismo color"),
    ("pick_player", HOL, "Ana, I pick Ana", "a Ana, elijo a Ana"),
    ("ready", "spit", "ready", "listo, lista"),
    ("stuck", "spit", "stuck", "no puedo"),
    ("out", "spit", "I'm out", "terminé"),
    ("undo", None, "undo, go back", "atrás, te equivocaste"),
    ("repeat", None, "repeat, what?", "repite, ¿qué?"),
    ("whose_turn", None, "whose turn", "¿a quién le toca?"),
    ("score", None, "score", "¿cómo vamos?"),
    ("whats_left", None, "what's left", "¿qué queda?"),
    ("how_to_play", None, "how do you play", "¿cómo se juega?"),
    ("pause", None, "pause, hold on", "pausa, espera"),
    ("resume", None, "we're back", "seguimos"),
    ("go", None, "go", "ya"),
    ("how_long", None, "how long left", "¿cuánto falta?"),
    ("start_over", None, "start over", "desde el principio"),
    ("stop", None, "stop", "para"),
    ("pass", None, "pass, Ana passes", "paso, Ana pasa"),
    ("no_alcohol", None, "no alcohol for me", "sin alcohol"),
    ("clothes_on", None, "clothes stay on", "con ropa"),
    ("go_easy", None, "go easy", "más suave"),
    ("give_dare", None, "give us a dare", "danos un reto"),
    ("add_player", None, "add Sam", "entra Sam"),
    ("remove_player", None, "David's leaving", "David se va"),
    ("starts", None, "Ana starts", "empieza Ana"),
    ("play_game", None, "let's play stacks", "juguemos stacks"),
    ("real_cards", None, "real cards", "con baraja"),
    ("again", None, "again", "otra partida"),
    ("quit", None, "we're done", "se acabó"),
    ("language", None, "en español", "in English"),
]


@pytest.mark.parametrize(("intent", "game", "english", "spanish"), TABLE_TALK)
def test_what_people_say(intent, game, english, spanish):
    for code, phrases in (("en", english), ("es", spanish)):
        for phrase in phrases.split(", "):
            reading = grammar_for(CATALOGUE.intents[intent], game, code).read(phrase)
            assert reading, phrase
            assert [move.intent for move in reading.moves] == [intent], phrase


@pytest.mark.parametrize(
    ("code", "chatter"),
    [
        ("en", "No, my rent's way higher than that"),
        ("en", "yes"),
        ("en", "so what"),
        ("en", "we're done"),
        ("en", "queen"),
        ("es", "más o menos"),
        ("es", "bueno para"),
        ("es", "mi hermano mayor"),
    ],
)
def test_chatter_means_nothing(code, chatter):
    assert first_grammar(HOL, load_language(code)).read(chatter) is None


@pytest.mark.parametrize(
    ("said", "reading"),
    [
        ("Barkeep, we're done", Understood((Meaning("quit"),), hailed=True)),
        ("bartender, sing a song", Chatter(hailed=True)),
        ("Barkeep, take the chance", NotNow(hailed=True)),
        ("Hey, bar keep.", Understood((Meaning("hail"),), hailed=True)),
    ],
)
def test_speech_to_the_host_is_always_answered(said, reading):
    assert first_grammar(HOL, load_language("en")).read(said) == reading


def test_strict_mode_needs_the_hosts_name():
    run = dealt(HOL)
    run.say("strict mode")
    assert run.grammar.read("higher") is None
    assert run.grammar.read("Barkeep, higher").moves == (Meaning(Call.HIGHER),)


def test_two_players_who_sound_alike_get_which_one():
    grammar = dealt(HOL, "5H 5C", "Bea,Vea,Cy,Ana", language="es").grammar
    assert grammar.read("vhea pasa") == Ambiguous()


@pytest.mark.parametrize(
    "name", ["Jack", "Higher", "{card}", "🎲", "李", "O'Neil", "a|b (c", "Pass"]
)
def test_a_player_of_any_name_can_be_picked(name):
    run = dealt(HOL, "5H 5C", f"{name},Ben,Cy")
    run.say("higher")
    phrase = run.grammar.phrase(Meaning(Answer.PICK_PLAYER, name))
    assert run.grammar.read(phrase, typed=True).moves == (Meaning(Answer.PICK_PLAYER, name),)


def test_a_phrase_is_followed_from_its_first_letters():
    guide = Guide(first_grammar("stacks", load_language("en")))
    assert all(map(guide.may_begin, ["Que", "is it a se", "Uh, 1", "Barkeep, sco"]))
    assert not any(map(guide.may_begin, ["for example", "zebra"]))
