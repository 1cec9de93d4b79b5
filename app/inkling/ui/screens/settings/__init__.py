"""The settings, the microphone, and the check of this computer."""
