"""What every route shares: the application, its guards, errors and files."""
