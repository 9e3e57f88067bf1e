"""Where commands come from: a pipe, a keyboard, a recording or the microphone."""
