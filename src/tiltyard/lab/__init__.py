"""Answers about any game: batches, explanations, previews and diagnoses."""
