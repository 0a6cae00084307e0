"""One class a verb. Each says what it does, when it can be done, what a bot makes of it, and its words."""
