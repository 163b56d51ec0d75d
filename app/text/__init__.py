"""Words, their frequencies, a language model, and the features made from them."""
