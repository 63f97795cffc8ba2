"""What people read and type: the messages in both languages, and a square's name."""
