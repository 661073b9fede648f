"""Build, serve and test Lusoria. Needs Python 3.11+ and Node.js 20+, and nothing else."""

import argparse
import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
sys.path[:0] = [str(ROOT), str(ROOT / "site" / "py")]


def main() -> None:
    from tooling import checks, preview, site
    from tooling.environment import SetupError

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "command",
        nargs="?",
        default="build",
        choices=["build", "serve", "test", "smoke", "bench"],
        help="build writes the site; serve also serves it; test runs the linters and every test; "
        "smoke tries Firefox and WebKitGTK; bench rewrites docs/performance.md",
    )
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="where the site goes")
    parser.add_argument(
        "--url",
        default=os.environ.get("URL", ""),
        help="where the site will be, for a chat's preview of a link; by default $URL",
    )
    parser.add_argument("--port", type=int, help="for serve; by default 8000, or any free port")
    parser.add_argument("--watch", action="store_true", help="for serve: rebuild on every change")
    parser.add_argument("--quick", action="store_true", help="for test: no browser, no slow test")
    arguments, passed_on = parser.parse_known_args()
    for flag, command in (("watch", "serve"), ("quick", "test")):
        if getattr(arguments, flag) and arguments.command != command:
            parser.error(f"--{flag} goes with {command}")
    try:
        if arguments.quick:
            checks.quick_test(passed_on)
            return
        if arguments.command in ("test", "smoke", "bench"):
            getattr(checks, arguments.command)(passed_on)
            return
        if passed_on:
            parser.error(f"unknown arguments: {' '.join(passed_on)}")
        print(site.build(arguments.out, url=arguments.url))
        if arguments.command == "serve":
            preview.serve(arguments.out, arguments.port, arguments.watch)
    except SetupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Lusoria needs Python 3.11 or later.")
    main()
