"""What lets people guess: by voice, by typing, and with a host to put things right."""
