"""`python -m tiltyard`, and the `tiltyard` command."""

from tiltyard.cli.app import main

if __name__ == "__main__":
    main()
