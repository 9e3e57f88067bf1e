@rem Set up what is missing, then run barkeep with these arguments.
@"%~dp0launch.cmd" play %*
