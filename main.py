"""Starts Mindfield. `python run.py` does the same, and installs what is needed first."""

from games.app import main

if __name__ == "__main__":
    main()
