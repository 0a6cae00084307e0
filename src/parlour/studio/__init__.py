"""A designer's work on a pack, apart from HTTP: editing, drawing, printing and simulating it."""
