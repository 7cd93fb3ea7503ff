"""What the product knows: read-only language packs, and the lexicon in them."""
