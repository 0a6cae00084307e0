"""Finding a game's tables in sheets as people lay them out: headers, sections, totals and several sheets to a table."""
