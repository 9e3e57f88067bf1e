"""The command line: its commands, their options and the settings."""


def main() -> None:
    from host.cli.app import main

    main()
