"""A pack's pieces as image files, for other programs and for print shops."""
