"""Turn a stretch of sound into transcripts."""
