"""Import and export of spreadsheets and other files."""
