"""The command line. Each command imports its own work, so that none waits for the others'."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from host.cli import choices
from host.cli.process import abandon_stdout, set_up_signals, set_up_streams
from host.cli.settings import load_settings
from host.files.folders import nights_folder
from host.machine import check_runtime
from host.trouble import Trouble, log

app = typer.Typer(
    help="An offline, hands-free host for card drinking games. With no command, it plays.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

_GAME_HELP = " | ".join(CATALOGUE.names)
Game = Annotated[str, Argument(metavar="GAME", help=_GAME_HELP)]
Lang = Annotated[str | None, Option(metavar="en|es", help="The default is the system's language.")]
Recogniser = Annotated[str | None, Option(metavar="auto|vosk|whisper")]
SecondOpinion = Annotated[
    str | None, Option(metavar="auto|on|off", help="Ask a second model about an unsure call.")
]
Model = Annotated[str | None, Option(metavar="DIR", help="A Vosk or Whisper model of your own.")]
Voice = Annotated[str | None, Option(metavar="pyttsx3|piper")]
Device = Annotated[str | None, Option(metavar="NAME", help="Any part of the device's name.")]
Rule = Annotated[list[str] | None, Option(metavar="[GAME.]NAME=VALUE", help="A house rule.")]
Out = Annotated[Path | None, Option(metavar="FILE", help="Speak into a WAV file.")]
WebLan = Annotated[bool | None, Option(help="Also for phones, on the home network.")]
Json = Annotated[bool, Option("--json", help="Events on stdout, and nothing else.")]


@app.command()
def play(
    game: Annotated[str | None, Argument(metavar="[GAME]", help=_GAME_HELP)] = None,
    players: Annotated[str | None, Option(metavar="Ana,Ben,Cy", help="Clockwise.")] = None,
    lang: Lang = None,
    cards: Annotated[str | None, Option(metavar="virtual|real", help="Whose deck.")] = None,
    pours: Annotated[str | None, Option(metavar="full|light", help='Light is "go easy".')] = None,
    recogniser: Recogniser = None,
    second_opinion: SecondOpinion = None,
    seed: Annotated[int | None, Option(metavar="N", help="Shuffle the same way again.")] = None,
    deck: Annotated[str, Option(metavar='"5H 8S"', help="These cards come first.")] = "",
    rule: Rule = None,
    speaks: Annotated[
        list[str] | None, Option(metavar="NAME=LANG", help="One player's own language.")
    ] = None,
    pack: Annotated[
        list[Path] | None, Option(metavar="FILE", help="A pack of your own prompts.")
    ] = None,
    text: Annotated[bool, Option("--text", help="Type commands instead of speaking.")] = False,
    audio: Annotated[list[Path] | None, Option(metavar="FILE", help="Hear a recording.")] = None,
    out: Out = None,
    json: Json = False,
    resume: Annotated[bool, Option("--resume", help="Carry on the saved night.")] = False,
    strict: Annotated[bool | None, Option(help='Every command needs "Barkeep" first.')] = None,
    voice: Voice = None,
    microphone: Device = None,
    speaker: Device = None,
    model: Model = None,
    plain: Annotated[bool, Option("--plain", help="Lines instead of the table view.")] = False,
    appliance: Annotated[bool, Option("--appliance", help="Run unattended.")] = False,
    web: Annotated[bool | None, Option(help="The table page, on this machine.")] = None,
    web_lan: WebLan = None,
    web_port: Annotated[int | None, Option(metavar="N", help="0 takes any free port.")] = None,
    web_address: Annotated[
        str | None, Option(metavar="IP", help="The one of this machine's that phones are given.")
    ] = None,
) -> None:
    """Host a night of games."""
    from host.cli.commands.play import play
    from host.cli.opening import Plan
    from host.cli.wiring import Wiring

    game = None if game is None else _game(game)
    seats = () if players is None else choices.parse_players(players, game)
    of_the_night = {"language": lang, "cards": cards, "pours": pours, "strict": strict}
    given = [name for name, value in of_the_night.items() if value is not None]
    top, rules = choices.parse_deck(deck), choices.parse_rules(rule or ())
    languages = choices.parse_languages(speaks or (), seats)
    plan = Plan(game, seats, seed, top, rules, given, languages, tuple(pack or ()))
    wiring = Wiring(text, tuple(audio or ()), out, json, plain, appliance)
    try:
        settings = load_settings().overridden(
            **of_the_night,
            recogniser=recogniser,
            second_opinion=second_opinion,
            voice=voice,
            microphone=microphone,
            speaker=speaker,
            model=model,
            web=web,
            web_lan=False if web is False else web_lan,
            web_port=web_port,
            web_address=web_address,
        )
        speaker = settings.speaker
        play(plan, settings, wiring, resume=resume)
    except Trouble as trouble:
        if appliance:
            from host.cli.commands import service

            service.speak(trouble, speaker)
        raise


@app.command()
def hear(
    files: Annotated[list[str], Argument(metavar="FILE...")],
    game: Annotated[
        str, Option(metavar="GAME", help="Listen as at its first question.")
    ] = CATALOGUE.names[0],
    lang: Lang = None,
    recogniser: Recogniser = None,
    second_opinion: SecondOpinion = None,
    model: Model = None,
    json: Json = False,
) -> None:
    """Say what each recording is heard as."""
    check_runtime()
    from host.cli.commands.hear import hear

    settings = load_settings().overridden(
        language=lang, recogniser=recogniser, second_opinion=second_opinion, model=model
    )
    hear(choices.matching_files(files), _game(game), settings, json=json)


@app.command()
def demo(
    lang: Lang = None,
    recogniser: Recogniser = None,
    model: Model = None,
    voice: Voice = None,
    out: Out = None,
    json: Json = False,
) -> None:
    """Play a recorded game through the real recogniser."""
    from host.cli.commands.demo import demo
    from host.cli.wiring import Wiring

    flags = {"language": lang, "recogniser": recogniser, "model": model, "voice": voice}
    demo(load_settings().overridden(**flags), Wiring(out=out, json=json))


@app.command()
def rules(game: Game, lang: Lang = None, rule: Rule = None) -> None:
    """Print a game's rules, as this table plays it."""
    from host.cli.commands.rules import rules
    from host.cli.house_rules import starting_rules

    game, settings = _game(game), load_settings().overridden(language=lang)
    chosen = starting_rules(settings.rules, choices.parse_rules(rule or ()))
    rules(game, load_language(settings.spoken_language), chosen)


