"""The program: tables, messages, Discord and the terminal."""
