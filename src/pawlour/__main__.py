"""`python -m pawlour`."""

from pawlour.cli import main

if __name__ == "__main__":
    main()
