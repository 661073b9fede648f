"""`python -m lusoria` is the `lusoria` command."""

from lusoria.native.cli import main

if __name__ == "__main__":
    main()
