"""One game in play, with no I/O. Its host saves each action, keeps the time and sends the news."""
