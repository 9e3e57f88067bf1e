import shutil

import pytest

from grammars.catalogue import CATALOGUE
from grammars.checking import check
from grammars.language import Language
from grammars.loading import load_language
from grammars.schema import LanguageFault


@pytest.mark.parametrize(
    ("file", "right", "wrong", "complaint"),
    [
        ("stacks", "  opening:", "  openning:", "says.openning is not declared"),
        ("stacks", "  opening:", "  # opening:", "says.opening is missing"),
        ("stacks", "  got_it:", "  # got_it:", "hears.got_it is missing"),
        ("stacks", "{player} deals.", "{dealer} deals.", "says.deals has the slot {dealer}"),
        ("stacks", "{card:a}", "{card:an}", "unknown form {card:an}"),
        ("stacks", "(a|an) {rank}", "(a|an) {rnak}", "hears.rank has the slot {rnak}"),
        ("stacks", "  guesser:", "  gesser:", "house_rules.gesser is not declared"),
        ("stacks", "      left:", "      lfet:", "house_rules.guesser.values.lfet"),
        ("stacks", "thirteen. {ace}", "thirteen. {aces}", "questions.card has the slot {aces}"),
        ("stacks", "must: true", "must: maybe", "says.*must"),
        ("stacks", "  dealer:", "  # dealer:", "shows.dealer is missing"),
        ("stacks", "Dealer: {player}", "Dealer: {name}", "shows.dealer has the slot {name}"),
        ("stacks", "\nsays:", "\nsays:\n  water: [Shots!]", "says.water is not declared"),
        (
            "spit",
            "\noverrides:",
            "\noverrides:\n  water: [Shots!]",
            "overrides.water is not a line",
        ),
        ("stacks", "\nhears:", "\nhears:\n  no_alcohol: [dry]", "hears.no_alcohol is not declared"),
        ("night", "  quit: call it", "  # quit: call it", "actions.quit is missing"),
        ("night", "sound: time", "sound: gong", "says.*time.*sound"),
        ("night", "  undone:", "\tundone:", "line"),
        ("language", "hails:", "hales:", "hales"),
        ("language", "  sips:", "  sip:", "counts.sips.other is missing"),
    ],
)
def test_a_mistake_fails_on_load_by_file_and_key(tmp_path, file, right, wrong, complaint):
    folder = shutil.copytree(load_language("en").folder, tmp_path / "en")
    path = folder / f"{file}.yaml"
    path.write_text(path.read_text("utf-8").replace(right, wrong, 1), "utf-8")
    with pytest.raises(LanguageFault, match=f"{file}.yaml: .*{complaint}"):
        check(Language(folder, CATALOGUE))
