"""Machine translation metrics and the statistics to compare them: strings and arrays in, numbers out."""
