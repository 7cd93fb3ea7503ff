"""The statistical models: numpy over counts, with no language named."""
