"""What happens to a card's text before the grammar sees it."""
