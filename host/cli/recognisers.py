"""The recognisers that the settings ask for."""

from concurrent.futures import Executor

from host.cli.settings import Settings
from host.hearing.recognisers.choosing import Recognisers


def recognisers_for(
    settings: Settings, *, mend: bool = False, spare_core: Executor | None = None
) -> Recognisers:
    return Recognisers(
        settings.recogniser,
        settings.model,
        settings.spoken_language,
        second_opinion=settings.second_opinion,
        mend=mend,
        spare_core=spare_core,
    )
