"""A PortAudio with no devices, for systems on which a test cannot hide the real ones."""


def query_devices():
    return []
