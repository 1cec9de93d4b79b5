"""Speech to text: Whisper and Vosk."""
