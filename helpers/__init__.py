"""What the course's notebooks call. Import the module you need: `from helpers import plots`."""

__version__ = "1.4.0"
