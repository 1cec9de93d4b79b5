"""`python -m inkling` is the `inkling` command."""

from inkling.cli.main import main

if __name__ == "__main__":
    main()