@app.command()
def packs(files: Annotated[list[str] | None, Argument(metavar="[FILE...]")] = None) -> None:
    """List the packs of prompts, or check the files given."""
    from host.cli.commands.packs import packs

    if not packs([*map(Path, choices.matching_files(files or ()))]):
        raise typer.Exit(2)


@app.command()
def doctor(
    lang: Lang = None,
    recogniser: Recogniser = None,
    second_opinion: SecondOpinion = None,
    microphone: Device = None,
    speaker: Device = None,
    web_lan: WebLan = None,
) -> None:
    """Check the devices, the voices and the models."""
    check_runtime()
    from host.cli.commands.doctor import doctor

    others = {"microphone": microphone, "speaker": speaker, "web_lan": web_lan}
    if not doctor(language=lang, recogniser=recogniser, second_opinion=second_opinion, **others):
        raise typer.Exit(1)


@app.command()
def models(
    recogniser: Recogniser = None, second_opinion: SecondOpinion = None, voice: Voice = None
) -> None:
    """Download the models now, for a party with no network."""
    check_runtime()
    from host.cli.commands.fetch import fetch

    fetch(
        load_settings().overridden(
            recogniser=recogniser, second_opinion=second_opinion, voice=voice
        )
    )


@app.command()
def record(
    game: Game,
    folder: Annotated[Path, Option(metavar="DIR", help="For the clips.")] = Path("recordings"),
    name: Annotated[str, Option(metavar="NAME", help="Who is speaking.")] = "player",
    lang: Lang = None,
    microphone: Device = None,
) -> None:
    """Record yourself saying a game's commands."""
    check_runtime()
    from host.cli.commands.record import record

    settings = load_settings().overridden(language=lang, microphone=microphone)
    record(_game(game), folder, name, settings)


@app.command()
def forget() -> None:
    """Erase the saved nights."""
    from host.saves.store import Store

    erased = Store(nights_folder()).forget()
    print(f"Erased {erased} saved night{'' if erased == 1 else 's'}.")


@app.command()
def service(action: Annotated[str, Argument(metavar="install|remove|show")]) -> None:
    """Start at boot, with no screen, as a systemd user service."""
    from host.cli.commands import service

    match choices.one_of("action", action, ("install", "remove", "show")):
        case "install":
            models()
            service.install()
        case "remove":
            service.remove()
        case _:
            print(service.unit(), end="")


def _game(name: str) -> str:
    return choices.one_of("game", name, CATALOGUE.names)


def main() -> None:
    set_up_streams()
    set_up_signals()
    words = sys.argv[1:]
    if not words or words[0] in CATALOGUE.names or (words[0][:2] == "--" and words[0] != "--help"):
        words = ["play", *words]
    try:
        status = _run(words)
    except Trouble as trouble:
        log.error("%s", trouble)
        status = 2
    except typer.TyperException as wrong_call:
        log.error("%s See barkeep --help.", wrong_call.format_message())
        status = 2
    except BrokenPipeError:  # whoever was reading has had enough
        status = 0
    except OSError as error:
        log.error("%s", error)
        status = 2
    abandon_stdout()
    sys.exit(status)


def _run(words: list[str]) -> int:
    try:
        return app(words, prog_name="barkeep", standalone_mode=False) or 0
    except SystemExit as leaving:
        if isinstance(leaving.__context__, BrokenPipeError):  # Typer makes it status 1
            raise leaving.__context__ from None
        raise
    finally:
        sys.stdout.flush()
