"""The quick look: a CNN and an LSTM that answer after every stroke."""
