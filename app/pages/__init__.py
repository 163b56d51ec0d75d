"""Pages for translators, graders and requesters, and the links that open them."""
