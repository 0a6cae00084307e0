"""The games that come with Parlour. They are found through the `parlour.games` entry point."""
