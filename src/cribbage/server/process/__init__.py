"""The server as a program on a computer: its port, its addresses and its memory."""
